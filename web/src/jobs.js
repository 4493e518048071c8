// Runs engine jobs in workers.
import { moduleAt } from "./modules.js";
import { programOf } from "./route.js";
import { scriptPath } from "./site.js";
import { converse, spawn } from "./spawn.js";

/** A finished worker waits this many milliseconds for another job before its memory is given back. */
const LINGER = 20_000;

/** @type {{worker: Worker, module: WebAssembly.Module, timer: number} | undefined} */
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
 * @param {(question: Message) => Promise<Message>} [ask] answers what the job needs from the user's program
 * @returns {Promise<Message>}
 */
export async function runJob(request, progress, signal, ask) {
  const program = programOf(request.problem) ?? ASSETS.programs[0];
  const module = await moduleAt(request.search ? program.page : program.worker, signal);
  signal.throwIfAborted();
  if (idle?.module !== module) dismiss();
  const worker = idle?.worker ?? spawn(scriptPath);
  clearTimeout(idle?.timer);
  idle = undefined;
  const reply = await converse(worker, { module, request }, signal, async (kind, message) => {
    if (kind === "progress") progress(message);
    else worker.postMessage({ answer: await ask?.(message) });
  });
  dismiss();
  idle = { worker, module, timer: setTimeout(dismiss, LINGER) };
  worker.onerror = dismiss;
  return reply;
}
