package lobby

import (
	"fmt"
	"slices"

	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Vote opens the maps, for this machine's vote on the next.
func (l *Screen) Vote(ctx *screen.Context) {
	if l.state = l.room.State(); !l.state.Chosen() {
		return
	}
	isShuffle := func(item galleryItem) bool { return item.Name == sim.AllMaps }
	g := &gallery{heading: "Vote on the next map", items: slices.DeleteFunc(l.mapChoices(ctx.Library), isShuffle)}
	for i := range g.items {
		if votes := l.state.Votes(g.items[i].Name); votes > 0 {
			g.items[i].note = fmt.Sprintf("Votes: %d", votes)
		}
	}
	me, _ := l.state.Member(l.room.Me())
	g.current = indexOf(g.items, me.Vote)
	g.choose = func(name string) { l.send(ctx, lobby.Vote{Map: name}) }
	g.open(ctx)
}

// followVote has a host choose the map that the room has voted for. A server that supplies the content does too.
func (l *Screen) followVote(ctx *screen.Context) {
	if l.remote == nil || !l.hosting() || !l.state.Chosen() {
		return
	}
	options := l.state.Options
	name, voted := l.state.Voted(ctx.Library.Maps())
	// Each is tried once, or one that cannot be played would say so in every frame.
	if voted && name != l.voted {
		options.Map = name
		l.sendChoice(ctx, lobby.Choose{Options: options, ByVote: true})
	}
	if voted || l.state.Votes(l.voted) == 0 {
		l.voted = name
	}
}
