// What Go asks of the browser. Every task takes and returns strings.
import { Board } from "./board/element.js";
import { dress } from "./dress.js";
import { browse } from "./files.js";
import { runJob } from "./jobs.js";
import { stressPython } from "./python.js";
import { base } from "./site.js";
import { converse, spawn } from "./spawn.js";

const DONE = [""];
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
  if (!copied) throw new Error("refused");
}

/** @type {Record<string, Task>} */
const tasks = {
  engine: runJob,
  python: stressPython,
  wait: ([delay]) => new Promise((resolve) => setTimeout(resolve, Number(delay), DONE)),
  scheme: () => ["", document.documentElement.dataset.theme ?? ""],
  dress([language, theme, title]) {
    dress(language, theme);
    document.title = title;
    return DONE;
  },
  focus([id, from, to]) {
    const target = document.getElementById(id);
    target?.focus();
    if (target instanceof HTMLTextAreaElement) target.setSelectionRange(Number(from), Number(to));
    if (target instanceof HTMLInputElement) target.select();
    return DONE;
  },
  reveal(ids) {
    for (const id of ids) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
    return DONE;
  },
  zoom([way]) {
    for (const board of document.querySelectorAll(".boards k-board")) {
      if (!(board instanceof Board)) continue;
      board.camera.zoomBy(way === "in" ? 1.6 : 1 / 1.6);
      board.redraw();
    }
    return DONE;
  },
  browse([id]) {
    browse(/** @type {HTMLElement} */ (document.getElementById(id)));
    return DONE;
  },
  async copy([text]) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copyBySelection(text);
    }
    return DONE;
  },
  features: async () => ["", String((await (await fetch(`${base}features.json`)).json()).preview)],
  async export(args, progress, signal) {
    const worker = spawn(ASSETS.exportWorker);
    try {
      const request = { args, theme: document.documentElement.dataset.theme };
      const file = await converse(worker, request, signal, (_, message) => progress(message));
      URL.revokeObjectURL(exported);
      exported = URL.createObjectURL(file);
      return ["", exported, String(file.size)];
    } finally {
      worker.terminate();
    }
  },
};

/**
 * @param {(id: number, done: boolean, message: string[]) => void} hear
 */
export function taskRunner(hear) {
  /** @type {Map<number, AbortController>} */
  const running = new Map();
  return {
    /** @type {(id: number, name: string, args: string[]) => void} */
    start(id, name, args) {
      const controller = new AbortController();
      running.set(id, controller);
      // A task begins once Go has returned, and so has rendered what the task may refer to.
      Promise.resolve()
        .then(() => {
          controller.signal.throwIfAborted();
          return tasks[name](args, (message) => hear(id, false, message), controller.signal);
        })
        .catch((cause) => ["failed", String(cause?.message ?? cause)])
        .then((reply) => {
          running.delete(id);
          hear(id, true, reply);
        });
    },
    cancel: (/** @type {number} */ id) => running.get(id)?.abort(),
  };
}
