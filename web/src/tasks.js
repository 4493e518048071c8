// Carries out the requests of internal/protocol.
import { openBackup, saveBackup } from "./backup.js";
import { stressCpp } from "./cpp.js";
import { runJob } from "./jobs.js";
import { saveOffline } from "./offline.js";
import { stressPython } from "./python.js";
import { checkRelease } from "./release.js";
import { base } from "./site.js";
import { converse, spawn } from "./spawn.js";

/** How a missing file or worker is reported. */
const GONE = /HTTP 404|^worker$|\(worker\)/;
/** The file of the last export, which the next one frees. */
let exported = "";

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "spoken", readOnly: true });
  (document.querySelector("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** By kind of request. Any other kind is a job for the engine's worker. @type {Record<string, Task>} */
const tasks = {
  stress: (request, ...rest) => (request.language === "cpp" ? stressCpp : stressPython)(request, ...rest),
  offline: saveOffline,
  backup: saveBackup,
  restore: openBackup,
  wait: ({ milliseconds }) => new Promise((resolve) => setTimeout(resolve, Number(milliseconds), {})),
  async copy({ text = "" }) {
    try {
      await navigator.clipboard.writeText(text);
      return { refused: "false" };
    } catch {
      return { refused: String(!copyBySelection(text)) };
    }
  },
  features: async () => ({ previews: String((await (await fetch(`${base}features.json`)).json()).preview) }),
  async export(request, progress, signal) {
    const worker = spawn(ASSETS.exportWorker);
    try {
      const themed = { ...request, theme: document.documentElement.dataset.theme };
      const file = await converse(worker, themed, signal, (_, message) => progress(message));
      URL.revokeObjectURL(exported);
      exported = URL.createObjectURL(file);
      return { url: exported, bytes: String(file.size) };
    } finally {
      worker.terminate();
    }
  },
};

/**
 * @param {(id: number, done: boolean, message: Message) => void} hear
 * @param {Record<string, Task>} more further kinds
 */
export function taskRunner(hear, more) {
  /** @type {Map<number, AbortController>} */
  const running = new Map();
  return {
    /** @type {(id: number, request: Message) => void} */
    start(id, request) {
      const controller = new AbortController();
      running.set(id, controller);
      // Go must have returned before it hears anything.
      Promise.resolve()
        .then(() => {
          controller.signal.throwIfAborted();
          return (more[request.kind] ?? tasks[request.kind] ?? runJob)(request, (message) => hear(id, false, message), controller.signal);
        })
        .catch((cause) => ({ broken: String(cause?.message || cause) }))
        .then((reply) => {
          running.delete(id);
          // A file of this release may be gone from the host.
          if (!controller.signal.aborted && Object.values(reply).some((text) => GONE.test(text))) checkRelease();
          hear(id, true, reply);
        });
    },
    cancel: (/** @type {number} */ id) => running.get(id)?.abort(),
  };
}
