// Hosts Pyodide, fetched from the site's own origin.
import judgeSource from "./judge.py";

/** As debug.MaxOutput in Go. */
const MAX_OUTPUT = 64 << 20;

/** @type {((code: string, input: string) => string) | undefined} */
let judge;
/** @type {Uint8Array<ArrayBuffer>[]} */
let chunks = [];
let printed = 0;

/** Counts what Pyodide downloads, and mends the MIME type that some hosts get wrong. */
function meterFetch() {
  const plainFetch = fetch;
  let loaded = 0;
  globalThis.fetch = async (resource, options) => {
    const response = await plainFetch(resource, options).catch((cause) => {
      postMessage(["failed", String(cause)]);
      throw cause;
    });
    if (!response.ok) postMessage(["failed", `HTTP ${response.status}`]);
    const meter = new TransformStream({
      transform(chunk, controller) {
        loaded += chunk.length;
        postMessage(["progress", loaded]);
        controller.enqueue(chunk);
      },
    });
    const body = await new Response(response.body?.pipeThrough(meter)).arrayBuffer().catch((cause) => {
      postMessage(["failed", String(cause)]);
      throw cause;
    });
    return new Response(body, { status: response.status, headers: { "content-type": "application/wasm" } });
  };
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} keep
 */
function write(bytes, keep) {
  printed += bytes.length;
  if (printed > MAX_OUTPUT) postMessage(["done", { ending: "flooded", output: "", detail: "", broken: true }]);
  else if (keep) chunks.push(new Uint8Array(bytes));
  return bytes.length;
}

/** @param {string} folder */
async function load(folder) {
  meterFetch();
  const [{ loadPyodide }, runtime] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule: runtime.default });
  pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => write(bytes, true) });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => write(bytes, false) });
  judge = pyodide.runPython(judgeSource, { globals: pyodide.toPy({}) });
}

/**
 * @param {string} code
 * @param {string} input
 */
async function run(code, input) {
  [chunks, printed] = [[], 0];
  let [detail, broken] = ["", false];
  try {
    detail = judge?.(code, input) ?? "";
  } catch (cause) {
    // Recursion through C code can overflow the browser's own stack, which Python does not survive.
    [detail, broken] = [String(cause), true];
  }
  return { ending: detail ? "crashed" : "finished", output: await new Blob(chunks).text(), detail, broken };
}

addEventListener("message", async ({ data: { folder, code, input } }) => {
  try {
    if (folder && !judge) await load(folder);
    postMessage(["done", folder ? true : await run(code, input)]);
  } catch (cause) {
    postMessage(["failed", String(cause)]);
  }
});
