package store

import (
	"encoding/base64"

	"ringout/sim/replay"
)

// BestRun is the replay of a trial's best run, or fs.ErrNotExist.
func (st *Store) BestRun(trial string) ([]byte, error) {
	text, err := st.read(bestRunFile(trial), replay.MaxSize)
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.AppendDecode(nil, text)
}

// SaveBestRun replaces it, wholly or not at all. Local storage holds only text.
func (st *Store) SaveBestRun(trial string, data []byte) error {
	return st.write(bestRunFile(trial), base64.StdEncoding.AppendEncode(nil, data))
}

// ShareBestRun hands it to the browser as a file, and says where that went.
func (st *Store) ShareBestRun(trial string) (place string, err error) {
	data, err := st.BestRun(trial)
	if err != nil {
		return "", err
	}
	return download(trial+replay.Extension, binaryType, data)
}
