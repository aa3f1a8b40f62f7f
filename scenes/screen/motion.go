package screen

// Motion is how much a screen's picture moves while nobody touches anything.
type Motion uint8

// The motions, from the least.
const (
	Still   Motion = iota // it comes to rest, and is then drawn only when it changes
	Ambient               // it moves for show, so a low frame rate will do
	Live                  // it needs every frame
)

// Mover is a screen that is not always Still. The most Motion of any open screen counts,
// and Gameplay on top is Live.
type Mover interface{ Motion(ctx *Context) Motion }
