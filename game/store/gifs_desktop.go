//go:build !js

package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"strconv"
	"time"
)

const gifFolder = "highlights"

// SaveGIF writes a new file, and gives its path. A name that is taken gets a number.
func (st *Store) SaveGIF(made time.Time, data []byte) (string, error) {
	stem := gifFolder + "/" + gifStem(made)
	file, err := st.create(stem + ".gif")
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		file, err = st.create(stem + "_" + strconv.Itoa(n) + ".gif")
	}
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err := cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(file.Name()) // half a GIF is no use
		return "", err
	}
	return file.Name(), nil
}
