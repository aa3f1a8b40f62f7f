//go:build !js

package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	fileLabel = regexp.MustCompile(`^\s*(?:#|<!--) (\S+)`)
)

// followManual saves each file that the pages show and runs each command, as a
// reader would, except that a match for the window is played without one. It
// gives their blocks of plain text.
func followManual(t *testing.T, pages ...string) (texts []string) {
	var text []byte
	for _, page := range pages {
		more, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
		if err != nil {
			t.Fatal(err)
		}
		text = append(text, more...)
	}
	inFolder(t, nil)
	commands := 0
	for _, block := range codeBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
		language, code := block[1], block[2]
		if label := fileLabel.FindStringSubmatch(code); label != nil {
			save(t, label[1], code)
			continue
		} else if language != "sh" {
			texts = append(texts, code)
			continue
		}
		for line := range strings.Lines(code) {
			line, _, _ = strings.Cut(line, "#")
			if command, ok := strings.CutPrefix(line, "ringout "); ok {
				if flags, windowed := strings.CutPrefix(command, "play "); strings.Contains(flags, "--trial") && windowed {
					command = "sim " + flags
				} else if windowed {
					command = "sim --players 1 --bots 3 --ticks 300 " + flags
				}
				succeed(t, command)
				commands++
			}
		}
	}
	if commands == 0 {
		t.Errorf("%s shows no command", pages)
	}
	return texts
}

func TestTheModdingManualWorks(t *testing.T) {
	texts := followManual(t, "modding.md", "maps.md", "packs.md")
	match := strings.Join(succeed(t, "sim --assets mods --map plank --characters pirate --seed 1 --ticks 600 --trace"), "")
	if !strings.Contains(match, `"owner":0,"kind":"blunderbuss"`) {
		t.Error("the pirate never fires the blunderbuss")
	}

	succeed(t, "check mods/maps/plank.tmx") // which names the folder's weapon

	const weapon = "mods/weapons/blunderbuss.toml"
	file, _ := os.ReadFile(weapon)
	save(t, weapon, strings.Replace(string(file), "fire_rate", "firerate", 1))
	if got := call("check mods"); len(texts) != 1 || !strings.HasPrefix(filepath.ToSlash(got.err), texts[0]) {
		t.Errorf("check prints %q, and the manual shows %q", got.err, texts)
	}
}

func TestTheCommandLineManualWorks(t *testing.T) { followManual(t, "cli.md") }

func TestTheVariantsManualWorks(t *testing.T) { followManual(t, "arsenal.md") }
