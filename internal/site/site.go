// Package site is the http.Handler behind `kankan serve`: the static files, and link previews for chat apps.
package site

import (
	"net/http"

	"kankan/internal/preview"
)

// Handler serves the preview routes, and passes every other request to files.
func Handler(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		address := *r.URL
		address.Scheme, address.Host = scheme(r), r.Host
		reply := preview.Answer(r.Method, &address)
		if reply == nil {
			files.ServeHTTP(w, r)
			return
		}
		for name, value := range reply.Header {
			w.Header().Set(name, value)
		}
		w.WriteHeader(reply.Status)
		_, _ = w.Write(reply.Body)
	})
}

// scheme is the visitor's, also from behind a proxy.
func scheme(r *http.Request) string {
	if r.TLS != nil || r.URL.Scheme == "https" || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https"
	}
	return "http"
}
