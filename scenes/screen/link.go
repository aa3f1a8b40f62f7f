package screen

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// PhoneServer lets phones on the local network serve as pads. They appear in Snapshot.Phones.
type PhoneServer interface {
	// Start listens, unless it does already, and gives the link that lets a phone in.
	Start() (link string, err error)
	// Stop sends every phone away, and voids the link.
	Stop()
	Listening() bool
}

// LinkCard shows a link as a QR code and as text.
type LinkCard struct {
	link, about string
	code        ui.Picture
}

// NewLinkCard makes a card that says, in about, what the link is for.
func NewLinkCard(link, about string) (*LinkCard, error) {
	code, err := ui.QRCode(link)
	return &LinkCard{link, about, code}, err
}

// Show puts the card in body, and gives the room that is left under its words.
func (l *LinkCard) Show(u *ui.UI, body geom.Rect) (rest geom.Rect) {
	const padding, largestCode = 16, 380
	height := float64(largestCode)
	if u.Tall() {
		height *= 2
	}
	rest = ui.Middle(body, body.W(), height+2*padding)
	u.Card(rest)
	rest = ui.Inset(rest, padding, padding)
	if u.Tall() {
		side := min(rest.W(), rest.H()*0.55)
		u.Picture(ui.Middle(ui.Top(&rest, side+padding), side, side), l.code)
	} else {
		u.Picture(ui.Left(&rest, rest.H()), l.code)
		rest.Min.X += padding
	}
	rest.Min.Y += u.Paragraph(rest, l.about, ui.Style{Size: 17}) + padding
	rest.Min.Y += u.Paragraph(rest, l.link, ui.Style{Size: 15, Colour: paint.Gold}) + padding
	return rest
}

// LinkWidth is that of a Sheet with a LinkCard on it.
const LinkWidth = 860

// ShowLink opens a screen with a LinkCard.
func (ctx *Context) ShowLink(title, link, about string) {
	card, err := NewLinkCard(link, about)
	if err != nil {
		ctx.Notify(title, link)
		return
	}
	ctx.Push(&linkScreen{title, card})
}

type linkScreen struct {
	title string
	card  *LinkCard
}

func (*linkScreen) Name() string { return "link" }

func (s *linkScreen) Update(ctx *Context) {
	u := ctx.UI
	body, back := u.Sheet(s.title, LinkWidth)
	rest := s.card.Show(u, body)
	if u.Primary(ui.Bottom(&rest, u.TouchSize(46)), "done", "Done") || back {
		ctx.Pop()
	}
}
