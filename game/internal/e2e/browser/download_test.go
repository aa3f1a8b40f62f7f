//go:build e2e

package browser_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"ringout/game/internal/e2e/browser"
	"ringout/game/web"
)

// downloadSize is all of the build's files, as they are sent to a browser that accepts an encoding.
func downloadSize(t testing.TB, site http.Handler, encoding string) (total int) {
	files, err := os.ReadDir(browser.Build(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		r, w := httptest.NewRequest(http.MethodGet, "/"+file.Name(), nil), httptest.NewRecorder()
		r.Header.Set("Accept-Encoding", encoding)
		if site.ServeHTTP(w, r); w.Code != http.StatusOK {
			t.Fatalf("%s gives %d", file.Name(), w.Code)
		}
		total += w.Body.Len()
	}
	return total
}

// The best compression takes too long for every run, and is BenchmarkDownload's.
func TestTheFirstDownloadIsAtMostSixMegabytes(t *testing.T) {
	const limit = 6_000_000
	total := downloadSize(t, browser.Handler(t), "br")
	if t.Logf("%d bytes", total); total < 1e6 || total > limit {
		t.Errorf("the download is %d bytes", total)
	}
}

func BenchmarkDownload(b *testing.B) {
	const megabyte = 1e6
	site, err := web.Open(browser.Build(b))
	if err != nil {
		b.Fatal(err)
	}
	size := func(encoding string) float64 { return float64(downloadSize(b, site, encoding)) / megabyte }
	plain, gzipped, quick := size("identity"), size("gzip"), size("br")
	for b.Loop() {
		if _, err := site.Shrink(b.Context(), web.BestQuality, ""); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(plain, "plain-MB")
	b.ReportMetric(gzipped, "gzip-MB")
	b.ReportMetric(quick, "quick-MB")
	b.ReportMetric(size("br"), "best-MB")
}
