package store

import "time"

// SaveGIF hands a file to the browser, and says where it went.
func (*Store) SaveGIF(made time.Time, data []byte) (string, error) {
	return download(gifStem(made)+".gif", "image/gif", data)
}
