// One run of a user's program. internal/runner/cpp/runtime/wasm/process.c is its other side.
import { OpenFile, PreopenDirectory, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { fileOf } from "./pack.js";
import { Capture, CapturedFile } from "./streams.js";

/** As debug.MaxOutput in Go. */
const MAX_OUTPUT = 64 << 20;
const [KEPT_OUTPUT, KEPT_ERRORS, MOST_MESSAGES] = [2 << 20, 4096, 1000];
/** As in process.h. */
const STACK_BYTES = 256 << 20;
/** How much of each of the browser's stacks the program may fill, by the reckoning of stacks.js. V8's have nearly 1 MB. */
const ROOM = 400_000;
/** With this many full, a program is as deep as a judge's stack allows. */
const MOST_STACKS = STACK_BYTES / ROOM;
/** The exit code of kankan_die. */
const DIED = 70;

/** Promise integration, which gives each promising call a stack of its own. Not every browser has it. */
const { promising, Suspending } =
  /** @type {{promising?: (call: Function) => () => Promise<void>, Suspending?: new (call: Function) => Function}} */ (WebAssembly);

class Flood extends Error {}
class Overflow extends Error {}

/**
 * The runtime's word for what ended a program.
 * @param {unknown} cause
 * @param {number} stackPointer
 */
function deathOf(cause, stackPointer) {
  const text = String(cause);
  if (cause instanceof Flood) return "flood";
  if (cause instanceof Overflow) return "stack";
  if (/call stack size|too much recursion|stack overflow/i.test(text)) return "browser-stack";
  // The stack comes first in the memory, so it wraps round when it overflows.
  if (stackPointer > STACK_BYTES) return "stack";
  if (/by zero|unrepresentable|integer overflow/i.test(text)) return "division";
  if (/unreachable/i.test(text)) return "trap";
  // The system's own calls fail with a RangeError on a wild pointer.
  if (cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError) return "memory";
  throw cause;
}

export class Process {
  /** @type {string[]} */
  #told = [];
  /** @type {any} */
  #exports;
  #stacks = 0;
  #flooded = (/** @type {number} */ total) => {
    if (total > MAX_OUTPUT) throw new Flood();
  };
  #output = new Capture(KEPT_OUTPUT, this.#flooded);
  #filed = new Capture(KEPT_OUTPUT, this.#flooded);
  #errors = new Capture(KEPT_ERRORS, this.#flooded);
  #trace = new Capture(Infinity);

  /**
   * Answers a protocol.Play.
   * @param {WebAssembly.Module} program
   * @param {Message} play
   * @returns {Promise<Message>}
   */
  async run(program, { input = "", settings = "" }) {
    const given = fileOf(new TextEncoder().encode(input));
    const files = { input: given, output: new CapturedFile(this.#filed), trace: new CapturedFile(this.#trace) };
    const streams = [new OpenFile(given), this.#output, this.#errors, new PreopenDirectory("/", new Map(Object.entries(files)))];
    const system = new WASI(["main"], settings.split("\n"), streams, { debug: false });
    const hop = Suspending ? new Suspending((/** @type {number} */ id) => this.#onNewStack(`kankan_hop_${id}`)) : () => {};
    const instance = await WebAssembly.instantiate(program, {
      wasi_snapshot_preview1: system.wasiImport,
      kankan: { hop, tell: this.#hear },
    });
    [system.inst, this.#exports] = [/** @type {any} */ (instance), instance.exports];
    const code = await this.#start();
    // A file is the answer only where nothing was printed. Otherwise it is a log.
    const printed = this.#output.text();
    const output = printed.trim() ? printed : printed + this.#filed.text();
    return { code: String(code), output, errors: this.#errors.text(), told: this.#told.join(""), trace: this.#trace.text() };
  }

  async #start() {
    try {
      this.#exports.kankan_room.value = 2 ** 31 - 1;
      await (promising ? this.#onNewStack("_start") : this.#exports._start());
      return 0;
    } catch (cause) {
      if (cause instanceof WASIProcExit) return cause.code & 0xff;
      this.#tell(deathOf(cause, this.#exports.__stack_pointer.value >>> 0));
      this.#lastWords();
      return DIED;
    }
  }

  /** @param {string} name of an export */
  async #onNewStack(name) {
    if (++this.#stacks > MOST_STACKS) throw new Overflow();
    const room = this.#exports.kankan_room;
    const before = room.value;
    room.value = ROOM;
    // This lets the stack of JavaScript unwind.
    await undefined;
    await promising?.(this.#exports[name])();
    room.value = before;
    this.#stacks--;
  }

  /** Has the runtime say where it was, and write the end of its trace. */
  #lastWords() {
    try {
      this.#exports.__stack_pointer.value = STACK_BYTES;
      this.#exports.kankan_last_words();
    } catch {
      // The program has wrecked the runtime too, which costs only the line.
    }
  }

  /** @type {(word: string, numbers?: bigint[]) => void} */
  #tell(word, numbers = [0n, 0n, 0n]) {
    const line = `\x01kankan ${word} ${numbers.join(" ")}\n`;
    if (this.#told.length < MOST_MESSAGES && !this.#told.includes(line)) this.#told.push(line);
  }

  /** @type {(at: number, length: number, ...numbers: bigint[]) => void} */
  #hear = (at, length, ...numbers) =>
    this.#tell(new TextDecoder().decode(new Uint8Array(this.#exports.memory.buffer, at, length)), numbers);
}
