// window.kankan, the page script. docs/page-script.md describes it.

/**
 * @param {Promise<void>} started
 * @param {(problem?: string) => Promise<Bridge>} reach gives the program that has a problem, or else the one that is awake
 */
export function pageScript(started, reach) {
  /** Calls reach their programs in the order that they were made, even where one must wait for a download. */
  let turn = Promise.resolve();
  /** @type {(name: string, ...args: unknown[]) => Promise<any>} */
  const call = (name, ...args) =>
    new Promise((resolve, reject) => {
      /** @type {(failure: string, result: unknown) => void} */
      const reply = (failure, result) => (failure ? reject(new Error(failure)) : resolve(result));
      const send = async () => {
        await started;
        const bridge = await reach(name === "open" || name === "debug" ? String(args[0]) : undefined);
        bridge[name](...args, reply);
      };
      turn = turn.then(send).catch(reject);
    });
  /** @type {(name: string, value: unknown) => number} */
  const whole = (name, value) => {
    if (typeof value !== "number" || Number.isNaN(value) || (Number.isFinite(value) && !Number.isInteger(value))) {
      throw new TypeError(`${name} must be a whole number, not ${String(value)}`);
    }
    return Math.max(-(2 ** 31), Math.min(value, 2 ** 31));
  };
  /** @param {Record<string, unknown>} options */
  const numbers = (options) =>
    Object.fromEntries(Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, whole(name, value)]])));
  const ready = call("frame").then(() => {});
  // The page shows the failure itself, so it is no unhandled one.
  ready.catch(() => {});
  return Object.freeze({
    ready,
    /** @type {(id: string, text: string, options?: Record<string, unknown>) => Promise<{answer: number, output: string, frames: number}>} */
    async load(id, text, options) {
      const { plan = "", ...rest } = options ?? {};
      return call("open", String(id), String(text), String(plan), numbers(rest));
    },
    /** @type {(id: string, language: string, source: string, options?: Record<string, unknown>) => Promise<Record<string, unknown>>} */
    async debug(id, language, source, options) {
      const { input, seed = 1, ...rest } = options ?? {};
      if (typeof source !== "string") throw new TypeError(`source must be the program's text, not ${String(source)}`);
      if (whole("seed", seed) < 0) throw new TypeError(`seed must not be negative, but is ${seed}`);
      return call("debug", String(id), {
        language: String(language),
        source,
        input: input === undefined ? undefined : String(input),
        seed: Math.min(Number(seed), Number.MAX_SAFE_INTEGER),
        options: numbers(rest),
      });
    },
    step: async (delta = 1) => call("step", whole("delta", delta)),
    seek: async (/** @type {number} */ index) => call("seek", whole("index", index)),
    frame: () => call("frame"),
    link: () => call("link"),
  });
}
