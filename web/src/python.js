// Runs the user's Python for a stress job, in a worker that a time-out or cancel ends.
import { runJob } from "./jobs.js";
import { base } from "./site.js";
import { converse, spawn } from "./spawn.js";

/** Kept between runs, since Python takes seconds to start. @type {Worker | undefined} */
let warm;

/** @type {Task} */
export async function stressPython({ code, ...request }, progress, signal) {
  /** @param {(kind: string, loaded: number) => void} hear */
  const take = async (hear) => {
    const worker = warm ?? spawn(ASSETS.pythonWorker, { type: "module" });
    warm = undefined;
    await converse(worker, { folder: base + ASSETS.pyodide }, signal, hear);
    return worker;
  };
  warm = await take((_, loaded) => progress({ done: String(loaded), total: String(ASSETS.pyodideBytes), fetching: "true" }));

  return runJob(
    request,
    progress,
    signal,
    /** @returns {Promise<Message>} */ async ({ input, milliseconds }) => {
      const limit = new AbortController();
      const stop = () => limit.abort();
      let timer = 0;
      try {
        const worker = await take(() => {});
        signal.addEventListener("abort", stop);
        timer = setTimeout(stop, Number(milliseconds));
        const { ending, output, detail, broken } = await converse(worker, { code, input }, limit.signal, () => {});
        if (broken) worker.terminate();
        else warm = worker;
        return { ending, output, detail };
      } catch (cause) {
        return limit.signal.aborted ? { ending: "timeout" } : { broken: String(cause) };
      } finally {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
      }
    },
  );
}
