package screen

// Prewarm lays out a screen that is about to open, so that the frames until then bake what it shows.
// The screen is given no time and no press, and must not be used again.
func (ctx *Context) Prewarm(s Screen) {
	unseen, frame := *ctx, *ctx.Frame
	frame.Elapsed = 0
	unseen.UI, unseen.Frame, unseen.Pictures = ctx.UI.Prewarm(), &frame, Pictures{}
	s.Update(&unseen)
}
