// The Worker's size, and the time of a request under miniflare, which bounds its CPU time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dustyRoom, kankan, root, startEdge } from "../tests/harness.js";

export async function benchEdge() {
  const program = readFileSync(join(root, "wasm/edge/build/app.wasm"));
  console.log(`Worker: ${(program.length / 1e6).toFixed(1)} MB, ${(gzipSync(program).length / 1e6).toFixed(1)} MB gzip`);
  const hash = (id, text) => kankan(["link", id], text).trim().split("#")[1];
  const small = hash("castle", kankan(["gen", "castle", "--seed", "1", "--size", "8", "--density", "40"]));
  const paths = { page: `s/${small}`, image: `img/${small}.png`, "image, dust 50×50": `img/${hash("dust", dustyRoom(50, 1000))}.png` };
  const edge = startEdge(() => {});
  const table = {};
  for (const [name, path] of Object.entries(paths)) {
    const times = [];
    for (let i = 0; i < 11; i++) {
      const [url, start] = [(await edge.ready) + path, performance.now()];
      await (await fetch(url)).arrayBuffer();
      times.push(performance.now() - start);
    }
    table[name] = { "median ms": Math.round(times.sort((a, b) => a - b)[5]) };
  }
  await edge.dispose();
  console.table(table);
}
