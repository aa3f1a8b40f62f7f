//go:build !js

package cli

import (
	"ringout/game/agent"
	"ringout/sim"
	"ringout/sim/session"
)

// agentFlags hand the first seats to other programs.
type agentFlags struct {
	Agent []string `placeholder:"COMMAND" sep:"none" help:"Program to play the next --players seat. Repeatable."`

	running *agent.Group // the latest
}

// seatAgents is a command's usual number of people, raised to seat every agent.
func (f *agentFlags) seatAgents(match *MatchFlags, usual int) (int, error) {
	if match.Players != nil && *match.Players >= 0 && *match.Players < len(f.Agent) {
		return 0, usagef("--agent: %d are given for %d seats of --players", len(f.Agent), *match.Players)
	}
	return max(usual, len(f.Agent)), nil
}

// starter runs the programs anew for each match. It is nil when there are none.
func (f *agentFlags) starter(timeout agent.Timeout) session.AgentStarter {
	if len(f.Agent) == 0 {
		return nil
	}
	return func(stage *sim.Stage) (session.Agents, error) {
		group, err := agent.Start(f.Agent, stage, timeout)
		if err != nil {
			return nil, err
		}
		f.running = group
		return group, nil
	}
}

// failure is why an agent has ended the latest match, if one has.
func (f *agentFlags) failure() error {
	if f.running == nil {
		return nil
	}
	return f.running.Err()
}
