//go:build e2e && linux

// Package wide_test times each feature through what a user calls: the commands,
// the window and the browser. Every figure is processor time, so a busy machine
// gives about the same ones. `make bench-wide` runs it.
package wide_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"ringout/scenes/studio"
)

// scratch holds the programs, the maps, and all that the game stores.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "ringout"); err != nil {
		log.Fatal(err)
	}
	for _, home := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		if err := os.Setenv(home, scratch); err != nil {
			log.Fatal(err)
		}
	}
	status := 1
	if err := studio.Run(func() { status = m.Run() }); err != nil {
		log.Print(err)
	}
	os.RemoveAll(scratch)
	os.Exit(status)
}

// match is what one row is measured on.
type match struct {
	arena string // a map's name or file
	seats int
}

func (m match) flags() []string {
	return []string{"--map", m.arena, "--bots", strconv.Itoa(m.seats), "--seed", "1"}
}

// eachMatch measures on the default map, on the one with the fewest objects, on one
// with ten times the default's, and on one with nearly as many as a map may have.
func eachMatch(b *testing.B, measure func(*testing.B, match)) {
	b.Run("default/8", func(b *testing.B) { measure(b, match{"skyline", 8}) })
	arenas := [][2]string{{"smallest", "pinball"}, {"tenfold", tenfold(b)}, {"largest", islands(b, 48, 40)}}
	for _, arena := range arenas {
		for _, seats := range []int{2, 16} {
			b.Run(fmt.Sprintf("%s/%d", arena[0], seats), func(b *testing.B) { measure(b, match{arena[1], seats}) })
		}
	}
}

func tenfold(b *testing.B) string { return islands(b, 18, 15) }

// islands writes a map of floating blocks, each under a platform, and gives its path.
func islands(b *testing.B, across, down int) string {
	const wide, tall, margin = 11, 6, 8 // units, of a pixel each
	var objects strings.Builder
	ids := 0
	add := func(class string, x, y int, rest string) {
		ids++
		fmt.Fprintf(&objects, `<object id="%d" type="%s" x="%d" y="%d" %s</object>`+"\n",
			ids, class, margin+x, margin+y, rest)
	}
	for i := range across * down {
		x, y := i%across*wide+i/across%2*wide/2, i/across*tall
		add("solid", x, y+3, `width="6" height="1.5">`)
		add("platform", x+1, y, `width="4" height="0.4">`)
		if i%(across*down/16) == 0 {
			add("spawn", x+3, y+3, `><point/>`)
		}
	}
	add("props", 0, -4, fmt.Sprintf(`width="%d" height="2">`, across*wide))
	path := filepath.Join(scratch, fmt.Sprintf("islands-%d.tmx", ids))
	check(b, os.WriteFile(path, fmt.Appendf(nil,
		`<map orientation="orthogonal" width="%d" height="%d" tilewidth="1" tileheight="1">
		<objectgroup id="1">%s</objectgroup></map>`,
		across*wide+2*margin, down*tall+2*margin, &objects), 0o644))
	return path
}

// tally adds up times under names, and reports each in milliseconds a run.
type tally map[string]time.Duration

func (t tally) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for name, total := range t {
		b.ReportMetric(milliseconds(total)/float64(b.N), name+"-ms")
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
