package online

import (
	"slices"
	"strings"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// phrases are said with one press, by those who have no keys.
var phrases = [...]string{
	"Hello!", "Good game!", "Nice shot!", "Oops!", "One more?", "One moment", "Thanks!", "Bye!",
}

// chat is the page on which a room talks. Any match goes on behind it.
type chat struct {
	room *room
	text string
	// brief is for someone who is in a fight: a strip that leaves it in view, and closes after one line.
	brief bool
	// keyless says that it was opened with a pad or a finger.
	keyless bool
	// settled is false in the frame of the key that opened it.
	settled bool
}

func (r *room) openChat(ctx *screen.Context, brief bool) {
	device := ctx.Hub.Last()
	c, first := &chat{room: r, brief: brief, keyless: device.IsPad() || device == input.Touch}, ui.ID("say")
	if c.keyless {
		first = ui.ID(phrases[0])
	}
	ctx.Push(c).Select(first)
}

// chatFromPause opens the chat in the pause menu's place, so that one line leads back to the fight.
func (r *room) chatFromPause(ctx *screen.Context) {
	ctx.Pop()
	r.openChat(ctx, true)
}

// asksToChat reports a press of Enter, unless somebody plays with that key.
func asksToChat(ctx *screen.Context) bool {
	const key = "Enter"
	return ctx.Hub.Pressed(key) && !ctx.Settings.Bindings.Chose(key)
}

// hears reports whether this machine shows what a member says.
func (r *room) hears(member lobby.MemberID) bool { return !slices.Contains(r.muted, member) }

// announceChat shows the others' new lines over whatever screen is open.
func (r *room) announceChat(ctx *screen.Context, state lobby.State) {
	page, open := ctx.Top().(*chat)
	reading := open && !page.brief
	for _, line := range state.Chat {
		// One's own lines are numbered by prediction, so only the others' say how far the chat has come.
		if line.Number <= r.lastLine || line.From == r.conn.Me() {
			continue
		}
		r.lastLine = line.Number
		if !reading && r.hears(line.From) {
			r.unread++
			ctx.Toast(line.Name + ": " + line.Text)
		}
	}
	if reading {
		r.unread = 0
	}
}

func (*chat) Name() string { return "chat" }

func (c *chat) Update(ctx *screen.Context) {
	u, columns := ctx.UI, 4
	if u.Tall() {
		columns = 2
	}
	rows, row := len(phrases)/columns, u.TouchSize(ui.Row)
	if c.brief && !c.keyless {
		rows = 0
	}
	body, back := c.frame(u, ui.Rows(1+rows, row))
	var grid geom.Rect
	if rows > 0 {
		grid = ui.Bottom(&body, ui.Rows(rows, row))
	}
	field := ui.Bottom(&body, row)
	if c.brief {
		back = u.IconButton(ui.Left(&field, row), "back", "Back", ui.ChevronBack) || back
	} else {
		c.log(u, body)
	}

	send := ui.Inset(ui.Right(&field, 110), 1, 0)
	entered := ctx.Field(field, "say", "Say", &c.text, lobby.MaxSaid) && c.settled
	done := false
	if u.Primary(send, "send", "Send") || entered {
		done = strings.TrimSpace(c.text) == "" || c.say(ctx, c.text)
		c.text = ""
	}
	for i, phrase := range phrases[:columns*rows] {
		if u.Button(ui.Inset(ui.Cell(grid, columns, rows, i), 1, 0), ui.ID(phrase), phrase) {
			done = c.say(ctx, phrase)
		}
	}
	if back || done && c.brief {
		ctx.Pop()
	}
	c.settled = true
}

// frame draws the card, which if brief is only as high as its controls. It gives
// the room on it, and whether the player is going back.
func (c *chat) frame(u *ui.UI, controls float64) (body geom.Rect, back bool) {
	if !c.brief {
		body, back = u.Sheet("Chat", 860)
		return card(u, ui.Middle(body, body.W(), 760)), back
	}
	body = u.Body()
	back = u.Footer(&body, "Back")
	strip := ui.Bottom(&body, controls+2*padding)
	return card(u, ui.Middle(strip, 680, strip.H())), back
}

// say reports whether a line was accepted. With no log on show, the speaker sees it as the others do.
func (c *chat) say(ctx *screen.Context, text string) bool {
	conn := c.room.conn
	accepted := c.room.send(ctx, lobby.Say{Text: text})
	if accepted && c.brief {
		ctx.Toast(conn.State().NameOf(conn.Me()) + ": " + text)
	}
	return accepted
}

// log shows as many of the latest lines as fit, the newest lowest.
func (c *chat) log(u *ui.UI, r geom.Rect) {
	const size, nameWidth = 18, 150
	state := c.room.conn.State()
	u.Panel(r, 10, paint.Ink)
	r = ui.Inset(r, padding, ui.Gap)
	if len(state.Chat) == 0 {
		u.Text(r, "Nobody has said anything yet.", ui.Style{Size: size, Colour: paint.Mist, Align: paint.Centre})
	}
	for _, line := range slices.Backward(state.Chat) {
		if !c.room.hears(line.From) {
			continue
		}
		height := u.Height(line.Text, r.W()-nameWidth-ui.Gap, size)
		if height > r.H() {
			return
		}
		area := ui.Bottom(&r, height)
		name := ui.Left(&area, nameWidth)
		style := ui.Style{Size: size, Colour: colourOf(state, line.From)}
		u.Text(ui.Top(&name, u.Height("A", nameWidth, size)), line.Name, style)
		u.Paragraph(area, line.Text, ui.Style{Size: size})
	}
}

func colourOf(state lobby.State, member lobby.MemberID) paint.Colour {
	if card, seated := state.FirstCard(member); seated {
		return paint.Seat(card.Seat.Colour)
	}
	return paint.Mist
}
