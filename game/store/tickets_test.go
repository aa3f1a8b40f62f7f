//go:build !js

package store_test

import (
	"slices"
	"strconv"
	"testing"

	"ringout/game/store"
)

func TestTicketsAreKeptByRoomAndName(t *testing.T) {
	st := replayStore(t)
	ann := store.Ticket{Link: "http://a.test/?room=1", Name: "Ann"}
	for i := range 10 {
		ann.Token = strconv.Itoa(i)
		for range 2 {
			if err := st.KeepTicket(ann); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got := st.Tokens(ann); !slices.Equal(got, []string{"9", "8", "7", "6", "5", "4", "3", "2"}) {
		t.Errorf("kept %v, want the newest eight", got)
	}
	// Enough others that some share Ann's file.
	for i := range 200 {
		for _, other := range []store.Ticket{{Link: ann.Link, Name: strconv.Itoa(i)}, {Link: strconv.Itoa(i), Name: ann.Name}} {
			if got := st.Tokens(other); got != nil {
				t.Fatalf("%+v was given %v", other, got)
			}
		}
	}
}
