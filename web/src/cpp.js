// Builds and runs the user's C++ for a stress job. internal/runner/cpp/browser says what to do.
import { download } from "./download.js";
import { runJob } from "./jobs.js";
import { converse, spawn } from "./spawn.js";

const RUNNER = "C++";
/** An instrumented run stops itself at its limit if it can, and gets some milliseconds more to say where it was. */
const GRACE = 4000;
/** The compiler waits this many milliseconds for another build before its memory is given back. */
const LINGER = 300_000;
/** What a run that had to be ended would have told. */
const LATE = { code: "70", told: "\x01kankan time 0 0 0\n" };
const NO_MEMORY = /out of memory|allocat/i;

/** @typedef {{reply: Message, program?: WebAssembly.Module}} Answer */

/** Kept between jobs, since it takes seconds to start, and gets faster with use. @type {{worker: Worker, timer: number} | undefined} */
let warm;
/** The compiler's answers in the last job, by request, for when the same code is run again. @type {Map<string, Answer>} */
let remembered = new Map();

const isPlain = (/** @type {Message} */ question) => question.plain === "true";

function dismiss() {
  clearTimeout(warm?.timer);
  warm?.worker.terminate();
  warm = undefined;
}

/**
 * @param {AbortSignal} signal
 * @param {(message: Message) => void} progress
 */
async function startCompiler(signal, progress) {
  const files = ASSETS.cpp.packs;
  const [total, loaded] = [String(files.reduce((sum, file) => sum + file.bytes, 0)), files.map(() => 0)];
  const fetchPack = (/** @type {SiteFile} */ { path, bytes }, /** @type {number} */ i) => {
    const report = (/** @type {number} */ done) => {
      loaded[i] = Math.min(done, bytes);
      progress({ runner: RUNNER, done: String(loaded.reduce((a, b) => a + b)), total });
    };
    return download(path, async (pack) => whole(pack, bytes), { signal, progress: report });
  };
  const packs = await Promise.all(files.map(fetchPack));
  progress({ runner: RUNNER });
  const worker = spawn(ASSETS.cpp.compiler, { type: "module" });
  await converse(worker, { packs }, signal, () => {});
  progress({});
  return worker;
}

/** @type {(pack: Blob, bytes: number) => Blob} */
function whole(pack, bytes) {
  if (pack.size < bytes) throw new Error(`${pack.size} of ${bytes} bytes came`);
  return pack;
}

/** The workers of one job. */
class Bench {
  /** @type {Worker | undefined} */
  #compiler;
  /** @type {Worker | undefined} */
  #runner;
  /** By whether each is plain. @type {Map<boolean, WebAssembly.Module>} */
  #programs = new Map();
  #earlier = remembered;
  #answers = new Map();
  #signal;
  #progress;

  /**
   * @param {AbortSignal} signal
   * @param {(message: Message) => void} progress
   */
  constructor(signal, progress) {
    this.#signal = signal;
    this.#progress = progress;
  }

  /** @param {Message} question */
  async answer(question) {
    try {
      return await (question.kind === "play" ? this.#play(question) : this.#build(question));
    } catch (cause) {
      const broken = cause instanceof Error ? cause.message : String(cause);
      return { broken: broken || "failed", noMemory: String(NO_MEMORY.test(broken)) };
    }
  }

  /** @param {Message} question */
  async #build(question) {
    const key = JSON.stringify(Object.entries(question).sort());
    const answer = this.#earlier.get(key) ?? (await this.#askCompiler(question));
    remembered = this.#answers.set(key, answer);
    if (answer.program) this.#programs.set(isPlain(question), answer.program);
    return answer.reply;
  }

  /** @type {(question: Message) => Promise<Answer>} */
  async #askCompiler(question) {
    let worker = this.#compiler;
    if (!worker && warm) {
      clearTimeout(warm.timer);
      [worker, warm] = [warm.worker, undefined];
    }
    // A worker that fails is ended, and must not be kept.
    this.#compiler = undefined;
    worker ??= await startCompiler(this.#signal, this.#progress);
    const answer = await converse(worker, question, this.#signal, () => {});
    this.#compiler = worker;
    return answer;
  }

  /** @type {(play: Message, mayRetry?: boolean) => Promise<Message>} */
  async #play(play, mayRetry = true) {
    const limit = new AbortController();
    const stop = () => limit.abort();
    const timer = setTimeout(stop, Number(play.milliseconds) + (isPlain(play) ? 0 : GRACE));
    this.#signal.addEventListener("abort", stop);
    try {
      this.#signal.throwIfAborted();
      this.#runner ??= spawn(ASSETS.cpp.runner, { type: "module" });
      return await converse(this.#runner, { program: this.#programs.get(isPlain(play)), play }, limit.signal, () => {});
    } catch (cause) {
      this.#runner = undefined;
      if (limit.signal.aborted) return LATE;
      // A browser may be slow to take back the memory of earlier runs, but does so with their worker.
      if (mayRetry && NO_MEMORY.test(String(cause))) return this.#play(play, false);
      throw cause;
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener("abort", stop);
    }
  }

  close() {
    this.#runner?.terminate();
    if (!this.#compiler) return;
    dismiss();
    warm = { worker: this.#compiler, timer: setTimeout(dismiss, LINGER) };
  }
}

/** @type {Task} */
export async function stressCpp(request, progress, signal) {
  const bench = new Bench(signal, progress);
  try {
    return await runJob(request, progress, signal, (question) => bench.answer(question));
  } finally {
    bench.close();
  }
}
