package assets

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringout/sim"
	"ringout/sim/fixed"
)

// MaxText is the most characters in a title or a description.
const MaxText = 200

func (d decoder) vector(v *value, f field, name string) fixed.Vec {
	xy, _ := v.data.(list)
	if len(xy) != 2 {
		d.found.add(v.at, "%s must be two numbers, [x, y]", name)
		return fixed.Vec{}
	}
	return fixed.V(fixed.FromFloat(d.number(xy[0], f, name)), fixed.FromFloat(d.number(xy[1], f, name)))
}

func (d decoder) quantity(t reflect.Type, v *value, f field, name string) int64 {
	n := d.number(v, f, name)
	if isCount := t.PkgPath() == ""; isCount && n != math.Trunc(n) {
		d.found.add(v.at, "%s is %g; it must be a whole number", name, n)
	}
	return rawQuantity(t, n)
}

// rawQuantity converts a number from the unit of files to that of a type. Each
// case is a single IEEE operation, so it rounds alike on every processor.
func rawQuantity(t reflect.Type, n float64) int64 {
	switch {
	case n == 0:
		return 0
	case t == reflect.TypeFor[fixed.Num]() || t == reflect.TypeFor[fixed.Vec]():
		return int64(fixed.FromFloat(n))
	case t == reflect.TypeFor[fixed.Angle]():
		return int64(fixed.Degrees(fixed.FromFloat(n)))
	case t == reflect.TypeFor[sim.Ticks]():
		// Never down to zero, which can mean "never".
		return int64(math.Copysign(max(1, math.Round(math.Abs(n)*sim.TickRate)), n))
	}
	return int64(n)
}

// number gives zero for one that it has reported.
func (d decoder) number(v *value, f field, name string) float64 {
	n := math.NaN()
	switch data := v.data.(type) {
	case float64:
		n = data
	case int64:
		n = float64(data)
	case untyped:
		if parsed, err := strconv.ParseFloat(string(data), 64); err == nil {
			n = parsed
		}
	case string:
		d.found.add(v.at, "%s is the text %.40q; it must be a number, without quotes", name, data)
		return 0
	}
	if math.IsNaN(n) {
		d.found.add(v.at, "%s must be a number, such as 2 or 0.5", name)
		return 0
	}
	if least, most := f.least, f.most; n < least || n > most {
		d.found.add(v.at, "%s is %g; it must be from %g to %g", name, n, least, most)
		return 0
	}
	return n
}

func (d decoder) boolean(v *value, name string) bool {
	if text, ok := v.data.(untyped); ok {
		b, err := strconv.ParseBool(string(text))
		if err != nil {
			d.found.add(v.at, "%s must be true or false", name)
		}
		return b
	}
	b, ok := v.data.(bool)
	if !ok {
		d.found.add(v.at, "%s must be true or false, without quotes", name)
	}
	return b
}

// label is a text field: one of a set of names, or a line to be shown.
func (d decoder) label(v *value, f field, name string) string {
	if folder := f.Tag.Get("ref"); folder != "" {
		return nth(d.known[folder], d.resolve(v, name, folder))
	}
	if choices := f.choices; choices != nil {
		return nth(choices, d.choose(v, name, f.key, choices))
	}
	text, _ := d.text(v, name)
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) > MaxText || strings.ContainsFunc(text, unicode.IsControl) {
		d.found.add(v.at, "%s must have at most %d characters, and no control character", name, MaxText)
	}
	return text
}

// nth is empty past the end of the list.
func nth(list []string, i int) string {
	if i < len(list) {
		return list[i]
	}
	return ""
}

// resolve is choose among a folder's assets, and records the reference.
func (d decoder) resolve(v *value, name, folder string) int {
	i := d.choose(v, name, singular(folder), d.known[folder])
	*d.references = append(*d.references, reference{assetKey{folder, nth(d.known[folder], i)}, v})
	return i
}

// choose gives the index of the choice that v names, or zero once it has reported.
func (d decoder) choose(v *value, name, what string, choices []string) int {
	text, ok := d.text(v, name)
	i := slices.Index(choices, fold(text))
	if ok && i < 0 {
		d.found.unknown(v.at, what, fold(text), choices)
	}
	return max(i, 0)
}

func (d decoder) text(v *value, name string) (string, bool) {
	switch data := v.data.(type) {
	case string:
		return data, true
	case untyped:
		return string(data), true
	}
	d.found.add(v.at, `%s must be text in "quotes"`, name)
	return "", false
}
