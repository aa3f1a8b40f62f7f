package main

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// version is what `git describe --tags --always --dirty` prints: v1.2.3, v1.2.3-rc1,
// v1.2.3-4-gabcdef0 or, before the first tag, abcdef0. Each system wants it spelt its own way.
type version string

var (
	tagged      = regexp.MustCompile(`^v?(\d+)\.(\d+)(?:\.(\d+))?(-.+?)??(-\d+-g[0-9a-f]+)?(-dirty)?$`)
	punctuation = regexp.MustCompile(`[^0-9A-Za-z]+`)
)

// numbers is the major, minor and patch numbers, which are all that Windows and macOS compare.
func (v version) numbers() string {
	parts := tagged.FindStringSubmatch(string(v))
	if parts == nil {
		return "0.0.0"
	}
	return parts[1] + "." + parts[2] + "." + cmp.Or(parts[3], "0")
}

// debian sorts as the commits do, so that apt sees a later build as an upgrade. To dpkg,
// ~ comes before the bare numbers and + after them. With no tag, only the date can say.
func (v version) debian(committed time.Time) string {
	parts := tagged.FindStringSubmatch(string(v))
	if parts == nil {
		return v.numbers() + suffix("+", committed.UTC().Format("20060102150405-")+string(v))
	}
	prerelease, sinceTag := parts[4], parts[5]+parts[6]
	return v.numbers() + suffix("~", prerelease) + suffix("+", sinceTag)
}

// suffix is text after a mark, with dots for its punctuation. Empty text has no mark.
func suffix(mark, text string) string {
	if text == "" {
		return ""
	}
	return mark + strings.Trim(punctuation.ReplaceAllString(text, "."), ".")
}
