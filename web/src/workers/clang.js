// Hosts the C++ toolchain, and answers protocol.Compile and protocol.Parse.
import { Directory } from "@bjorn3/browser_wasi_shim";
import { runTool, workspace } from "../cpp/llvm.js";
import { bytesAt, fileOf, inflate, unpack } from "../cpp/pack.js";
import { padVariables } from "../cpp/padding.js";
import { parse } from "../cpp/parse.js";
import { chainStacks } from "../cpp/stacks.js";

const toolchain = new Directory([]);
/** @type {WebAssembly.Module} */
let llvm;

/** @param {Blob[]} packs the compiler, and then its files */
async function load([compiler, ...packs]) {
  const compiling = inflate(compiler).then((bytes) => WebAssembly.compile(bytes));
  const unpacking = Promise.all(packs.map(async (pack) => unpack(await inflate(pack), toolchain)));
  [llvm] = await Promise.all([compiling, unpacking]);
  return {};
}

/** @param {Message} request */
async function compile({ command, file, source = "", link }) {
  const root = workspace(toolchain);
  root.dir.contents.set(file, fileOf(new TextEncoder().encode(source)));
  const { accepted, output, messages } = await runTool(llvm, root, command.split("\n"));
  const reply = { accepted: String(accepted), output, messages };
  if (!accepted || !link) return { reply };
  padVariables(/** @type {Uint8Array} */ (bytesAt(root.dir, "program.o")));
  const linked = await runTool(llvm, root, link.split("\n"));
  if (!linked.accepted) return { reply: { ...reply, messages: linked.messages } };
  const program = await WebAssembly.compile(chainStacks(/** @type {Uint8Array} */ (bytesAt(root.dir, "program.wasm"))));
  return { reply: { ...reply, linked: "true" }, program };
}

/** @param {Message & {packs?: Blob[]}} request */
async function answer(request) {
  if (request.packs) return load(request.packs);
  return request.kind === "parse" ? { reply: { nodes: await parse(toolchain, request.text ?? "") } } : compile(request);
}

addEventListener("message", ({ data }) =>
  answer(data).then(
    (done) => postMessage(["done", done]),
    (cause) => postMessage(["failed", String(cause)]),
  ),
);
