package play

import (
	"sync"

	"ringout/scenes/screen"
	"ringout/sim/session"
)

// botsAhead has the bots choose their next inputs on a worker, while the frame is drawn. A bot that
// plans a route takes longer than all the rest of a frame. If the worker is late, the tick does it.
type botsAhead struct {
	sync.Mutex // held for whatever uses the session's Sim, whose scratch memory the bots share

	// worker must not be the recording's, which a tick may wait for. With none, the bots play in their tick.
	worker *screen.Worker
	bots   botPlayer // nil unless the worker has a job
	job    func()
}

type botPlayer interface{ PlayBots() }

// start follows a frame's last tick.
func (a *botsAhead) start(s session.Session) {
	bots, has := s.(botPlayer)
	if !has || a.worker == nil {
		return
	}
	a.Lock()
	defer a.Unlock()
	if a.job == nil {
		a.job = a.play // kept, since a method value allocates
	}
	if a.bots == nil {
		a.worker.Do(a.job)
	}
	a.bots = bots
}

func (a *botsAhead) play() {
	a.Lock()
	defer a.Unlock()
	a.bots.PlayBots()
	a.bots = nil
}
