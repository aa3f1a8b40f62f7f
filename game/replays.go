package game

import (
	"fmt"
	"io"
	"path"
	"strings"

	"ringout/game/store"
	"ringout/scenes"
	"ringout/scenes/replays"
	"ringout/scenes/screen"
	"ringout/sim/replay"
)

// AddReplays has every match recorded, and lists them from the title screen.
func AddReplays(host *scenes.Host, saved *store.Store) {
	host.CreateReplay = func(file screen.ReplayFile) io.WriteCloser {
		if file.TakeOver {
			return saved.RecordTakeOver(file.Started, file.Source)
		}
		return saved.Record(file.Started)
	}
	note := fmt.Sprintf("The latest %d matches, and any that you keep, are in %s. Drop a file here to watch it.",
		store.MaxRecordings, saved.ReplayFolder())
	isReplay := func(name string) bool { return strings.EqualFold(path.Ext(name), replay.Extension) }
	pickFile := filePicker("Open a replay", isReplay, replays.OpenFile)
	host.Menu = append(host.Menu, replays.Entry(saved, note, pickFile))
}
