package game

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// idleCollector collects garbage between frames. A collection that the heap's growth sets off
// starts in the middle of one, which then has to help with it and to wait for a processor.
type idleCollector struct {
	heap    [3]metrics.Sample
	running atomic.Bool
}

func newIdleCollector() *idleCollector {
	return &idleCollector{heap: [...]metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"},
	}}
}

// afterDraw starts a collection once the heap is halfway to its goal. The runtime's own waits for seven tenths or more.
func (c *idleCollector) afterDraw() {
	if c.running.Load() {
		return
	}
	metrics.Read(c.heap[:])
	live, used, goal := c.heap[0].Value.Uint64(), c.heap[1].Value.Uint64(), c.heap[2].Value.Uint64()
	if used > live/2+goal/2 {
		c.running.Store(true)
		go c.collect()
	}
}

func (c *idleCollector) collect() {
	time.Sleep(time.Millisecond) // for Ebitengine to send the frame
	runtime.GC()
	c.running.Store(false)
}
