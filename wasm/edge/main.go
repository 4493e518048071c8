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
	workers.Serve(site.Handler(http.HandlerFunc(serveAsset)))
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
