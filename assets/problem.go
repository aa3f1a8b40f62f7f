package assets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"ringout/sim/fixed"
)

// MaxProblems is where a report stops listing errors, and likewise warnings.
const MaxProblems = 200

// Place is where in a file something is. All but File may be unset.
type Place struct {
	File   string
	Line   int
	Object string // of a map, as Tiled shows it

	// For an editor: the object's id and, if OnMap, its middle in the world's units.
	ObjectID int
	Pos      fixed.Vec
	OnMap    bool
}

func (p Place) String() string {
	s := p.File
	if p.Line > 0 {
		s += fmt.Sprintf(":%d", p.Line)
	}
	if p.Object != "" {
		s += ": " + p.Object
	}
	return s
}

// Problem is one thing that is wrong with a file.
type Problem struct {
	Place
	Cause string
	// Warning says that the content loads and plays, though not as its author meant.
	Warning bool
}

func (p Problem) String() string {
	if p.Warning {
		return p.Place.String() + ": warning: " + p.Cause
	}
	return p.Place.String() + ": " + p.Cause
}

// Problems is all that is wrong with some content, by file and line.
type Problems []Problem

// Error is one line: the first problem, and how many more there are.
func (all Problems) Error() string {
	switch len(all) {
	case 0:
		return "no problems"
	case 1:
		return all[0].String()
	}
	return fmt.Sprintf("%v (and %d more; `ringout check` lists them)", all[0], len(all)-1)
}

// report collects problems, each once: a parent's fault shows in every child.
type report struct {
	errors, warnings Problems
	reported         int // errors, with repeats
	mapBytes         int // that the maps of one library have been unpacked to
	wastedBytes      int // those, and the text, of the maps that had errors
}

// add reports an error, which keeps the content from loading.
func (r *report) add(at Place, format string, args ...any) {
	r.reported++
	r.errors = r.errors.with(Problem{Place: at, Cause: fmt.Sprintf(format, args...)})
}

func (r *report) warn(at Place, format string, args ...any) {
	r.warnings = r.warnings.with(Problem{Place: at, Cause: fmt.Sprintf(format, args...), Warning: true})
}

func (all Problems) with(p Problem) Problems {
	if len(all) >= MaxProblems || slices.Contains(all, p) {
		return all
	}
	return append(all, p)
}

func (all Problems) without(file string) Problems {
	return slices.DeleteFunc(slices.Clone(all), func(p Problem) bool { return p.File == filepath.Clean(file) })
}

func (r *report) full() bool { return len(r.errors) >= MaxProblems }

func (r *report) err() error {
	if len(r.errors) == 0 {
		return nil
	}
	return r.errors.sorted()
}

// all lists the errors, and then the warnings.
func (r *report) all() Problems { return slices.Concat(r.errors.sorted(), r.warnings.sorted()) }

func (all Problems) sorted() Problems {
	slices.SortStableFunc(all, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return all
}

// unknown reports a name that is not among the known ones.
func (r *report) unknown(at Place, what, name string, known []string) {
	if r.full() {
		return
	}
	if near, ok := nearest(name, known); ok {
		r.add(at, "unknown %s %.64q; did you mean %q?", what, name, near)
	} else {
		r.add(at, "unknown %s %.64q; known: %s", what, name, cmp.Or(strings.Join(known, ", "), "none"))
	}
}

// nearest finds the known name that name is most likely a misspelling of, by edit distance.
func nearest(name string, known []string) (near string, ok bool) {
	if len(name) > MaxName {
		return "", false
	}
	if slices.Contains(known, name) {
		return name, true
	}
	letters := utf8.RuneCountInString(name)
	best := max(letters/3, min(2, letters/2)) + 1
	for _, k := range known {
		if d := levenshtein.ComputeDistance(name, k); d < best {
			near, best, ok = k, d, true
		}
	}
	return near, ok
}

// isTypo is stricter than nearest: one letter is wrong, or two have changed places.
func isTypo(name, of string) bool {
	sorted := func(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }
	distance := levenshtein.ComputeDistance(name, of)
	return distance == 1 || distance == 2 && slices.Equal(sorted(name), sorted(of))
}
