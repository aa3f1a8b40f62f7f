package scenes

import "ringout/scenes/screen"

// savable is a pointer to something that is stored.
type savable[T any] interface {
	Clone() T
	Equal(*T) bool
}

// saver saves a value when it differs from the last that it saw, so no
// screen has to say that it has changed it.
type saver[T any] struct {
	now    savable[T]
	save   func(T) error // nil where nothing is stored
	worker *screen.Worker
	last   T
	saving *screen.Future[error] // nil unless last is on its way
	failed bool                  // to save last
}

// saveChanges gives the error of a save that has ended. It does not repeat a failure in every frame:
// it waits for a change, or for the final call, which returns once all is stored.
func (s *saver[T]) saveChanges(final bool) error {
	if err := s.finish(final); err != nil && !final {
		return err
	}
	retry := final && s.failed
	if s.save == nil || s.saving != nil || !retry && s.now.Equal(&s.last) {
		return nil
	}
	s.last = s.now.Clone()
	value := s.now.Clone()
	s.saving = screen.Submit(s.worker, func() error { return s.save(value) })
	return s.finish(final)
}

func (s *saver[T]) finish(wait bool) error {
	if s.saving == nil || !wait && !s.saving.Ready() {
		return nil
	}
	err := s.saving.Wait()
	s.saving, s.failed = nil, err != nil
	return err
}
