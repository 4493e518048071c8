// Starts a Go program.
import "go-runtime";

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
