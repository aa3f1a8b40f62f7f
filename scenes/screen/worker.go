package screen

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// Worker runs jobs in order on another goroutine, so that no frame waits for them. It has that
// goroutine only while it has jobs. A nil Worker runs each at once, on its caller's.
type Worker struct {
	mu    sync.Mutex
	queue []func() // the first is running
	drain func()   // kept, since a method value allocates
}

// NewWorker gives nil unless the game is Concurrent.
func (ctx *Context) NewWorker() *Worker {
	if !ctx.Concurrent {
		return nil
	}
	w := new(Worker)
	w.drain = w.runAll
	return w
}

// Do adds a job.
func (w *Worker) Do(job func()) {
	if w == nil {
		job()
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, job)
	if len(w.queue) == 1 {
		go w.drain()
	}
}

func (w *Worker) runAll() {
	if runtime.GOOS == "js" { // a browser shows a frame only once every goroutine waits
		time.Sleep(time.Millisecond)
	}
	yield := TimeSlicer()
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		job := w.queue[0]
		w.mu.Unlock()
		yield()
		job()
		w.mu.Lock()
		w.queue = slices.Delete(w.queue, 0, 1)
	}
}

// Future is the result of a job that may still be running.
type Future[T any] struct {
	done  chan struct{}
	value T
}

// Submit adds a job that has a result.
func Submit[T any](w *Worker, job func() T) *Future[T] {
	f := &Future[T]{done: make(chan struct{})}
	w.Do(func() {
		f.value = job()
		close(f.done)
	})
	return f
}

// Ready reports whether Wait would return at once. A nil Future is never ready.
func (f *Future[T]) Ready() bool {
	if f == nil {
		return false
	}
	select {
	case <-f.done:
		return true
	default:
		return false
	}
}

// Wait gives the result.
func (f *Future[T]) Wait() T {
	<-f.done
	return f.value
}
