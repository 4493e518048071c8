// window.kankan, the page script. docs/page-script.md describes it.

/**
 * @param {Promise<Bridge>} started
 */
export function pageScript(started) {
  /** @type {(name: string, ...args: unknown[]) => Promise<any>} */
  const call = async (name, ...args) => {
    const bridge = await started;
    return new Promise((resolve, reject) => {
      /** @type {(failure: string, result: unknown) => void} */
      const reply = (failure, result) => (failure ? reject(new Error(failure)) : resolve(result));
      bridge[name](...args, reply);
    });
  };
  /** @type {(name: string, value: unknown) => number} */
  const whole = (name, value) => {
    if (typeof value !== "number" || Number.isNaN(value) || (Number.isFinite(value) && !Number.isInteger(value))) {
      throw new TypeError(`${name} must be a whole number, not ${String(value)}`);
    }
    return Math.max(-(2 ** 31), Math.min(value, 2 ** 31));
  };
  const ready = call("frame").then(() => {});
  // The page shows the failure itself, so it is no unhandled one.
  ready.catch(() => {});
  return Object.freeze({
    ready,
    /** @type {(id: string, text: string, options?: Record<string, unknown>) => Promise<{answer: number, frames: number}>} */
    async load(id, text, options) {
      const { plan = "", ...rest } = options ?? {};
      const given = Object.entries(rest).filter(([, value]) => value !== undefined);
      return call(
        "open",
        String(id),
        String(text),
        String(plan),
        Object.fromEntries(given.map(([name, value]) => [name, whole(name, value)])),
      );
    },
    step: async (delta = 1) => call("step", whole("delta", delta)),
    seek: async (/** @type {number} */ index) => call("seek", whole("index", index)),
    frame: () => call("frame"),
    link: () => call("link"),
  });
}
