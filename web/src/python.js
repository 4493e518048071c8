// Runs the user's Python for a stress job, in a worker that a time-out or cancel ends.
import { runJob } from "./jobs.js";
import { base } from "./site.js";
import { converse, spawn } from "./spawn.js";

/** A run stops itself at its limit if it can, and gets some milliseconds more to say where it was. A trace takes longer to hand over. */
const [GRACE, TRACE_GRACE] = [1000, 5000];

/** Kept between runs, since Python takes seconds to start. @type {Worker | undefined} */
let warm;

/** @param {Worker} worker */
function release(worker) {
  warm?.terminate();
  warm = worker;
}

/**
 * Gives a worker in which Python has started, for the caller's use alone.
 * @param {AbortSignal} signal
 * @param {(message: Message) => void} progress
 */
async function take(signal, progress) {
  const ready = warm;
  warm = undefined;
  if (ready) return ready;
  const worker = spawn(ASSETS.pythonWorker, { type: "module" });
  progress({ runner: "Python" });
  await converse(worker, { folder: base + ASSETS.pyodide }, signal, (_, loaded) =>
    progress({ runner: "Python", done: String(loaded), total: String(loaded < ASSETS.pyodideBytes ? ASSETS.pyodideBytes : 0) }),
  );
  progress({});
  return worker;
}

/**
 * Answers a protocol.Trial.
 * @param {string} code
 * @param {Message} trial
 * @param {AbortSignal} signal
 * @returns {Promise<Message>}
 */
async function play(code, trial, signal) {
  const [milliseconds, side] = [Number(trial.milliseconds), Number(trial.side)];
  const request = trial.check === "true" ? { code, check: true } : { code, input: trial.input ?? "", milliseconds, side };
  const limit = new AbortController();
  const stop = () => limit.abort();
  let timer = 0;
  try {
    const worker = await take(signal, () => {});
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    timer = setTimeout(stop, milliseconds + (side > 0 ? TRACE_GRACE : GRACE));
    const { broken, ...reply } = await converse(worker, request, limit.signal, () => {});
    if (broken) worker.terminate();
    else release(worker);
    return Object.fromEntries(Object.entries(reply).map(([name, value]) => [name, String(value ?? "")]));
  } catch (cause) {
    return limit.signal.aborted ? { ending: "timeout" } : { broken: String(cause) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** @type {Task} */
export async function stressPython(request, progress, signal) {
  release(await take(signal, progress));
  let code = "";
  return runJob(request, progress, signal, (trial) => {
    code = trial.code ?? code;
    return play(code, trial, signal);
  });
}
