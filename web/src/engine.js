// Fetches and starts a Go program.
import "go-runtime";

/**
 * Compiles from bytes, since streaming refuses a host that sends the wrong MIME type.
 * @param {string} url
 */
export async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Returns once the program has added its functions to the bridge.
 * @param {WebAssembly.Module} module
 * @param {Bridge} bridge
 * @param {() => void} onExit the programs never end, unless they fail
 */
export async function start(module, bridge, onExit) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(globalThis, { kankanBridge: Object.assign(bridge, { memory: instance.exports.mem }) });
  go.run(instance).then(onExit, onExit);
}
