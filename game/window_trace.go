package game

import (
	"encoding/json"
	"io"

	"ringout/game/trace"
	"ringout/input"
	"ringout/scenes"
)

// traceFrame writes what a frame showed as one line. Its view is a line of
// `ringout sim --trace`, or null outside a match.
func traceFrame(to io.Writer, app *scenes.App, frame *input.Snapshot) error {
	line := struct {
		scenes.Report
		Captured bool            `json:"captured"`
		Focused  bool            `json:"focused"`
		View     json.RawMessage `json:"view"`
	}{Report: app.Report(), Captured: frame.Captured, Focused: frame.Focused}
	if stage, view := app.Match(); view != nil {
		line.View = trace.NewEncoder(stage).Append(nil, view)
	}
	return json.NewEncoder(to).Encode(line)
}
