// Runs the page's compiler for the site's builder: node prebuild.js COMPILER-PACK OUT-FOLDER PACK... < commands.json
// Each command writes to /built, which ends up in OUT-FOLDER.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Directory } from "@bjorn3/browser_wasi_shim";
import { runTool, workspace } from "../src/cpp/llvm.js";
import { inflate, unpack } from "../src/cpp/pack.js";

const [compiler, out, ...packs] = process.argv.slice(2);
const read = (path) => inflate(new Blob([readFileSync(path)]));
const built = new Directory([]);
const toolchain = new Directory([["built", built]]);
for (const pack of packs) unpack(await read(pack), toolchain);
const llvm = await WebAssembly.compile(await read(compiler));
for (const command of JSON.parse(readFileSync(0, "utf8"))) {
  const { accepted, messages } = await runTool(llvm, workspace(toolchain), command);
  if (!accepted) throw new Error(`${command.join(" ")}\n${messages}`);
}
for (const [name, file] of built.contents) writeFileSync(join(out, name), file.data);
// The engine would first finish optimising the compiler, which nobody needs now.
process.exit();
