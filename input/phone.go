package input

// PhoneButtons are a phone's buttons, as the controls of a standard pad: jump, dash,
// grenade, weapon, taunt and pause.
var PhoneButtons = [...]Control{PadBottom, PadRight, RightBumper, PadTop, RightClick, PadStart}

// phoneNames are the labels on a phone's page.
var phoneNames = map[Control]string{
	PadBottom: "Jump", PadRight: "Dash", RightBumper: "Grenade", PadTop: "Weapon", RightClick: "Taunt",
	PadStart: "Pause", RightTrigger: "Right stick", RightStickLeft: "Right stick",
	LeftStickLeft: "Left stick", LeftStickRight: "Left stick", LeftStickUp: "Stick up", LeftStickDown: "Stick down",
}

// PhoneSticks sets the controls that a phone's sticks stand for, from their pushes with y down.
// As in the touch controls, the left one jumps and the right one fires.
func PhoneSticks(values map[Control]float64, move, aim Point) {
	for i, push := range [...]float64{move.X, move.Y, aim.X, aim.Y} {
		values[padAxes[2*i]], values[padAxes[2*i+1]] = max(-push, 0), max(push, 0)
	}
	values[LeftTrigger] = max(-move.Y-jumpMargin, 0)
	values[RightTrigger] = min(aim.length(), 1)
}

// PhoneOwner is the player who holds a phone. The zero value is one with no seat.
type PhoneOwner struct {
	Name   string `json:"name"`
	Colour uint32 `json:"colour"` // 0xRRGGBB
}

// PhoneDisplay is what a phone's page shows.
type PhoneDisplay struct {
	PhoneOwner
	Playing    bool `json:"playing"` // its controls drive a brawler, and not a menu
	InMatch    bool `json:"inMatch"` // it has a brawler, even if a menu is over that
	NoGuns     bool `json:"noGuns"`
	NoDash     bool `json:"noDash"`
	NoGrenades bool `json:"noGrenades"`
}

// IsPhone reports whether a device is a phone that serves as a pad, awake or asleep.
func (h *Hub) IsPhone(d Device) bool { return h.Scheme(d) == PhoneScheme }

// PhoneID is the ID in the PadState of a device that IsPhone.
func (h *Hub) PhoneID(d Device) int { return h.pads[h.resolve(d)-firstPad].id }

// PlayerName is the name that a phone remembers, and whether it was typed there in this frame.
// Other devices have none.
func (h *Hub) PlayerName(d Device) (name string, typed bool) {
	if !h.IsPhone(d) {
		return "", false
	}
	p := &h.pads[h.resolve(d)-firstPad]
	return p.player, p.renamed
}

// Owner is whose a pad's slot is, if it has a phone.
func (h *Hub) Owner(pad Device) PhoneOwner { return h.pads[pad-firstPad].owner }

// SetOwner says whose a device that IsPhone is, until the next Update.
func (h *Hub) SetOwner(d Device, owner PhoneOwner) { h.pads[h.resolve(d)-firstPad].owner = owner }

// PhoneDisplay is what the phone with an ID should show.
func (h *Hub) PhoneDisplay(id int) (display PhoneDisplay) {
	for i := range h.pads {
		if p := &h.pads[i]; p.connected && p.scheme == PhoneScheme && p.id == id {
			display.PhoneOwner = p.owner
			display.InMatch = h.seatOf(Pad(i)) != nil
			display.Playing = display.InMatch && h.playing
		}
	}
	if display.Playing {
		display.NoGuns, display.NoDash, display.NoGrenades = h.touch.noGuns, h.touch.noDash, h.touch.noGrenades
	}
	return display
}

var phoneTitles = [MaxPads]string{
	"Phone 1", "Phone 2", "Phone 3", "Phone 4", "Phone 5", "Phone 6", "Phone 7", "Phone 8",
}

// Title is a device's name on screen. Pads and phones are numbered apart.
func (h *Hub) Title(d Device) string {
	switch {
	case !d.IsPad() || h.Scheme(d) == "":
		return d.String()
	case h.IsPhone(d):
		return phoneTitles[h.pads[d-firstPad].number]
	}
	return Pad(h.pads[d-firstPad].number).String()
}
