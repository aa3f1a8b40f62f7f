package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"image/png"
	"maps"
	"os"

	"github.com/goreleaser/nfpm/v2"
	"github.com/goreleaser/nfpm/v2/deb"
	"github.com/goreleaser/nfpm/v2/files"
)

var (
	//go:embed ringout.desktop
	menuEntry []byte
	//go:embed ringout.xml
	mimeType []byte
)

const description = summary + `
A platform brawler-shooter for 1 to 16 players: on one couch, against bots
or online. It has a map editor, takes mods, and keeps a replay of each match.
The same program is the server for online rooms.`

// debRelations are listed by hand: Ebitengine and oto load their libraries as they run, so the program names none.
var debRelations = nfpm.Overridables{
	Depends: []string{
		"libc6", "libegl1", "libgles2", "libgl1",
		"libx11-6", "libxcursor1", "libxext6", "libxi6", "libxinerama1", "libxrandr2", "libxrender1",
	},
	Recommends: []string{
		"libasound2t64 | libasound2", // sound, where there is no PulseAudio or PipeWire
		"xclip | xsel | wl-clipboard",
	},
	Suggests: []string{"fonts-noto-cjk", "tiled"},
}

func (f *flags) packLinux(t target) ([]artifact, error) {
	program, err := f.build(t, "")
	if err != nil {
		return nil, err
	}
	contents, err := manual(t)
	if err != nil {
		return nil, err
	}
	system, err := installed(program, contents)
	if err != nil {
		return nil, err
	}
	debian, err := f.deb(t, system)
	if err != nil {
		return nil, err
	}
	contents["ringout"] = executable(program)
	folder := f.folder("linux", t)
	archive, err := contents.under(folder).tarGz(folder, f.Date)
	return []artifact{archive, debian}, err
}

// installed is the files where a system keeps them. dpkg's triggers rebuild the caches of menus, types and icons.
func installed(program []byte, manual tree) (tree, error) {
	const docs = "usr/share/doc/ringout/"
	system := tree{
		"usr/games/ringout":                      executable(program),
		"usr/share/applications/ringout.desktop": file(menuEntry),
		"usr/share/mime/packages/ringout.xml":    file(mimeType),
		docs + "copyright":                       manual[licencesFile],
	}
	maps.Copy(system, manual.under(docs))
	delete(system, docs+licencesFile)

	pictures, err := icons(16, 24, 32, 48, 64, 128, 256, 512)
	if err != nil {
		return nil, err
	}
	for _, picture := range pictures {
		var icon bytes.Buffer
		if err := png.Encode(&icon, picture); err != nil {
			return nil, err
		}
		name := fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/ringout.png", picture.Bounds().Dx())
		system[name] = file(icon.Bytes())
	}
	return system, nil
}

func (f *flags) deb(t target, system tree) (artifact, error) {
	scratch, err := os.MkdirTemp("", "ringout-pack") // nfpm reads only from the disk
	if err != nil {
		return artifact{}, err
	}
	defer os.RemoveAll(scratch)
	if err := os.CopyFS(scratch, system.dated(f.Date)); err != nil {
		return artifact{}, err
	}
	info := &nfpm.Info{
		Name: "ringout", Arch: t.arch, Version: f.Version.debian(f.Date), VersionSchema: "none",
		Section: "games", Priority: "optional", Maintainer: f.Maintainer, Description: description,
		MTime: f.Date, DisableGlobbing: true, Overridables: debRelations,
	}
	for name, entry := range system {
		info.Contents = append(info.Contents, &files.Content{
			Source: scratch + "/" + name, Destination: "/" + name,
			FileInfo: &files.ContentFileInfo{Mode: entry.Mode, MTime: f.Date},
		})
	}
	var data bytes.Buffer
	err = deb.Default.Package(nfpm.WithDefaults(info), &data)
	return artifact{deb.Default.ConventionalFileName(info), data.Bytes()}, err
}
