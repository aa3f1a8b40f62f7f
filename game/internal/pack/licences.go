package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licencesFile = "LICENCES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|unlicense|ofl)\b`)

// licences gathers the notices of all that is linked or embedded in a target's program.
func licences(t target) ([]byte, error) {
	listed, err := t.goTool("list", "-deps", "-json=Dir,Root,Standard,Module,EmbedFiles", ".")
	if err != nil {
		return nil, err
	}
	found := map[string]string{} // a heading, to the file
	for list := json.NewDecoder(bytes.NewReader(listed)); list.More(); {
		var p linked
		if err := list.Decode(&p); err != nil {
			return nil, err
		}
		if err := p.addNotices(found); err != nil {
			return nil, err
		}
	}
	var text bytes.Buffer
	text.WriteString("Ringout contains the works below, under the licences that follow each name.\n")
	for _, heading := range slices.Sorted(maps.Keys(found)) {
		notice, err := os.ReadFile(found[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), heading, bytes.TrimSpace(notice))
	}
	return text.Bytes(), nil
}

// linked is a package, as go list prints it.
type linked struct {
	Dir, Root  string
	Standard   bool
	EmbedFiles []string
	Module     struct {
		Path, Version string
		Main          bool
	}
}

// addNotices looks beside the package, beside what it embeds, and in each folder up to its module's.
func (p *linked) addNotices(found map[string]string) error {
	work := strings.TrimSpace(p.Module.Path + " " + p.Module.Version)
	if p.Standard {
		work = "The Go standard library"
	}
	starts := []string{p.Dir}
	for _, file := range p.EmbedFiles {
		starts = append(starts, filepath.Dir(filepath.Join(p.Dir, file)))
	}
	licensed := p.Module.Main
	for _, dir := range starts {
		for ; len(dir) >= len(p.Root); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return err
			}
			for _, entry := range entries {
				if isLicence(entry) {
					path := filepath.Join(dir, entry.Name())
					found[work+": "+filepath.ToSlash(path[len(p.Root)+1:])] = path
					licensed = true
				}
			}
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file", work)
	}
	return nil
}

func isLicence(entry os.DirEntry) bool {
	return !entry.IsDir() && licenceName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go"
}
