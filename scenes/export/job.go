package export

import (
	"bytes"
	"image"

	"ringout/render/gifenc"
	"ringout/scenes/screen"
)

// job encodes and saves on a goroutine of its own. Two buffers go round between it and
// the screen, which never waits for one.
type job struct {
	free   chan *image.RGBA
	frames chan frame
	done   chan outcome
}

type frame struct {
	pixels *image.RGBA
	last   bool
}

type outcome struct {
	place string
	err   error
}

func startJob(save func([]byte) (string, error)) *job {
	const buffers = 2
	j := &job{make(chan *image.RGBA, buffers), make(chan frame, buffers), make(chan outcome, 1)}
	for range buffers {
		j.free <- image.NewRGBA(size)
	}
	go j.run(save)
	return j
}

func (j *job) run(save func([]byte) (string, error)) {
	encoder := gifenc.Encoder{Yield: screen.TimeSlicer()}
	for f := range j.frames {
		if !f.last {
			encoder.Add(f.pixels, frameDelay)
			j.free <- f.pixels
			continue
		}
		encoder.Add(f.pixels, lastDelay)
		var file bytes.Buffer
		o := outcome{err: encoder.Encode(&file)}
		if o.err == nil {
			o.place, o.err = save(file.Bytes())
		}
		j.done <- o
	}
}

// spare is a buffer to draw the next picture into, or nil while the encoder has both.
func (j *job) spare() *image.RGBA {
	select {
	case pixels := <-j.free:
		return pixels
	default:
		return nil
	}
}

func (j *job) add(pixels *image.RGBA, last bool) { j.frames <- frame{pixels, last} }

// poll gives the outcome, once.
func (j *job) poll() *outcome {
	select {
	case o := <-j.done:
		return &o
	default:
		return nil
	}
}

// close ends the goroutine, once it has done with what it was given.
func (j *job) close() { close(j.frames) }
