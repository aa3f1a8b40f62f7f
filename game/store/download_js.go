package store

import (
	"ringout/platform"
	"ringout/platform/jscall"
)

const binaryType = "application/octet-stream"

// download hands the browser a file, and says where it went. The browser numbers a name that is taken.
func download(name, mediaType string, data []byte) (place string, err error) {
	return name + ", in your downloads", platform.Download(name, mediaType, []any{jscall.Uint8Array(data)})
}
