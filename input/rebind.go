package input

import (
	"fmt"
	"slices"
	"time"
)

// rebindPatience ends the wait for a player who has no Esc to press.
const rebindPatience = 6 * time.Second

type rebinding struct {
	device Device
	action Action
	slot   int
	left   time.Duration // zero when nothing is being rebound
	ended  bool          // in this frame
	news   string
}

// mutes reports whether presses belong to the rebinding, and not to the menu.
func (r *rebinding) mutes() bool { return r.left > 0 || r.ended }

// Rebind waits for the next control that is pressed on a device, and binds it to
// one slot of an action. Esc, a touch, unplugging or six seconds end the wait.
func (h *Hub) Rebind(d Device, a Action, slot int) {
	h.rebind = rebinding{device: h.resolve(d), action: a, slot: slot, left: rebindPatience}
}

// Rebinding reports whether Rebind is still waiting. Menus get nothing meanwhile.
func (h *Hub) Rebinding() bool { return h.rebind.left > 0 }

// Rebound reports whether a binding changed in this frame, with a sentence for the
// player that names any conflict.
func (h *Hub) Rebound() (news string, changed bool) { return h.rebind.news, h.rebind.news != "" }

func (h *Hub) listen() {
	r := &h.rebind
	r.ended, r.news = false, ""
	if r.left <= 0 {
		return
	}
	r.left -= h.frame.Elapsed
	use := Use{h.Scheme(r.device), r.action}
	c, pressed := h.board(r.device).pressed(allControls)
	escape := h.keyboard["Escape"].presses > 0
	switch {
	case pressed && use.Scheme.accepts(c) && (!escape || r.action == Pause):
		conflict, found := h.bindings.Bind(use, r.slot, c)
		r.news = fmt.Sprintf("%s is now %s.", h.Name(r.device, c), r.action.Title())
		if found {
			r.news += h.explain(r.device, conflict)
		}
	case !escape && r.left > 0 && len(h.frame.Touches) == 0 && h.Connected(r.device):
		return
	}
	h.endRebinding()
}

// StopRebinding ends any wait of Rebind's, for when its question is no longer on show.
func (h *Hub) StopRebinding() {
	if h.Rebinding() {
		h.endRebinding()
	}
}

func (h *Hub) endRebinding() {
	h.rebind.left, h.rebind.ended = 0, true
	for d := range h.menus.own { // a stick that is still pushed must not start to repeat
		h.menus.own[d] = repeater{}
	}
	h.menus.shared = repeater{}
}

func (h *Hub) explain(d Device, c Conflict) string {
	was := c.Action.Title()
	if c.Scheme != h.Scheme(d) {
		was += " on " + Device(slices.Index(keyboardSchemes, c.Scheme)).String()
	}
	switch {
	case c.Swapped != "":
		return fmt.Sprintf(" It was %s, which is now %s.", was, h.Name(d, c.Swapped))
	case len(h.bindings.Of(c.Use)) == 0:
		return fmt.Sprintf(" It was %s, which now has nothing.", was)
	}
	return fmt.Sprintf(" It was %s.", was)
}
