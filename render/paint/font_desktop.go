//go:build !js

package paint

import (
	"bytes"
	"io"
	"iter"
	"log"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/text/unicode/bidi"
)

var embeddedSource = sync.OnceValue(func() *text.GoTextFaceSource {
	return must(text.NewGoTextFaceSource(bytes.NewReader(fontFile)))
})

func embeddedFont() typeface { return fontStack(embeddedSource()) }

// fontStack takes each letter from the first font that has it.
func fontStack(sources ...*text.GoTextFaceSource) typeface {
	return func(size float64) text.Face {
		faces := make([]text.Face, len(sources))
		for i, source := range sources {
			faces[i] = &text.GoTextFace{Source: source, Size: size}
		}
		return must(text.NewMultiFace(faces...))
	}
}

func missingRunes(s string) (missing []rune) {
	for _, g := range text.AppendLazyGlyphs(nil, s, embeddedFont()(measuredSize), nil) {
		if g.GID == notdef {
			missing = append(missing, []rune(s[g.StartIndexInBytes:g.EndIndexInBytes])...)
		}
	}
	return missing
}

// fontsByRune has nil for a rune that is being looked for, or that no font has.
type fontsByRune map[rune]*text.GoTextFaceSource

var (
	systemFonts = fontsByRune{}
	foundFonts  = make(chan fontsByRune)
)

// systemShaper is the embedded font with those of the system that have been found so far.
type systemShaper struct {
	typeface
	missing []rune
}

func fallbackShaper(missing []rune) shaper {
	var stack []*text.GoTextFaceSource
	for _, r := range missing {
		if source := systemFonts[r]; source != nil && !slices.Contains(stack, source) {
			stack = append(stack, source)
		}
	}
	// Words are reordered only within one font's run, so a right-to-left font must get the spaces too.
	if !slices.ContainsFunc(missing, rightToLeft) {
		stack = slices.Insert(stack, 0, embeddedSource())
	}
	return systemShaper{fontStack(append(stack, embeddedSource())...), missing}
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// glyphs starts the search for fonts. Measuring does not, so a layout alone reads no file.
func (s systemShaper) glyphs(line string, size float64) iter.Seq[shapedGlyph] {
	var wanted []rune
	for _, r := range s.missing {
		if _, asked := systemFonts[r]; !asked {
			systemFonts[r] = nil
			wanted = append(wanted, r)
		}
	}
	if len(wanted) > 0 {
		go func() { foundFonts <- finder.find(wanted) }()
	}
	return s.typeface.glyphs(line, size)
}

// receiveFonts takes in a finished search, and reports whether there was one.
func receiveFonts() bool {
	select {
	case found := <-foundFonts:
		maps.Copy(systemFonts, found)
		return true
	default:
		return false
	}
}

// fontFinder searches the installed fonts, which is far too slow for a frame to wait for.
type fontFinder struct {
	mutex  sync.Mutex
	loaded map[fontscan.Location]*text.GoTextFaceSource
}

var finder = fontFinder{loaded: map[fontscan.Location]*text.GoTextFaceSource{}}

func (f *fontFinder) find(runes []rune) fontsByRune {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := installed.UseSystemFonts(""); err != nil {
		return nil
	}
	installed.SetQuery(fontscan.Query{
		Families: []string{fontscan.SansSerif, fontscan.Emoji},
		Aspect:   font.Aspect{Weight: font.WeightBold},
	})
	found := fontsByRune{}
	for _, r := range runes {
		installed.SetScript(language.LookupScript(r))
		face := installed.ResolveFace(r)
		if face == nil {
			continue
		}
		if _, has := face.NominalGlyph(r); has {
			found[r] = f.load(installed.FontLocation(face.Font))
		}
	}
	return found
}

// load gives nil for a font that cannot be read.
func (f *fontFinder) load(at fontscan.Location) *text.GoTextFaceSource {
	if source, tried := f.loaded[at]; tried {
		return source
	}
	f.loaded[at] = nil
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	defer debug.FreeOSMemory() // a collection is parsed whole, and only one of its fonts is kept
	if sources, err := text.NewGoTextFaceSourcesFromCollection(file); err == nil && int(at.Index) < len(sources) {
		f.loaded[at] = sources[at.Index]
	}
	return f.loaded[at]
}
