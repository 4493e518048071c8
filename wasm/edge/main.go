//go:build js && wasm

// Command edge is the optional Cloudflare Worker: link previews in front of the static site.
package main

import (
	"io"
	"maps"
	"net/http"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	"github.com/syumai/workers/cloudflare/fetch"

	"kankan/internal/site"
)

func main() {
	handler := site.Handler(http.HandlerFunc(serveAsset))
	workers.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler.ServeHTTP(noEmptyWrites{w}, r) }))
}

// noEmptyWrites drops writes of no bytes. The workers package answers one by
// queueing nothing on the reply's stream, which is then never pulled again: the
// rest is lost, and workerd logs that the code has hung. image/png makes such a
// write four bytes before its end.
type noEmptyWrites struct{ http.ResponseWriter }

func (w noEmptyWrites) Write(data []byte) (int, error) {
	if len(data) == 0 {
		return 0, nil
	}
	return w.ResponseWriter.Write(data)
}

// serveAsset gets only what matched no file, since Cloudflare serves those without the Worker.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	address := *r.URL
	if address.Path == "/" {
		address.Path = "/index.html"
	}
	request, err := fetch.NewRequest(r.Context(), http.MethodGet, address.String(), nil)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	response, err := fetch.NewClient(fetch.WithBinding(cloudflare.GetBinding("ASSETS"))).Do(request, nil)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		http.NotFound(w, r)
		return
	}
	maps.Copy(w.Header(), response.Header)
	w.WriteHeader(response.StatusCode)
	_, _ = io.Copy(w, response.Body)
}
