package lobby_test

import (
	"encoding/json"
	"testing"

	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/lobby/lobbytest"
)

// reachedStates are some that random commands lead to, with those commands.
func reachedStates(arena *sim.Content) (states []lobby.State, commands []lobby.Command) {
	state, generator := lobby.New(true), lobbytest.New(1, arena)
	for _, token := range []lobby.Token{"ann", "bo"} {
		state, _ = state.Apply(lobby.System, lobby.Enter{Token: token, People: []lobby.Profile{{}}})
	}
	state, _ = state.Apply(host, lobby.Choose{Options: lobby.Options{Mode: "rumble", Map: "skyline"}, Content: arena})
	playing, _ := state.Apply(host, lobby.Start{Options: state.Options})
	states = append(states, state, playing)
	for i := range 100 {
		commands = append(commands, generator.Command(state, host))
		if state, _ = state.Apply(host, commands[i]); i%20 == 0 {
			states = append(states, state)
		}
	}
	return states, commands
}

// FuzzCommand applies a command of anybody's making, as a server does.
func FuzzCommand(f *testing.F) {
	states, commands := reachedStates(content(f, "skyline"))
	for i, command := range commands {
		encoded := lobby.Encode(command)
		f.Add(uint8(i), i%3 == 0, encoded.Kind, []byte(encoded.Args))
	}
	f.Fuzz(func(t *testing.T, nth uint8, guest bool, kind string, args []byte) {
		command, err := lobby.Encoded{Kind: kind, Args: args}.Decode()
		if err != nil {
			return
		}
		who := host
		if guest {
			who++
		}
		state, _ := states[int(nth)%len(states)].Apply(who, command)
		if err := state.Check(); err != nil {
			t.Errorf("%T%+v breaks the lobby: %v", command, command, err)
		}
	})
}

// FuzzState uses a state of anybody's making once it has passed its check, as a client does.
func FuzzState(f *testing.F) {
	arena := content(f, "skyline")
	states, commands := reachedStates(arena)
	for i, state := range states {
		text, _ := json.Marshal(state)
		f.Add(text, uint8(i))
	}
	f.Fuzz(func(_ *testing.T, text []byte, nth uint8) {
		var state lobby.State
		if json.Unmarshal(text, &state) != nil || state.Check() != nil {
			return
		}
		if state.Content = arena; state.Match != nil {
			state.Match.Content = arena
			if state.Match.Mode() == nil {
				return
			}
			state.Match.NextSetup()
		}
		state.Listing()
		state.Warning()
		_, _ = state.Apply(host, commands[int(nth)%len(commands)]) // a refusal is fine; a panic is not
	})
}
