package assets

import (
	"bytes"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// value is something that a file says, and where it says it. The place goes
// with it through extends, so a fault is reported where it was written.
type value struct {
	at   Place
	data any // a table, a list, or what go-toml gives for a scalar
}

type (
	table map[string]*value
	list  []*value
	// loose is a Tiled property: text that may also be a number or a list.
	loose string
)

func (v *value) isTable() (is bool) {
	if v != nil {
		_, is = v.data.(table)
	}
	return is
}

func (t table) keys() []string { return slices.Sorted(maps.Keys(t)) }

// text is the folded string under a key, or empty.
func (t table) text(key string) string {
	if v := t[key]; v != nil {
		s, _ := v.data.(string)
		return fold(s)
	}
	return ""
}

// over lays v over base, which may be nil. Tables merge key by key, unless v
// names another kind: the base's keys then belong to something else.
func (v *value) over(base *value) *value {
	if v == nil {
		return base
	}
	own, ok := v.data.(table)
	if !ok || base == nil {
		return v
	}
	inherited, ok := base.data.(table)
	if kind := own.text(kindKey); !ok || kind != "" && kind != inherited.text(kindKey) {
		return v
	}
	merged := maps.Clone(inherited)
	for key, child := range own {
		merged[key] = child.over(inherited[key])
	}
	return &value{v.at, merged}
}

// slips reword what go-toml says of the commonest mistakes. The first that matches is used.
var slips = []struct {
	says  *regexp.Regexp
	means string
}{
	{regexp.MustCompile(`U\+000[AD] at start of value`), "the value after = is missing"},
	{regexp.MustCompile(`U\+00(C2|E2) `), "a curly quote, a non-breaking space or another stray character"},
	{regexp.MustCompile(`at start of value|expected (keyword )?"?(true|false|nan|inf)`), `text must be in "quotes"`},
	{regexp.MustCompile(`expected newline but got U\+002C`), "a stray comma; decimals take a point, as in 2.5, and lists [brackets]"},
}

func plainly(err error) string {
	for _, slip := range slips {
		if slip.says.MatchString(err.Error()) {
			return slip.means
		}
	}
	return strings.TrimPrefix(err.Error(), "toml: ")
}

// parseTOML gives a table, or nil for a file that it has reported.
func parseTOML(text string, at Place, found *report) *value {
	var document map[string]any
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			at.Line, _ = syntax.Position()
		}
		found.add(at, "%s", plainly(err))
		return nil
	}
	if countValues(document) > 1+MaxValues {
		found.add(at, "more than %d values", MaxValues)
		return nil
	}
	root := newValue(document, at, found)
	markLines(root, []byte(text))
	return root
}

func countValues(data any) int {
	n := 1
	switch data := data.(type) {
	case map[string]any:
		for _, child := range data {
			n += countValues(child)
		}
	case []any:
		for _, item := range data {
			n += countValues(item)
		}
	}
	return n
}

func newValue(data any, at Place, found *report) *value {
	switch data := data.(type) {
	case map[string]any:
		t := table{}
		for key, child := range data {
			if t[fold(key)] != nil {
				found.add(at, "%.64q is set twice, in different letter case", fold(key))
			}
			t[fold(key)] = newValue(child, at, found)
		}
		return &value{at, t}
	case []any:
		l := make(list, len(data))
		for i, item := range data {
			l[i] = newValue(item, at, found)
		}
		return &value{at, l}
	}
	return &value{at, data}
}

// markLines finds the line of each key, which go-toml's decoder does not keep.
func markLines(root *value, text []byte) {
	follow := func(v *value, keys unstable.Iterator) *value {
		for v != nil && keys.Next() {
			t, _ := v.data.(table)
			if v = t[fold(string(keys.Node().Data))]; v != nil && v.at.Line == 0 {
				v.at.Line = 1 + bytes.Count(text[:keys.Node().Raw.Offset], []byte("\n"))
			}
		}
		return v
	}
	var p unstable.Parser
	p.Reset(text)
	for section := root; p.NextExpression(); {
		if e := p.Expression(); e.Kind == unstable.KeyValue {
			follow(section, e.Key()).spreadLine()
		} else {
			section = follow(root, e.Key())
		}
	}
}

// spreadLine gives what is inside a list or an inline table the line of its key.
func (v *value) spreadLine() {
	if v == nil {
		return
	}
	children, _ := v.data.(list)
	if t, ok := v.data.(table); ok {
		children = slices.Collect(maps.Values(t))
	}
	for _, child := range children {
		child.at = v.at
		child.spreadLine()
	}
}
