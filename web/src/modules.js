// The compiled Go programs, each fetched when it is first needed.
import { download } from "./download.js";
import { sharedModule } from "./frame.js";
import { base, embedded } from "./site.js";

/** @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/**
 * Compiles from bytes, since streaming refuses a host that sends the wrong MIME type.
 * @param {Blob} file
 */
const compile = async (file) => WebAssembly.compile(await file.arrayBuffer());

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [progress]
 */
export async function moduleAt(path, signal, progress) {
  // Other boards of a post may be waiting for an embed's download, so nothing cancels that.
  const obtain = () => download(path, compile, { progress, signal: embedded ? undefined : signal });
  const module = compiled.get(path) ?? (await (embedded ? sharedModule(base + path, obtain) : obtain()));
  compiled.set(path, module);
  return module;
}
