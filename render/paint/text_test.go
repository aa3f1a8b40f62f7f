package paint_test

import (
	"testing"

	"ringout/render/paint"
)

func TestFontCoversLatinAndCyrillicNames(t *testing.T) {
	for _, s := range []string{"Zoë Åström-Muñoz", "Łukasz Dvořák", "Şükrü Çağ", "Жанна Щёлокова", "Їжак Ґудзь", "…×·−–—°"} {
		if !paint.Covers(s) {
			t.Errorf("the font lacks a letter of %q", s)
		}
	}
	if paint.Covers("名") {
		t.Error("the font claims a letter that it lacks")
	}
}

func TestMissingLetterTakesTheRoomOfAQuestionMark(t *testing.T) {
	if got, want := paint.Width("a名\x00", 20), paint.Width("a??", 20); got != want || got == 0 {
		t.Errorf("width = %v, want %v", got, want)
	}
}
