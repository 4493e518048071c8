// Hosts Pyodide, fetched from the site's own origin. The Python side is the command's own.
import crashes from "../../../internal/runner/python/kankan/crashes.py";
import effects from "../../../internal/runner/python/kankan/effects.py";
import fresh from "../../../internal/runner/python/kankan/fresh.py";
import habits from "../../../internal/runner/python/kankan/habits.py";
import instrument from "../../../internal/runner/python/kankan/instrument.py";
import judge from "../../../internal/runner/python/kankan/judge.py";
import page from "../../../internal/runner/python/kankan/page.py";
import pristine from "../../../internal/runner/python/kankan/pristine.py";
import program from "../../../internal/runner/python/kankan/program.py";
import shapes from "../../../internal/runner/python/kankan/shapes.py";
import streams from "../../../internal/runner/python/kankan/streams.py";
import tracer from "../../../internal/runner/python/kankan/tracer.py";

const HARNESS = { crashes, effects, fresh, habits, instrument, judge, page, pristine, program, shapes, streams, tracer };
/** As debug.MaxOutput in Go. */
const MAX_OUTPUT = 64 << 20;
/** Of a long output, this much of the start and of the end is kept. */
const KEPT = 2 << 20;
const SIGINT = 2;
/** Python asks for signals so often that reading the clock each time would slow it. */
const POLLS_A_READING = 64;

/** @typedef {{ending: string, detail: string, lines: string, trace: string, remarks: string, filed: string, spent: boolean}} Reply */
/** @typedef {Reply & {destroy(): void}} Proxied */
/** @typedef {{check(code: string): Proxied, run(input: string, seconds: number, watch: boolean): Proxied, clean_up(): boolean}} Judge */

/** @type {Judge | undefined} */
let python;
let output = newOutput();
let deadline = Infinity;
let polls = 0;
let answered = false;

function newOutput() {
  return { start: /** @type {Uint8Array[]} */ ([]), end: /** @type {Uint8Array[]} */ ([]), kept: 0, endBytes: 0, printed: 0 };
}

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

/** Stands in for the shared buffer through which another thread would signal Python, and needs none. */
const alarm = {
  get 0() {
    if (--polls > 0) return 0;
    // At even intervals, every signal might fall inside the same try of a loop.
    polls = Math.random() * POLLS_A_READING;
    return performance.now() > deadline ? SIGINT : 0;
  },
  set 0(_) {},
};

/** @param {Uint8Array} bytes */
function keep(bytes) {
  if (output.kept < KEPT) {
    output.start.push(bytes);
    output.kept += bytes.length;
    return;
  }
  output.end.push(bytes);
  output.endBytes += bytes.length;
  while (output.endBytes - output.end[0].length > KEPT) output.endBytes -= output.end.shift()?.length ?? 0;
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isOutput
 */
function write(bytes, isOutput) {
  output.printed += bytes.length;
  // A flood is stopped as a time-out is, which spares Python a restart. One that goes on regardless ends it.
  if (output.printed > 2 * MAX_OUTPUT) answer({ spent: true }, "");
  else if (output.printed > MAX_OUTPUT) deadline = deadline === Infinity ? deadline : 0;
  else if (isOutput) keep(new Uint8Array(bytes));
  return bytes.length;
}

function printedText() {
  const decoder = new TextDecoder();
  return [...output.start, ...output.end].map((bytes) => decoder.decode(bytes, { stream: true })).join("");
}

/**
 * Only the first answer to a request counts, since Python may run on after it.
 * @param {Partial<Reply>} reply
 * @param {string} text what the program printed
 */
function answer({ ending, detail = "", lines = "", trace = "", remarks = "", filed = "", spent = false }, text) {
  if (answered) return;
  answered = true;
  if (output.printed > MAX_OUTPUT) [ending, text, filed] = ["flooded", "", ""];
  postMessage(["done", { ending, output: filed && !text.trim() ? filed : text, detail, broken: spent, lines, trace, remarks }]);
}

/** @param {string} folder */
async function load(folder) {
  meterFetch();
  const [{ loadPyodide }, runtime] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule: runtime.default, env: { PYTHONHASHSEED: "0" } });
  pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => write(bytes, true) });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => write(bytes, false) });
  pyodide.setInterruptBuffer(alarm);
  pyodide.FS.mkdir("kankan");
  for (const [name, source] of Object.entries(HARNESS)) pyodide.FS.writeFile(`kankan/${name}.py`, source);
  python = pyodide.pyimport("kankan.page").Page((/** @type {Reply} */ reply) => answer(reply, printedText()));
}

/**
 * Copies a reply out of Python, which may not live to be asked later.
 * @param {Proxied} proxy
 * @returns {Reply}
 */
function take(proxy) {
  const { ending, detail, lines, trace, remarks, filed, spent } = proxy;
  proxy.destroy();
  return { ending, detail, lines, trace, remarks, filed, spent };
}

/**
 * Recursion through C code can overflow the browser's own stack, which Python does not survive.
 * A judge might have run the program well, so it gets a remark. Python's last words name the line.
 * @param {unknown} cause
 * @returns {Partial<Reply>}
 */
function fatal(cause) {
  const lines = /File "solution\.py", line (\d+) in /.exec(printedText())?.[1] ?? "";
  const overflowed = /call stack size|too much recursion/.test(String(cause));
  return { ending: "crashed", detail: String(cause), lines, remarks: overflowed ? `browser-stack ${lines || 0}` : "", spent: true };
}

/**
 * Says whether Python is fresh again. Freeing a long linked list may end it, through no fault of the run.
 * @param {Judge} judge
 */
function cleanUp(judge) {
  try {
    return judge.clean_up();
  } catch {
    return false;
  }
}

/**
 * @param {Judge} judge
 * @param {{code: string, input: string, check?: boolean, milliseconds?: number | string, side?: number | string}} request
 */
function serve(judge, { code, input, check, milliseconds, side }) {
  [output, answered] = [newOutput(), false];
  try {
    const checked = take(judge.check(code));
    if (check || checked.ending !== "finished") return answer(checked, "");
    const limit = Number(milliseconds) || Infinity;
    deadline = performance.now() + limit;
    const reply = take(judge.run(input, limit / 1000, Number(side) > 0));
    deadline = Infinity;
    const before = printedText();
    const isFresh = cleanUp(judge);
    answer({ ...reply, spent: !isFresh }, isFresh ? printedText() : before);
  } catch (cause) {
    answer(fatal(cause), "");
  }
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.folder && !python) await load(data.folder);
    if (data.folder) postMessage(["done", true]);
    else if (python) serve(python, data);
  } catch (cause) {
    postMessage(["failed", String(cause)]);
  }
});
