package assets_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	"ringout/assets"
)

func TestMapsThatAreParsedLazilyAreThoseOfAnEagerLoad(t *testing.T) {
	lazy, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	eager, err := assets.LoadFS(files{"props/ball.toml": "extends = 'ball'"}.fs())
	if err != nil {
		t.Fatal(err)
	}
	var users sync.WaitGroup
	for _, want := range eager.Maps() {
		users.Go(func() {
			if got := lazy.Map(want.Name); !reflect.DeepEqual(*got, want) {
				t.Errorf("%s differs; its modes are %q, want %q", want.Name, got.Modes, want.Modes)
			}
		})
	}
	users.Wait()
}

func TestAModThatBreaksABuiltInMapIsRefusedAtOnce(t *testing.T) {
	_, err := assets.LoadFS(files{"modes/hill.toml": "extends = 'hill'\nabstract = true"}.fs())
	if err == nil || !strings.HasPrefix(err.Error(), "maps") {
		t.Errorf("error = %v, want one of a map that lists the mode", err)
	}
}
