package editor

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// typing is a value on the keyboard's page.
type typing struct {
	property *assets.Property
	text     string
}

// showProperty is the widget that suits a property's type.
func (p *inspector) showProperty(ctx *screen.Context, r geom.Rect, property *assets.Property) {
	u, key := ctx.UI, property.Key
	id, label, value := ui.ID(key), p.label(key), cmp.Or(p.get(key), property.Default)
	switch property.Type {
	case assets.BoolProperty:
		was, _ := strconv.ParseBool(value)
		on := was
		if u.Toggle(r, id, label, &on); on != was {
			p.set(key, strconv.FormatBool(on))
		}
	case assets.OneOfProperty:
		if step := u.Choice(r, id, label, choiceTitle(property, value)); step != 0 && len(property.Choices) > 0 {
			p.set(key, ui.Cycle(property.Choices, strings.ToLower(value), step))
		}
	case assets.SomeOfProperty:
		if u.Entry(r, id, label, summary(u, property, p.items(value))) {
			ctx.Push(newChecklist(ctx.Library, p, property))
		}
	case assets.TextProperty:
		text := value
		if _, keyless := u.Field(r, id, label, &text, assets.MaxText); keyless {
			p.startTyping(ctx, property, value, assets.MaxText)
		} else if text != value {
			p.editor.doc.Preview(p.with(key, text))
		}
	default:
		const mostDigits = 12
		n, _ := parseNumber(value)
		shown := u.Join(value, " ", property.Unit)
		if n == 0 && strings.HasSuffix(property.Doc, "0 for never") {
			shown = "Never"
		}
		if step, opened := u.Picker(r, id, label, shown); opened {
			p.startTyping(ctx, property, "", mostDigits)
		} else if step != 0 {
			p.set(key, mapdoc.FormatNumber(stepNumber(property, n, step)))
		}
	}
}

func (p *inspector) label(key string) string { return memoised(&p.labels, key, labelOf) }

// items must not be changed.
func (p *inspector) items(list string) []string { return memoised(&p.lists, list, assets.SplitList) }

// memoised keeps a steady frame from allocating.
func memoised[T any](known *map[string]T, key string, work func(string) T) T {
	if *known == nil {
		*known = map[string]T{}
	}
	if _, ok := (*known)[key]; !ok {
		(*known)[key] = work(key)
	}
	return (*known)[key]
}

func summary(u *ui.UI, property *assets.Property, items []string) string {
	switch len(items) {
	case 0:
		return "Any"
	case 1:
		return choiceTitle(property, items[0])
	}
	return u.Numbers("%d chosen", len(items))
}

func (p *inspector) startTyping(ctx *screen.Context, property *assets.Property, text string, limit int) {
	p.typing = &typing{property, text}
	ctx.Edit(labelOf(property.Key), &p.typing.text, limit)
}

// finishTyping takes the value that the keyboard's page has left, if it fits.
func (p *inspector) finishTyping(ctx *screen.Context) {
	if p.typing == nil {
		return
	}
	property, text := p.typing.property, strings.TrimSpace(p.typing.text)
	p.typing = nil
	n, ok := parseNumber(text)
	whole := property.Type != assets.WholeProperty || n == math.Trunc(n)
	switch {
	case property.Type == assets.TextProperty:
		p.set(property.Key, text)
	case text == "":
	case !ok || n < property.Least || n > property.Most:
		ctx.Toast(fmt.Sprintf("That needs a number from %s to %s.",
			mapdoc.FormatNumber(property.Least), mapdoc.FormatNumber(property.Most)))
	case !whole:
		ctx.Toast("That needs a whole number.")
	default:
		p.set(property.Key, mapdoc.FormatNumber(n))
	}
}

func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, false
	}
	return n, true
}

// stepNumber goes to the next round number, in steps that grow with the value.
func stepNumber(p *assets.Property, n float64, way int) float64 {
	const epsilon = 1e-6
	size := math.Abs(n + float64(way)*epsilon)
	step := 1.0
	switch {
	case p.Key == widthKey || p.Key == heightKey:
		step = 2 // one at each side, which keeps things on the grid
	case size > 20:
		step = math.Pow(10, math.Floor(math.Log10(size/2))) / 2
	case size < 1 && p.Most <= 10 && p.Type == assets.NumberProperty:
		step = 0.05
	case size < 3 && p.Most <= 600 && p.Type == assets.NumberProperty:
		step = 0.5
	}
	steps := math.Floor(n/step+epsilon) + 1
	if way < 0 {
		steps = math.Ceil(n/step-epsilon) - 1
	}
	return geom.Clamp(math.Round(steps*step*100)/100, p.Least, p.Most)
}
