package main

import (
	"debug/pe"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

// These tests read the packages with other people's programs, so they belong to `make e2e`.

var committed = time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run gives what a program prints, which must hold each of the wanted texts.
func run(t *testing.T, command []string, wanted ...string) string {
	t.Helper()
	out, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, out)
	}
	text := strings.ReplaceAll(string(out), "\x00", "") // so that UTF-16 reads as ASCII
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q does not print %q:\n%s", command, want, text)
		}
	}
	return text
}

var words = strings.Fields

// release packs a module that is quick to build, and leaves the test in the folder of packages.
func release(t *testing.T, target string) {
	t.Chdir(t.TempDir())
	check(t, os.CopyFS(".", fstest.MapFS{
		"go.mod":  file([]byte("module tiny\n")),
		"main.go": file([]byte("package main\n\nfunc main() { println(\"tiny runs\") }\n")),

		"README.md": file(nil), "CHANGELOG.md": file(nil), "docs/page.md": file(nil),
	}))
	f := flags{
		Root: ".", Out: "dist", Version: "v1.2.3-4-gabcdef0", Date: committed,
		Maintainer: "Tests <tests@example.com>", Targets: []string{target},
	}
	check(t, f.run())
	t.Chdir("dist")
	run(t, words("sha256sum --check --strict SHA256SUMS"), "OK")
}

func TestWindowsGetsTwoProgramsWithAnIconAVersionAndAManifest(t *testing.T) {
	const folder = "ringout-v1.2.3-4-gabcdef0-windows-amd64"
	release(t, "windows/amd64")
	run(t, words("python3 -m zipfile --extract "+folder+".zip ."))
	t.Chdir(folder)
	for name, subsystem := range map[string]uint16{
		"ringout.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "ringout.com": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
	} {
		program, err := pe.Open(name)
		check(t, err)
		if got := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem {
			t.Errorf("%s has subsystem %d, want %d", name, got, subsystem)
		}
		check(t, program.Close())
		run(t, words("wrestool --extract --type=group_icon --output=icon.ico "+name))
		run(t, words("icotool --list icon.ico"), "--width=16 ", "--width=256 ")
		run(t, words("wrestool --extract --raw --type=version "+name), "Ringout", name, "v1.2.3-4-gabcdef0")
		run(t, words("wrestool --extract --raw --type=24 "+name), "permonitorv2", "asInvoker")
	}
}

func TestMacOSGetsAnAppWhoseInfoNamesItsFiles(t *testing.T) {
	const folder = "ringout-v1.2.3-4-gabcdef0-macos-arm64"
	release(t, "darwin/arm64")
	run(t, words("tar -xf "+folder+".tar.gz"))
	t.Chdir(folder)

	const asJSON = "import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], 'rb'))))"
	var info struct{ CFBundleExecutable, CFBundleIconFile, CFBundleShortVersionString string }
	check(t, json.Unmarshal([]byte(run(t, []string{"python3", "-c", asJSON, bundleContents + "Info.plist"})), &info))
	if info.CFBundleShortVersionString != "1.2.3" {
		t.Errorf("Info.plist says %+v", info)
	}
	program := bundleContents + "MacOS/" + info.CFBundleExecutable
	run(t, []string{"test", "-x", program})
	run(t, []string{"test", "ringout", "-ef", program})
	run(t, words("icns2png --list "+bundleContents+"Resources/"+info.CFBundleIconFile), "256x256", "1024x1024")
	run(t, words("cat "+bundleContents+"Resources/"+licencesFile), "The Go Authors")
}

func TestLinuxGetsADebWithAMenuEntryForReplays(t *testing.T) {
	const debian = "ringout_1.2.3+4.gabcdef0_amd64.deb"
	release(t, "linux/amd64")
	run(t, words("tar -tvf ringout-v1.2.3-4-gabcdef0-linux-amd64.tar.gz"), "-rwxr-xr-x 0/0", "docs/page.md")
	run(t, words("dpkg-deb --field "+debian), "Section: games", "libgl1", "Maintainer: Tests")
	if listed := run(t, words("dpkg-deb --contents "+debian)); strings.Contains(listed, "rwxrwx") {
		t.Errorf("a group may write to some of:\n%s", listed)
	}
	run(t, words("dpkg-deb --extract "+debian+" ."))
	run(t, words("usr/games/ringout"), "tiny runs")
	run(t, words("cat usr/share/doc/ringout/copyright"), "The Go Authors")
	run(t, words("test -s usr/share/icons/hicolor/48x48/apps/ringout.png"))
	if said := run(t, words("desktop-file-validate usr/share/applications/ringout.desktop")); said != "" {
		t.Error(said)
	}

	run(t, words("update-mime-database usr/share/mime"))
	run(t, words("update-desktop-database usr/share/applications"))
	const replay = "application/x-ringout-replay"
	run(t, words("cat usr/share/mime/globs2"), replay+":*.ringout")
	run(t, words("cat usr/share/applications/mimeinfo.cache"), replay+"=ringout.desktop")
}

func TestOneCommitAlwaysGivesTheSamePackages(t *testing.T) {
	var sums [2]string
	for i := range sums {
		release(t, "linux/amd64")
		text, err := os.ReadFile("SHA256SUMS")
		check(t, err)
		sums[i] = string(text)
	}
	if sums[0] != sums[1] {
		t.Errorf("first:\n%sthen:\n%s", sums[0], sums[1])
	}
}

func TestDpkgSortsVersionsAsTheirCommits(t *testing.T) {
	history := []version{
		"f0e1d2c", "1234567", "0abc123-dirty", "v0.1", "v1.0.0-rc1", "v1.0.0-rc1-3-gabcdef0", "v1.0.0-rc2", "v1.0.0",
		"v1.0.0-9-gfffffff", "v1.0.0-10-g0000000", "v1.0.0-10-g0000000-dirty", "1.0.1", "v1.10.0",
	}
	earlier := "0"
	for day, v := range history {
		later := v.debian(committed.AddDate(0, 0, day))
		run(t, []string{"dpkg", "--validate-version", later})
		run(t, []string{"dpkg", "--compare-versions", earlier, "lt", later})
		earlier = later
	}
}
