package paint

import "testing"

func TestFontCoversLatinAndCyrillicNames(t *testing.T) {
	for _, r := range "Zoë Åström-Muñoz Łukasz Dvořák Şükrü Çağ Жанна Щёлокова Їжак Ґудзь …×·−–—°µ" {
		if measure(r).shown != r {
			t.Errorf("the font lacks %q", r)
		}
	}
}

func TestMissingLetterTakesTheRoomOfAQuestionMark(t *testing.T) {
	if got, want := Width("a名\x00", 20), Width("a??", 20); got != want || got == 0 {
		t.Errorf("width = %v, want %v", got, want)
	}
}
