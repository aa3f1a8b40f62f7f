// Package scenes is the App, which runs the game's screens and wires them together.
// Each screen is a package below it, built on package screen. The App is handed each
// frame's time and devices, and knows no window, file or socket, so a test can play
// the whole game without a display.
package scenes

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/touch"
	"ringout/render/ui"
	"ringout/scenes/gauntlet"
	lobbyscreen "ringout/scenes/lobby"
	"ringout/scenes/match"
	"ringout/scenes/options"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
	"ringout/scenes/title"
	"ringout/scenes/trials"
	"ringout/sim/lobby"
)

// App is the whole game: a stack of screens, with the title at the bottom.
type App struct {
	ctx       *screen.Context
	couch     *lobbyscreen.Couch
	career    *trials.Career // may be nil
	eachFrame []func(*App)
	afterDraw func() // may be nil
	settings  saver[settings.Settings]
	profiles  saver[people.Profiles]
	touch     touch.Painter
	pads      [input.MaxPads]bool // which have been announced
	fault     error               // why the content on disk cannot be loaded
	idle      idleness
	quitting  bool

	matchDrawnAt image.Point // the size of the last frame drawn, or zero unless that was of a match
}

// New opens the game at its title screen.
func New(host Host) *App {
	chosen := host.Settings.Clone()
	ctx := &screen.Context{
		UI: new(ui.UI), Hub: input.NewHub(&chosen.Bindings), Frame: new(input.Snapshot), Speaker: host.Speaker,
		Settings: &chosen, Camera: chosen.Camera, Library: host.Library, Seed: host.Seed,
		CreateReplay: host.CreateReplay, SaveGIF: host.SaveGIF,
	}
	ctx.Phones, ctx.Concurrent = host.Phones, host.Concurrent
	ctx.Speaker.SetVolumes(chosen.Effects, chosen.Music)
	ctx.Profiles = host.Profiles.Clone()
	a := &App{ctx: ctx, couch: lobbyscreen.NewCouch(ctx), eachFrame: host.EachFrame, afterDraw: host.AfterDraw}
	a.settings = saver[settings.Settings]{now: &chosen, save: host.Save, last: host.Settings}
	a.profiles = saver[people.Profiles]{now: &ctx.Profiles, save: host.SaveProfiles, last: host.Profiles}
	worker := ctx.NewWorker()
	a.settings.worker, a.profiles.worker = worker, worker
	for _, item := range host.Solo {
		if item.ID == gauntlet.ID {
			a.couch.Gauntlet = item.Open
		}
	}
	first := title.New(a.couch.QuickMatch, a.menu(host))
	if a.career = host.Career; a.career != nil {
		a.career.Fight, first.Play, first.Offer = a.couch.Fight, a.career.Play, a.career.Offer()
		ctx.Medals, ctx.OfferRace = a.career.Progress.Medals, a.career.OfferRace
	}
	ctx.Push(first)
	return a
}

// menu is what the title offers beside Play.
func (a *App) menu(host Host) []title.Entry {
	lobbyAbout := "Friends on keys and pads; bots, modes and maps"
	if host.Phones != nil {
		lobbyAbout = "Friends on keys, pads and phones; modes and maps"
	}
	entries := []title.Entry{
		{ID: "lobby", Label: "Lobby", About: lobbyAbout, Open: a.couch.Open},
	}
	alone := host.Solo
	if host.Career != nil {
		alone = append(host.Career.Items(), alone...)
	}
	if len(alone) > 0 {
		solo := title.Entry{ID: "solo", Label: "Solo", About: "Learn the moves, and play for medals"}
		entries = append(entries, title.Submenu(solo, alone))
	}
	entries = append(entries, host.Menu...)
	entries = append(entries, title.Entry{
		ID: "settings", Label: "Settings", About: "Settings: controls, screen and sound",
		Open: options.Open, Place: title.InCorner, Icon: ui.Gear,
	})
	if host.CanQuit {
		entries = append(entries, title.Entry{
			ID: title.Quit, Label: "Quit", About: "Quit. See you in the ring",
			Open: func(*screen.Context) { a.quitting = true }, Place: title.InCorner, Icon: ui.Power,
		})
	}
	return entries
}

// Update runs one frame.
func (a *App) Update(frame *input.Snapshot) {
	ctx := a.ctx
	ctx.Frame = frame
	ctx.Hub.Handling = ctx.Settings.Handling()
	ctx.Hub.Update(frame)
	a.idle.begin(ctx)
	ctx.UI.LargerText = ctx.Settings.LargerText()
	ctx.UI.Begin(ctx.Hub, frame)
	ctx.Pictures.Reset()
	a.readShortcuts()
	a.announcePads()
	for _, hook := range a.eachFrame {
		hook(a)
	}
	screen.Each(ctx, func(s screen.BackgroundUpdater) { s.UpdateBackground(ctx) })
	a.updateTop()
	a.showFault()
	ctx.UI.End()
	a.idle.end(ctx)

	_, playing := ctx.Top().(screen.Gameplay)
	ctx.Hub.Play(playing)
	if cue := ctx.UI.Cue(); cue != ui.Silent {
		ctx.Speaker.Cue([...]sound.Cue{ui.Moved: sound.Move, ui.Chosen: sound.Confirm, ui.Backed: sound.Back}[cue])
	}
	a.chooseMusic()
	// A slider that is being dragged changes in every frame, and a match needs the processor.
	if !playing && !ctx.Hub.Pointer().Held {
		if err := a.settings.saveChanges(false); err != nil {
			a.Toast("Settings could not be saved: " + err.Error())
		}
		if err := a.profiles.saveChanges(false); err != nil {
			a.Toast("Profiles could not be saved: " + err.Error())
		}
	}
}

func (a *App) chooseMusic() {
	var music sound.Music
	if s, ok := screen.Find[screen.MusicChooser](a.ctx); ok {
		music = s.Music()
	}
	music.Fade = a.idle.musicFade(a.ctx)
	a.ctx.Speaker.SetMusic(music)
}

func (a *App) updateTop() {
	ctx := a.ctx
	intents := ctx.Hub.Menu(input.Anything)
	if s, ok := ctx.Top().(screen.IntentFilter); ok {
		intents = s.Intents(ctx)
	}
	ctx.UI.Open(ctx.Page(), intents)
	ctx.Top().Update(ctx)
}

// Draw paints the frame that Update last ran.
func (a *App) Draw(dst *ebiten.Image) {
	if a.continuesMatch(dst.Bounds().Size()) {
		paint.BeginBudget(a.ctx.Frame.Elapsed)
	}
	if s, ok := screen.Find[screen.Drawer](a.ctx); ok {
		s.Draw(a.ctx, dst)
	}
	a.touch.Draw(dst, a.ctx.Hub)
	a.ctx.UI.Draw(dst)
	paint.EndBudget()
	if a.afterDraw != nil {
		a.afterDraw()
	}
}

// continuesMatch reports whether this frame and the last one drawn are of a match, at one size. It
// must then be quick, even if something new comes a frame late. Any other is a cut, which is drawn whole.
func (a *App) continuesMatch(size image.Point) bool {
	_, inMatch := screen.Find[*match.Screen](a.ctx)
	before := a.matchDrawnAt
	a.matchDrawnAt = image.Point{}
	if inMatch && a.ctx.Concurrent {
		a.matchDrawnAt = size
	}
	return inMatch && size == before
}

// Context is what the screens are handed, for opening one from outside.
func (a *App) Context() *screen.Context { return a.ctx }

// Play makes a room the couch's own, and goes straight into its match. Call it after
// the first Update, by when the pads are known. Any agents take the first seats.
func (a *App) Play(room *lobby.Local, agents match.Agents, split bool) error {
	a.ctx.Camera = settings.FixedCamera(split)
	return a.couch.Play(room, agents)
}

// PlayTrial goes straight into a trial. The Host must have a Career.
func (a *App) PlayTrial(name string) error { return a.career.Start(a.ctx, name) }

// Notify shows a message until the player dismisses it.
func (a *App) Notify(title, text string) { a.ctx.Notify(title, text) }

// Toast shows a message for a moment, and interrupts nothing.
func (a *App) Toast(text string) { a.ctx.Toast(text) }

// Hub is the devices as the last frame left them, with what it asks of them.
func (a *App) Hub() *input.Hub { return a.ctx.Hub }

// Settings are the player's, as they stand. They must not be changed.
func (a *App) Settings() *settings.Settings { return a.ctx.Settings }

// Quitting reports whether the player has asked to leave.
func (a *App) Quitting() bool { return a.quitting }

// Close ends any match, and saves what is unsaved.
func (a *App) Close() {
	a.ctx.Home()
	// There is no screen left to tell of a failure on.
	_ = a.settings.saveChanges(true)
	_ = a.profiles.saveChanges(true)
}

func (a *App) readShortcuts() {
	ctx := a.ctx
	if ctx.Hub.Pressed("F3") {
		ctx.Debug = !ctx.Debug
	}
	if ctx.Hub.Pressed("F11") && !ctx.Frame.NoFullscreen {
		ctx.Settings.Fullscreen = !ctx.Settings.Fullscreen
	}
}

// SetFullscreen tells the game that the system has changed the window.
func (a *App) SetFullscreen(on bool) { a.ctx.Settings.Fullscreen = on }
