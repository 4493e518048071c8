// Runs engine jobs in workers.
import { compile } from "./engine.js";
import { base } from "./site.js";
import { converse, spawn } from "./spawn.js";

/** A finished worker waits this many milliseconds for another job before its memory is given back. */
const LINGER = 20_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let engine;
/** @type {{worker: Worker, timer: number} | undefined} */
let idle;

function dismiss() {
  clearTimeout(idle?.timer);
  idle?.worker.terminate();
  idle = undefined;
}

/**
 * @param {Message} request
 * @param {(message: Message) => void} progress
 * @param {AbortSignal} signal
 * @param {(question: Message) => Promise<Message>} [ask] answers what the job needs from Python
 * @returns {Promise<Message>}
 */
export async function runJob(request, progress, signal, ask) {
  engine ??= compile(base + ASSETS.workerEngine).catch((cause) => {
    engine = undefined;
    throw cause;
  });
  const module = await engine;
  signal.throwIfAborted();
  const worker = idle?.worker ?? spawn(ASSETS.engineWorker);
  clearTimeout(idle?.timer);
  idle = undefined;
  const reply = await converse(worker, { module, request }, signal, async (kind, message) => {
    if (kind === "progress") progress(message);
    else worker.postMessage({ answer: await ask?.(message) });
  });
  dismiss();
  idle = { worker, timer: setTimeout(dismiss, LINGER) };
  worker.onerror = dismiss;
  return reply;
}
