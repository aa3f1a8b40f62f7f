package main

import (
	"bytes"

	"github.com/jackmordaunt/icns/v3"
	"howett.net/plist"
)

const bundleContents = "Ringout.app/Contents/"

func (f *flags) packMacOS(t target) ([]artifact, error) {
	program, err := f.build(t, "")
	if err != nil {
		return nil, err
	}
	files, err := manual(t)
	if err != nil {
		return nil, err
	}
	if err := f.addBundle(files, program); err != nil {
		return nil, err
	}
	folder := f.folder("macos", t)
	archive, err := files.under(folder).tarGz(folder, f.Date)
	return []artifact{archive}, err
}

// addBundle adds Ringout.app, and a link to its program for the command line.
func (f *flags) addBundle(files tree, program []byte) error {
	picture, err := iconWithMargin()
	if err != nil {
		return err
	}
	var icon bytes.Buffer
	if err := icns.Encode(&icon, picture); err != nil {
		return err
	}
	info, err := plist.MarshalIndent(f.bundleInfo(), plist.XMLFormat, "\t")
	if err != nil {
		return err
	}
	files[bundleContents+"Info.plist"] = file(info)
	files[bundleContents+"MacOS/ringout"] = executable(program)
	files[bundleContents+"Resources/ringout.icns"] = file(icon.Bytes())
	files[bundleContents+"Resources/"+licencesFile] = files[licencesFile] // the app is moved without its folder
	files["ringout"] = symlink(bundleContents + "MacOS/ringout")
	return nil
}

// bundleInfo claims no type of document: the Finder hands one over by an event that Ebitengine does not pass on.
func (f *flags) bundleInfo() map[string]any {
	return map[string]any{
		"CFBundleInfoDictionaryVersion": "6.0",
		"CFBundlePackageType":           "APPL",
		"CFBundleIdentifier":            "game.ringout.Ringout",
		"CFBundleName":                  "Ringout",
		"CFBundleExecutable":            "ringout",
		"CFBundleIconFile":              "ringout.icns",
		"CFBundleShortVersionString":    f.Version.numbers(),
		"CFBundleVersion":               f.Version.numbers(),
		"LSApplicationCategoryType":     "public.app-category.action-games",
		"LSMinimumSystemVersion":        "12.0", // Go's own minimum
		"NSHighResolutionCapable":       true,

		"NSLocalNetworkUsageDescription": "Ringout finds rooms on your network, and lets phones join as pads.",
		"NSBonjourServices":              []string{"_ringout._tcp"},
	}
}
