// The Cloudflare Worker. Cloudflare serves the files without it, and it answers the preview routes.
import "./wasm_exec.js";
import program from "./app.wasm";

/** @typedef {(method: string, url: string) => {status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>} | null | undefined} Answer */

/** One program serves all the requests of an isolate, since starting it costs more than most replies. @type {Answer | undefined} */
let answer;

function start() {
  const go = new Go();
  go.run(new WebAssembly.Instance(program, go.importObject));
  return /** @type {Answer} */ (Reflect.get(globalThis, "kankanAnswer"));
}

export default {
  /** @type {(request: Request, env: {ASSETS: {fetch(request: Request): Promise<Response>}}) => Promise<Response>} */
  async fetch(request, env) {
    const ask = answer ?? start();
    // A program that fails gives nothing back, and is not used again.
    answer = undefined;
    const reply = ask(request.method, request.url);
    if (reply === undefined) return new Response("The preview failed.", { status: 500 });
    answer = ask;
    return reply ? new Response(reply.body, reply) : env.ASSETS.fetch(request);
  },
};
