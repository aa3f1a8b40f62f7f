package paint

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestEmbeddedFontCoversLatinAndCyrillicNames(t *testing.T) {
	const covered = "Zoë Åström-Muñoz Łukasz Dvořák Şükrü Çağ " +
		"Жанна Щёлокова Їжак Ґудзь …×·−–—°µ"
	if missing := string(missingRunes(covered + "小明")); missing != "小明" {
		t.Errorf("the font lacks %q, want only the Chinese letters", missing)
	}
}

func TestPairsAreKerned(t *testing.T) {
	if pair, apart := Width("AV", 100), Width("A", 100)+Width("V", 100); pair > apart-1 {
		t.Errorf("AV is %v wide, and its letters %v", pair, apart)
	}
}

func TestControlCharactersAndBadBytesKeepToOneLine(t *testing.T) {
	want := Width("a b", 20)
	for _, s := range []string{"a\nb", "a\x00b", "a\u2028b", "a\u0085b"} {
		if got := Width(s, 20); got != want {
			t.Errorf("%q is %v wide, want %v", s, got, want)
		}
	}
	if got := Width("a\xffb", 20); got < want {
		t.Errorf("a bad byte is %v wide", got)
	}
}

func TestEllipsisedLineFitsAndKeepsItsAccents(t *testing.T) {
	for _, s := range []string{strings.Repeat("e\u0301", 30), strings.Repeat("小明", 20), strings.Repeat("Жанна", 6)} {
		for room := 30.0; room < 200; room += 7 {
			got := ellipsised(s, 20, room)
			rest, isStart := strings.CutPrefix(s, strings.TrimSuffix(got, "…"))
			next, _ := utf8.DecodeRuneInString(rest)
			if width := Width(got, 20); width > room || width < room-30 || !isStart || unicode.IsMark(next) {
				t.Errorf("in %v pixels, %q becomes %q, which is %v wide", room, s, got, width)
			}
		}
	}
}
