package part_test

import (
	"fmt"
	"strings"
	"testing"

	"ringout/sim/part"
)

type gadget interface{}

func refusal(name string, example gadget) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	part.Register(name, example)
	return ""
}

func TestAPartThatNoFileCouldFillIsRefusedWithAdvice(t *testing.T) {
	type (
		sound struct {
			N int32 `toml:"n" range:"0,9"`
		}
		floating struct {
			X float64 `toml:"x" range:"0,1"`
		}
		unsigned struct {
			X uint8 `toml:"x" range:"0,1"`
		}
		unbounded struct {
			X int32 `toml:"x"`
		}
		untagged  struct{ X int32 }
		embedding struct{ floating }
	)
	for want, example := range map[string]gadget{
		"floating.X cannot be a float64: use fixed.Num": floating{},
		"unsigned.X cannot be a uint8":                  unsigned{},
		"embedding.X cannot be a float64":               embedding{},
		`unbounded.X needs a tag such as range:"0,100"`: unbounded{},
		"untagged.X must be exported, with a toml tag":  untagged{},
		"a default goes in a tag":                       sound{N: 3},
		"must be a struct":                              &sound{},
	} {
		if got := refusal("refused", example); !strings.Contains(got, want) {
			t.Errorf("%T: %s, want %q", example, got, want)
		}
	}
}
