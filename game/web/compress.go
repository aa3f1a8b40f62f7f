package web

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/natefinch/atomic"
)

// Brotli's qualities. The quick one takes about a second for the program, and the best a hundred times that.
const (
	QuickQuality = 5
	BestQuality  = brotli.BestCompression
)

const (
	maxCompressed = 128 << 20 // a larger file is sent as it is
	gzipLevel     = 7
	brotliWindow  = 24 // bits: the most that browsers read
)

// encoding is a Content-Encoding.
type encoding string

const (
	identity       encoding = ""
	gzipEncoding   encoding = "gzip"
	brotliEncoding encoding = "br"
)

// chooseEncoding prefers brotli, which browsers offer only over HTTPS and to this machine.
func chooseEncoding(r *http.Request) encoding {
	chosen := identity
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, params, _ := mime.ParseMediaType(offer)
		if weight, err := strconv.ParseFloat(params["q"], 64); err == nil && weight <= 0 {
			continue
		}
		switch encoding(name) {
		case brotliEncoding:
			return brotliEncoding
		case gzipEncoding:
			chosen = gzipEncoding
		}
	}
	return chosen
}

// variant is one file in one encoding.
type variant struct {
	name   string
	coding encoding
}

func variantOf(name string, coding encoding) variant {
	return variant{strings.ToLower(name), coding} // some file systems have many spellings of one name
}

type compressed struct {
	version string
	data    []byte
}

func newBrotli(out io.Writer, quality int) io.WriteCloser {
	return brotli.NewWriterOptions(out, brotli.WriterOptions{Quality: quality, LGWin: brotliWindow})
}

// compress holds the lock while it compresses, so that many requests at once cost what one does.
func (s *Site) compress(v variant, version string, file io.Reader) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if kept := s.compressed[v]; kept.version == version {
		return kept.data, nil
	}
	plain, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	var data []byte
	if v == variantOf("/"+program, brotliEncoding) {
		data = readIfOf(filepath.Join(s.dir, precompressed), plain)
	}
	if data == nil {
		data = compressQuickly(plain, v.coding)
	}
	s.compressed[v] = compressed{version, data}
	return data, nil
}

func compressQuickly(plain []byte, coding encoding) []byte {
	var out bytes.Buffer
	var zip io.WriteCloser
	if coding == brotliEncoding {
		zip = newBrotli(&out, QuickQuality)
	} else {
		zip, _ = gzip.NewWriterLevel(&out, gzipLevel) // fails only for a level that does not exist
	}
	_, _ = zip.Write(plain) // nor can writing to memory fail
	_ = zip.Close()
	return out.Bytes()
}

// Precompress puts the program's best compression beside it, so that a site's first visitor gets that.
func Precompress(ctx context.Context, dir string) error {
	plain, err := os.ReadFile(filepath.Join(dir, program))
	if err != nil {
		return err
	}
	data, err := compressUntil(ctx, plain, BestQuality)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, precompressed), data, 0o644)
}

// Shrink compresses the program at a higher quality than a visitor could wait for, unless it is
// precompressed, and serves that from then on. Requests go on meanwhile. The result is kept in the
// folder cache, unless that is empty, for the next start. It gives the new size even if only that fails.
func (s *Site) Shrink(ctx context.Context, quality int, cache string) (size int, err error) {
	const name = "/" + program
	file, info, err := s.open(name)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", program, err)
	}
	plain, err := io.ReadAll(file)
	file.Close()
	if err != nil {
		return 0, err
	}

	data := readIfOf(filepath.Join(s.dir, precompressed), plain)
	stored := filepath.Join(cache, fmt.Sprintf("%s.%d.br", program, quality))
	if data == nil && cache != "" {
		data = readIfOf(stored, plain)
	}
	fresh := data == nil
	if fresh {
		if data, err = compressUntil(ctx, plain, quality); err != nil {
			return 0, err
		}
	}
	s.mu.Lock()
	s.compressed[variantOf(name, brotliEncoding)] = compressed{versionOf(info), data}
	s.mu.Unlock()
	if !fresh || cache == "" {
		return len(data), nil
	}
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return len(data), err
	}
	return len(data), atomic.WriteFile(stored, bytes.NewReader(data))
}

// readIfOf reads a compressed file, or gives nil unless it unpacks to plain.
func readIfOf(path string, plain []byte) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	unpacked, err := io.ReadAll(io.LimitReader(brotli.NewReader(bytes.NewReader(data)), int64(len(plain))+1))
	if err != nil || !bytes.Equal(unpacked, plain) {
		return nil
	}
	return data
}

// compressUntil works in chunks, so that it can be stopped.
func compressUntil(ctx context.Context, plain []byte, quality int) ([]byte, error) {
	const chunkSize = 1 << 20
	var out bytes.Buffer
	zip := newBrotli(&out, quality)
	for chunk := range slices.Chunk(plain, chunkSize) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if _, err := zip.Write(chunk); err != nil {
			return nil, err
		}
	}
	err := zip.Close()
	return out.Bytes(), err
}
