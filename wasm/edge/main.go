//go:build js && wasm

// Command edge is the optional Cloudflare Worker's program. worker.js asks it for link previews.
package main

import (
	"net/url"
	"syscall/js"

	"kankan/internal/preview"
)

func main() {
	js.Global().Set("kankanAnswer", js.FuncOf(func(_ js.Value, args []js.Value) any { return answer(args[0].String(), args[1].String()) }))
	select {}
}

// answer returns null for an address that is none of its routes.
func answer(method, address string) any {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil
	}
	reply := preview.Answer(method, parsed)
	if reply == nil {
		return nil
	}
	headers := map[string]any{"X-Content-Type-Options": "nosniff", "Access-Control-Allow-Origin": "*"}
	for name, value := range reply.Header {
		headers[name] = value
	}
	body := js.Global().Get("Uint8Array").New(len(reply.Body))
	js.CopyBytesToJS(body, reply.Body)
	return map[string]any{"status": reply.Status, "headers": headers, "body": body}
}
