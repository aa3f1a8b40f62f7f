package ui

import (
	"cmp"
	"math"
	"strings"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// Style is how a line of text looks. The zero colour is white.
type Style struct {
	Size    float64
	Colour  paint.Colour
	Align   paint.Align
	Outline bool // for text that stands on the arena
}

// textGroup is the texts of one style in boxes of one size, such as a form's labels. They are enlarged alike.
type textGroup struct {
	size, width, height float64
	align               paint.Align
}

// Text is one line, halfway down r. Too long a line is set smaller, and only
// then cut short.
func (u *UI) Text(r geom.Rect, text string, style Style) {
	group := groupOf(r, style)
	u.text(command{area: r, text: text, style: style, largest: u.enlarged(style.Size), group: group})
	if u.larger == 0 || text == "" {
		return
	}
	fits := math.Floor((r.W()*u.scale+1)/paint.Width(text, 1)) / u.scale
	// A line that must shrink does so alone, and keeps no other from growing.
	if fits >= style.Size {
		u.limitGroup(group, fits)
	}
}

func groupOf(r geom.Rect, style Style) textGroup {
	return textGroup{style.Size, math.Round(r.W()), math.Round(r.H()), style.Align}
}

func (u *UI) limitGroup(group textGroup, size float64) {
	u.groupSizes[group] = min(size, cmp.Or(u.groupSizes[group], size))
}

func (u *UI) text(m command) {
	m.kind, m.colour = drawText, cmp.Or(m.style.Colour, paint.White)
	if m.text != "" {
		u.queue(m)
	}
}

// Width is how wide a line of text is at a size.
func (u *UI) Width(text string, size float64) float64 {
	return (paint.Width(text, u.enlarged(size)*u.scale) + 1) / u.scale
}

// WidthIn is Width in a box that may be too low for the text to be fully enlarged.
func (u *UI) WidthIn(r geom.Rect, text string, size float64) float64 {
	return (paint.Width(text, geom.Clamp(r.H()*fullest, size, u.enlarged(size))*u.scale) + 1) / u.scale
}

// fullest is the most of a box's height that enlarged text takes.
const fullest = 0.85

// lineHeight is the distance between a paragraph's lines, in text sizes.
const lineHeight = 1.4

// Paragraph wraps text to the width of r, from its top, and gives its height.
func (u *UI) Paragraph(r geom.Rect, text string, style Style) float64 {
	const step = 1
	size := u.enlarged(style.Size)
	for size > style.Size && u.wrap(text, r.W(), size, func(string, float64) {}) > r.H()+1 {
		size = max(size-step, style.Size)
	}
	if u.larger > 0 { // its lines are broken now, so it goes by what its group needed in the frame before
		group := groupOf(r, style)
		u.limitGroup(group, size)
		size = min(size, cmp.Or(u.lastGroupSizes[group], size))
	}
	return u.wrap(text, r.W(), size, func(line string, top float64) {
		area := geom.R(r.Min.X, r.Min.Y+top, r.W(), size*lineHeight)
		u.text(command{area: area, text: line, style: style, largest: size})
	})
}

// Height is how tall a Paragraph would be.
func (u *UI) Height(text string, width, size float64) float64 {
	return u.wrap(text, width, u.enlarged(size), func(string, float64) {})
}

// wrap breaks lines at spaces, and inside a word, such as a path, that is too long for one.
func (u *UI) wrap(text string, width, size float64, each func(line string, top float64)) (height float64) {
	for rest := range strings.Lines(text) {
		for rest = strings.TrimSpace(rest); rest != ""; height += size * lineHeight {
			end, used := len(rest), 0.0
			fits := paint.Width(rest, size*u.scale)/u.scale <= width // kerned, as Width has it
			for i, r := range rest {
				used += paint.Width(string(r), size*u.scale) / u.scale
				if !fits && used > width && i > 0 {
					if end = strings.LastIndexByte(rest[:i+1], ' '); end <= 0 {
						end = i
					}
					break
				}
			}
			each(rest[:end], height)
			rest = strings.TrimSpace(rest[end:])
		}
	}
	return height
}

// enlarged is a size of text as the player wants it. Headings are large enough, and grow less.
func (u *UI) enlarged(size float64) float64 {
	const bodySize = 16
	return size + min(size, bodySize)*u.larger
}

// fit is a text command's style in pixels, at the largest size that its area takes.
func (u *UI) fit(m *command) paint.Style {
	const leastShare = 0.75 // of its style's size
	size := geom.Clamp(m.area.H()*fullest, m.style.Size, m.largest)
	size = min(size, cmp.Or(u.groupSizes[m.group], size))
	s := paint.Style{Size: size * u.scale, Colour: m.colour, Align: m.style.Align}
	s.MaxWidth = m.area.W()*u.scale + 1
	for least := m.style.Size * u.scale * leastShare; s.Size-1 >= least && paint.Width(m.text, s.Size) > s.MaxWidth; {
		s.Size--
	}
	if m.style.Outline {
		s.Outline = min(s.Size/10, 3*u.scale)
	}
	return s
}

// sizeText works out how much larger text is in this frame. A phone's points are small, so it starts larger there.
func (u *UI) sizeText(frame *input.Snapshot) {
	const smallSize, readablePixels, mostOnAPhone = 15, 11.5, 0.25
	u.larger = u.LargerText
	if frame.Handheld {
		u.larger += geom.Clamp(readablePixels*frame.Density/(smallSize*u.scale)-1, 0, mostOnAPhone)
	}
	u.groupSizes, u.lastGroupSizes = u.lastGroupSizes, u.groupSizes
	if u.groupSizes == nil {
		u.groupSizes = map[textGroup]float64{}
	}
	clear(u.groupSizes)
}
