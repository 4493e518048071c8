// Starting workers, and waiting for their replies.
import { base } from "./site.js";

/**
 * @param {string} path from the site's root
 * @param {WorkerOptions} [options]
 */
export function spawn(path, options) {
  if (origin !== "null") return new Worker(base + path, options);
  // A sandboxed frame has no origin, so it may only start a worker of its own making.
  const loader = URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(base + path)})`], { type: "text/javascript" }));
  return new Worker(loader);
}

/**
 * Sends a request and resolves with the worker's "done". Failing or cancelling ends the worker.
 * @param {Worker} worker
 * @param {unknown} request
 * @param {AbortSignal} signal
 * @param {(kind: string, message: any) => void} hear gets every other message
 * @returns {Promise<any>}
 */
export function converse(worker, request, signal, hear) {
  return new Promise((resolve, reject) => {
    const abort = () => end(signal.reason);
    /** @param {unknown} cause */
    const end = (cause) => {
      signal.removeEventListener("abort", abort);
      worker.terminate();
      reject(cause);
    };
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort);
    worker.onerror = (event) => end(new Error(event.message || "worker"));
    worker.onmessage = ({ data: [kind, message] }) => {
      if (kind === "failed") return end(new Error(message));
      if (kind !== "done") return hear(kind, message);
      signal.removeEventListener("abort", abort);
      resolve(message);
    };
    worker.postMessage(request);
  });
}
