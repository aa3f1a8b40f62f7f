package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"ringout/sim"
)

// Head is what is known of a match before it starts. It is stored as JSON, so
// the names of its fields, and of theirs, are part of the format. A field that
// an older replay lacks reads as zero.
type Head struct {
	Rules    int   // the sim.RulesVersion that it was played under
	Recorded int64 // seconds since 1970, or zero when no date was given
	Setup    sim.Setup
	Stage    sim.Stage
}

// maxValues bounds the memory that decoding takes, well above the largest stage.
const maxValues = 500_000

// maxJSON bounds the JSON of all a replay's rounds together, in bytes.
const maxJSON = 32 << 20

// decodeJSON adds the length of the text to jsonSize.
func decodeJSON[T Head | []sim.SeatLook](payload []byte, into *T, jsonSize *int) error {
	text, err := inflate(payload)
	if err != nil {
		return err
	}
	if err := checkJSONSize(text, jsonSize); err != nil {
		return damaged("%v", err)
	}
	if json.Unmarshal(text, into) != nil {
		return damaged("its description of the match cannot be read")
	}
	return nil
}

// checkJSONSize holds a writer and a reader to the same limits. It adds the length of the text to total.
func checkJSONSize(text []byte, total *int) error {
	*total += len(text)
	values := bytes.Count(text, []byte("{")) + bytes.Count(text, []byte(","))
	switch {
	case len(text) > maxPayload || values > maxValues:
		return errors.New("its map has too much in it to describe")
	case *total > maxJSON:
		return fmt.Errorf("its rounds take more than %d MiB to describe", maxJSON>>20)
	}
	return nil
}

// migrate gives words to a mode that was recorded before modes described themselves.
func (h *Head) migrate() {
	if m := &h.Stage.Mode; m.Rule == "" {
		m.Rule, m.Tiebreak = strings.TrimSuffix(m.About, "."), "Last one standing wins"
	}
}
