// The Go programs of the page, one for each group of problems. A program that has
// been started stays alive with its problems' state. One is awake, and has the document.
import { prefersDark } from "./dress.js";
import { start } from "./engine.js";
import { moduleAt } from "./modules.js";
import { cameWhole } from "./pastes.js";
import { programOf } from "./route.js";
import { act } from "./screen.js";
import { address, setAddress } from "./site.js";
import { taskRunner } from "./tasks.js";

/** Unlike hashchange, popstate also comes between two entries of one address. */
const WINDOW_EVENTS = ["popstate", "storage", "beforeunload", "keydown"];

export class Programs {
  /** @type {Map<Program, Promise<Bridge>>} */
  #started = new Map();
  /** @type {Bridge | undefined} */
  #awake;
  /** Settles once the page has gone to another program, or has given that up. @type {Promise<unknown>} */
  #entering = Promise.resolve();
  #setup;
  #onExit;

  /**
   * @param {Promise<object>} setup what readSetup in wasm/main.go reads
   * @param {() => void} onExit
   */
  constructor(setup, onExit) {
    this.#setup = setup;
    this.#onExit = onExit;
  }

  /**
   * Starts the first program, which shows what the address names by then.
   * @param {Program} program
   */
  async boot(program) {
    this.#awake = await this.#start(program);
    for (const type of WINDOW_EVENTS) addEventListener(type, (event) => this.#awake?.[type](event));
  }

  /**
   * Gives the program that has a problem, which may be asleep, or else the one that is awake.
   * @param {string} [name]
   */
  async reach(name) {
    const program = programOf(name);
    if (program) return this.#start(program);
    // A script that has just changed the address means the board that it names.
    await this.#entering;
    return /** @type {Bridge} */ (this.#awake);
  }

  /** @type {Task} */
  #request = (request, progress, signal) => {
    const entered = this.#enter(request, progress, signal);
    this.#entering = entered.catch(() => {});
    return entered;
  };

  /** @type {Task} */
  #enter = async (request, progress, signal) => {
    const program = /** @type {Program} */ (programOf(request.problem));
    const bridge = await this.#start(program, signal, (bytes) => progress({ done: String(bytes), total: String(program.pageBytes) }));
    signal.throwIfAborted();
    bridge.enter(request);
    return {};
  };

  /**
   * @param {Program} program
   * @param {AbortSignal} [signal]
   * @param {(bytes: number) => void} [progress]
   */
  async #start(program, signal, progress) {
    const [module, setup] = await Promise.all([moduleAt(program.page, signal, progress), this.#setup]);
    const started = this.#started.get(program) ?? this.#run(module, setup);
    this.#started.set(program, started);
    started.catch(() => this.#started.delete(program));
    return started;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {object} setup
   */
  async #run(module, setup) {
    /** @type {Bridge} */
    const bridge = {
      act,
      cameWhole,
      prefersDark,
      address,
      setAddress,
      setup: { ...setup, asleep: Boolean(this.#awake) },
      handover: () => this.#handover(),
      takeOver: () => this.#wake(bridge),
      ...taskRunner((id, done, message) => bridge.hear(id, done, message), { enter: this.#request }),
    };
    await start(module, bridge, this.#onExit);
    return bridge;
  }

  #handover() {
    /** @type {Message} */
    let record = {};
    this.#awake?.tell((/** @type {Message} */ told) => {
      record = told;
    });
    return record;
  }

  /** @param {Bridge} bridge */
  #wake(bridge) {
    this.#awake?.sleep();
    this.#awake = bridge;
    // The new program makes every element anew, so the focus must be carried over to its twin.
    const focused = document.activeElement?.id;
    if (focused) queueMicrotask(() => document.getElementById(focused)?.focus({ preventScroll: true }));
  }
}
