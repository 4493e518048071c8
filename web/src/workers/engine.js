// Hosts a Go program in a worker: the page's own for a search, or wasm/worker for the debugger.
import { start } from "../engine.js";

/** @type {Bridge} */
const bridge = { post: (/** @type {string} */ kind, /** @type {Message} */ message) => postMessage([kind, message]) };

addEventListener("message", async ({ data: { module, request, answer } }) => {
  try {
    if (answer) return bridge.answer(answer);
    if (!bridge.run) await start(module, bridge, () => postMessage(["failed", "engine stopped"]));
    bridge.run(request);
  } catch (cause) {
    postMessage(["failed", String(cause)]);
  }
});
addEventListener("messageerror", () => postMessage(["failed", "message refused"]));
