// Runs Clang and its linker, which are one WASI program, over files in memory.
import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Capture, growFilesByDoubling } from "./streams.js";

growFilesByDoubling();

const KEPT_MESSAGES = 1 << 16;

/**
 * A root that has the toolchain, and room for one command's files.
 * @param {Directory} toolchain
 */
export const workspace = (toolchain) => new PreopenDirectory("/", new Map([...toolchain.contents, ["tmp", new Directory([])]]));

/**
 * @param {WebAssembly.Module} llvm
 * @param {PreopenDirectory} root
 * @param {string[]} command
 */
export async function runTool(llvm, root, command) {
  const [output, messages] = [new Capture(Infinity), new Capture(KEPT_MESSAGES)];
  const system = new WASI(["llvm", ...command], [], [new OpenFile(new File([])), output, messages, root], { debug: false });
  const instance = await WebAssembly.instantiate(llvm, { wasi_snapshot_preview1: system.wasiImport });
  try {
    return { accepted: system.start(/** @type {any} */ (instance)) === 0, output: output.text(), messages: messages.text() };
  } catch (cause) {
    // LLVM says that it is out of memory, and then traps.
    throw /out of memory|bad_alloc|Allocation failed/.test(messages.text()) ? new RangeError("the compiler is out of memory") : cause;
  }
}
