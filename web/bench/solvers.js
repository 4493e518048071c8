// The solvers against bench/plain.cpp, natively and in Chromium.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { kankan, plainHost, root } from "../tests/harness.js";

const tool = (name) => join(root, ".tools", name);

function boards() {
  const folder = join(root, "bench/boards");
  const fixed = readdirSync(folder)
    .filter((file) => file.endsWith(".in"))
    .map((file) => ({ name: file.slice(0, -3), text: readFileSync(join(folder, file), "utf8") }));
  // Generated boards show whether the tuning holds for the kind, and not only for the files.
  const generated = [
    ["castle", "4", "15", "15"],
    ["castle", "9", "15", "35"],
    ["tail", "25", "20", "10"],
    ["2048-10", "2", "20", "60"],
    ["2048-10", "5", "20", "85"],
  ].map(([kind, seed, size, density]) => ({
    name: `${kind}.gen-${seed}-${density}`,
    text: kankan(["gen", kind.split("-")[0], "--seed", seed, "--size", size, "--density", density]).replace(/^(20 \d) \d+\n/, "$1 1000\n"),
  }));
  return [...fixed, ...generated].map((board) => ({ ...board, kind: board.name.split(".")[0] }));
}

function baseline({ kind, text }) {
  const runs = [1, 2, 3].map(() => spawnSync(tool("plain"), [kind, kind === "2048-10" ? "1" : "300"], { input: text, encoding: "utf8" }));
  return { answer: runs[0].stdout.trim(), time: Math.min(...runs.map((run) => Number.parseFloat(run.stderr))) };
}

async function inChromium(browser, args) {
  const glue = join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "lib/wasm/wasm_exec.js");
  const files = {
    "/index.html": '<script src="go.js"></script>',
    "/go.js": readFileSync(glue),
    "/solvers.wasm": readFileSync(tool("solvers.wasm")),
  };
  const host = await plainHost((path) => files[path]);
  const page = await browser.newPage();
  await page.goto(host.url);
  const lines = await page.evaluate(async (all) => {
    const module = await WebAssembly.compile(await (await fetch("solvers.wasm")).arrayBuffer());
    const printed = [];
    console.log = (line) => printed.push(line);
    for (const one of all) {
      const go = Object.assign(new Go(), { argv: ["solvers", ...one] });
      await go.run(await WebAssembly.instantiate(module, go.importObject));
    }
    return printed;
  }, args);
  await page.close();
  host.close();
  return lines;
}

export async function benchSolvers(browser) {
  const all = boards();
  const args = all.map(({ name, kind, text }) => [name, kind.split("-")[0], kind.endsWith("-10") ? "moves=10" : "", text]);
  const native = execFileSync(tool("solvers"), args.flat(), { encoding: "utf8" }).trim().split("\n");
  const wasm = await inChromium(browser, args);
  const slow = { plain: 0, native: 0, wasm: 0 };
  const ratio = (a, b) => `${(a / b).toFixed(1)}×`;
  const table = {};
  for (const [i, board] of all.entries()) {
    const plain = baseline(board);
    const [here, there] = [native[i].split(" "), wasm[i].split(" ")];
    if (here[1] !== plain.answer || there[1] !== plain.answer) throw new Error(`${board.name}: the answers differ`);
    table[board.name] = {
      "C++ µs": Math.round(plain.time),
      native: ratio(plain.time, here[2]),
      Chromium: ratio(plain.time, there[2]),
      "KB allocated": Math.ceil(here[3] / 1000),
    };
    if (/^2048-10\.(lone|random)/.test(board.name)) {
      slow.plain += plain.time;
      slow.native += Number(here[2]);
      slow.wasm += Number(there[2]);
    }
  }
  table["the six slow boards"] = {
    "C++ µs": Math.round(slow.plain),
    native: ratio(slow.plain, slow.native),
    Chromium: ratio(slow.plain, slow.wasm),
  };
  console.table(table);
}
