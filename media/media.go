// Package media reads the pictures and sounds that content brings. They come from
// strangers, so Identify checks what a file's header claims before anything is decoded.
package media

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"ringout/sim"
)

// The limits of one file.
const (
	MaxBytes    = 2 << 20
	MaxSide     = 4096    // pixels
	MaxPixels   = 4 << 20 // as in 2048 by 2048
	MaxDuration = 10 * time.Second
)

// Kind is what a file is for.
type Kind string

// The kinds.
const (
	Picture Kind = "picture"
	Sound   Kind = "sound"
)

// Info is what a file's header says of it.
type Info struct {
	sim.Media
	Kind     Kind
	Duration time.Duration
}

var errUnknown = errors.New("a picture must be PNG or JPEG, and a sound WAV or Ogg Vorbis")

type format struct {
	magic, extension string
	kind             Kind
	probe            func(*Info) error
}

func formatOf(data string) (format, error) {
	for _, f := range [...]format{
		{"\x89PNG\r\n\x1a\n", ".png", Picture, probePNG},
		{"\xff\xd8\xff", ".jpg", Picture, probeJPEG},
		{"RIFF", ".wav", Sound, probeWAV},
		{oggMagic, ".ogg", Sound, probeOgg},
	} {
		if strings.HasPrefix(data, f.magic) {
			return f, nil
		}
	}
	return format{}, errUnknown
}

// Identify names a file by its bytes, and holds it to the limits. It decodes nothing.
func Identify(data string) (Info, error) {
	if len(data) > MaxBytes {
		return Info{}, fmt.Errorf("larger than the limit of %d MiB", MaxBytes>>20)
	}
	f, err := formatOf(data)
	if err != nil {
		return Info{}, err
	}
	name := fmt.Sprintf("%x%s", xxh3.HashString128(data).Bytes(), f.extension)
	info := Info{Media: sim.Media{Name: name, Data: data}, Kind: f.kind}
	if err := f.probe(&info); err != nil {
		return Info{}, err
	}
	return info, nil
}

// Verify decodes a file, to find damage past its header.
func (i Info) Verify() (err error) {
	if i.Kind == Picture {
		_, err = DecodePicture(i.Data)
	} else {
		_, err = DecodeSound(i.Data)
	}
	return err
}

// identifyAs is Identify for a decoder, which trusts no caller.
func identifyAs(kind Kind, data string) (Info, error) {
	info, err := Identify(data)
	if err == nil && info.Kind != kind {
		return Info{}, fmt.Errorf("it is a %s, and not a %s", info.Kind, kind)
	}
	return info, err
}
