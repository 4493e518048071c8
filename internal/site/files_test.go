package site

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

func TestACompressedFileIsInflatedOnlyForAClientThatNeedsIt(t *testing.T) {
	var stored bytes.Buffer
	w := gzip.NewWriter(&stored)
	_, _ = w.Write([]byte("code"))
	_ = w.Close()
	files := Files(fstest.MapFS{"assets/a.wasm.gz": {Data: stored.Bytes()}})
	tags := map[string]bool{}
	for accepted, encoding := range map[string]string{"br, gzip": "gzip", "gzip; q=0.5": "gzip", "": "", "br": "", "gzip;q=0": ""} {
		request, reply := httptest.NewRequest(http.MethodGet, "/assets/a.wasm", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		files.ServeHTTP(reply, request)
		want, header := "code", reply.Header()
		if encoding != "" {
			want = stored.String()
		}
		if reply.Body.String() != want || header.Get("Content-Encoding") != encoding || header.Get("Content-Type") != "application/wasm" {
			t.Errorf("accepting %q: got %q with %v", accepted, reply.Body, header)
		}
		tags[header.Get("ETag")] = true
	}
	if len(tags) != 2 {
		t.Errorf("want a tag for each encoding, got %v", tags)
	}
}
