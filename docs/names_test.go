//go:build !js

package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	goName     = regexp.MustCompile(`^([a-z]{3,}\.)?(?:\w+\.)*([A-Z][A-Za-z]*[a-z]\w*)$`)
	foreign    = regexp.MustCompile(`^(Runtime|credits\.)`) // Photon Quantum's, and an example's own
	sourceFile = regexp.MustCompile(`^[\w/.-]+\.(?:go|mk|js)$`)
	makeCall   = regexp.MustCompile("(?m)(?:^|`|^    )make (?:-s )?([a-z][\\w-]*)")
	goTestCall = regexp.MustCompile("go test [^`\n]*?\\./([\\w/]+)([^`\n]*)")
	testFilter = regexp.MustCompile(`-(?:run|bench|fuzz) ([A-Z]\w+)`)
)

// sources gives the text of each of the module's files of code, by its path.
func sources(t *testing.T) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "dist" || name == ".git/objects" {
			return fs.SkipDir
		}
		if sourceFile.MatchString(name) || name == "Makefile" {
			files[name] = read(t, "../"+name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheManualNamesOnlyCodeThatExists(t *testing.T) {
	files, words := sources(t), map[string]bool{}
	var paths []string
	for name, text := range files {
		paths = append(paths, "/"+name)
		for w := range strings.FieldsFuncSeq(text, isNoLetter) {
			words[strings.TrimPrefix(w, "Benchmark")] = true
			words[path.Base(path.Dir(name))+"."+w] = true
		}
	}
	for _, page := range append(pages(t), "../README.md") {
		for _, span := range codeSpan.FindAllString(prose(t, page), -1) {
			span = strings.Trim(span, "`")
			endsWithIt := func(p string) bool { return strings.HasSuffix(p, "/"+span) }
			if sourceFile.MatchString(span) && !strings.Contains(span, "NAME") && !slices.ContainsFunc(paths, endsWithIt) {
				t.Errorf("%s: there is no file %s", page, span)
			}
			name := goName.FindStringSubmatch(span)
			if name == nil || words[name[1]+name[2]] || foreign.MatchString(span) {
				continue
			}
			// It may be a variable's method.
			usesIt := func(p string) bool { return strings.Contains(files[p[1:]], span) }
			if !slices.ContainsFunc(paths, usesIt) {
				t.Errorf("%s: no code has %s", page, span)
			}
		}
	}
}

func isNoLetter(r rune) bool {
	return r != '_' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
}

// A `go test` that matches no test passes, so running the manual's would prove nothing.
func TestTheManualsTargetsAndTestsExist(t *testing.T) {
	files := sources(t)
	has := func(folder, pattern string) bool {
		wanted := regexp.MustCompile(pattern)
		for name, text := range files {
			isMake := folder == "" && !strings.HasSuffix(name, ".go")
			if (isMake || path.Dir(name) == folder) && wanted.MatchString(text) {
				return true
			}
		}
		return false
	}
	for _, page := range append(pages(t), "../README.md") {
		text := read(t, page)
		for _, call := range makeCall.FindAllStringSubmatch(text, -1) {
			if !has("", "(?m)^"+call[1]+":") {
				t.Errorf("%s: there is no target %s", page, call[1])
			}
		}
		for _, call := range goTestCall.FindAllStringSubmatch(text, -1) {
			name := ""
			if filter := testFilter.FindStringSubmatch(call[0]); filter != nil {
				name = strings.TrimPrefix(filter[1], "Fuzz")
			}
			if !has(strings.TrimSuffix(call[1], "/"), `func (Test|Benchmark|Fuzz|Example)\w*`+name) {
				t.Errorf("%s: %s runs nothing", page, call[0])
			}
		}
	}
}
