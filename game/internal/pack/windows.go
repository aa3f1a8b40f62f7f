package main

import (
	"bytes"
	"errors"

	"github.com/tc-hib/winres"
	versioninfo "github.com/tc-hib/winres/version"
)

// windowsPrograms are two builds, and their linker flags. A windowed program opens no
// console on a double click, but a shell neither waits for it nor shows what it prints.
// A shell tries .com before .exe, so typing ringout runs the console one.
var windowsPrograms = map[string]string{"ringout.exe": "-H windowsgui", "ringout.com": ""}

func (f *flags) packWindows(t target) ([]artifact, error) {
	files, err := manual(t)
	if err != nil {
		return nil, err
	}
	for name, linkerFlags := range windowsPrograms {
		bare, err := f.build(t, linkerFlags)
		if err != nil {
			return nil, err
		}
		resources, err := f.resources(name)
		if err != nil {
			return nil, err
		}
		var program bytes.Buffer
		if err := resources.WriteToEXE(&program, bytes.NewReader(bare)); err != nil {
			return nil, err
		}
		files[name] = executable(program.Bytes())
	}
	folder := f.folder("windows", t)
	archive, err := files.under(folder).zip(folder, f.Date)
	return []artifact{archive}, err
}

// resources are a program's icon, version and manifest.
func (f *flags) resources(program string) (*winres.ResourceSet, error) {
	pictures, err := icons(16, 24, 32, 48, 64, 256)
	if err != nil {
		return nil, err
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var info versioninfo.Info
	info.SetFileVersion(f.Version.numbers())
	info.SetProductVersion(f.Version.numbers())
	for key, value := range map[string]string{
		versioninfo.ProductName:      "Ringout",
		versioninfo.FileDescription:  "Ringout", // the program's name in the taskbar and the firewall's question
		versioninfo.Comments:         summary,
		versioninfo.OriginalFilename: program,
		versioninfo.ProductVersion:   string(f.Version),
	} {
		err = errors.Join(err, info.Set(versioninfo.LangNeutral, key, value))
	}
	resources := new(winres.ResourceSet)
	resources.SetVersionInfo(info)
	// Ebitengine asks for this awareness of DPI as it starts, and the manifest's would overrule it.
	resources.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true,
	})
	return resources, errors.Join(err, resources.SetIcon(winres.ID(1), icon))
}
