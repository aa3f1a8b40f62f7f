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

// syntaxHints reword what go-toml says of the commonest mistakes. The first that matches is used.
var syntaxHints = []struct {
	says  *regexp.Regexp
	means string
}{
	{regexp.MustCompile(`U\+000[AD] at start of value`), "the value after = is missing"},
	{regexp.MustCompile(`newline but got U\+000D`), "its lines end in CR alone; save it with LF or CRLF"},
	{regexp.MustCompile(`U\+00(C2|E2) `), "a curly quote, a non-breaking space or another stray character"},
	{regexp.MustCompile(`at start of value|expected (keyword )?"?(true|false|nan|inf)`), `text must be in "quotes"`},
	{regexp.MustCompile(`newline but got U\+002C`),
		"a stray comma; decimals take a point, as in 2.5, and lists [brackets]"},
}

// ExplainSyntax words an error in the syntax of a TOML file for whoever typed it.
func ExplainSyntax(err error) string {
	for _, hint := range syntaxHints {
		if hint.says.MatchString(err.Error()) {
			return hint.means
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
		found.add(at, "%s", ExplainSyntax(err))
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
			v = t[fold(string(keys.Node().Data))]
			if v != nil && v.at.Line == 0 {
				v.at.Line = 1 + bytes.Count(text[:keys.Node().Raw.Offset], []byte("\n"))
			}
		}
		return v
	}
	var p unstable.Parser
	p.Reset(text)
	for section := root; p.NextExpression(); {
		if e := p.Expression(); e.Kind == unstable.KeyValue {
			follow(section, e.Key()).propagateLine()
		} else {
			section = follow(root, e.Key())
		}
	}
}

// propagateLine gives what is inside a list or an inline table the line of its key.
func (v *value) propagateLine() {
	if v == nil {
		return
	}
	children, _ := v.data.(list)
	if t, ok := v.data.(table); ok {
		children = slices.Collect(maps.Values(t))
	}
	for _, child := range children {
		child.at = v.at
		child.propagateLine()
	}
}
