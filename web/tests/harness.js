// What the browser tests and the benchmarks share.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = join(root, "bin/kankan");

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

export function kankan(args, input = "") {
  return execFileSync(binary, [...args, "--lang", "en"], { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** A small generated input, of the first size that the problem takes: some want an odd one, or a power of two. */
export function smallInput(id, flags, sizes = [8, 7, 4]) {
  try {
    return kankan(["gen", id, "--size", `${sizes[0]}`, ...flags]);
  } catch (error) {
    if (sizes.length === 1) throw error;
    return smallInput(id, flags, sizes.slice(1));
  }
}

export async function serve(program = binary, cwd = root, port = 0) {
  const child = spawn(program, ["serve", "--addr", `127.0.0.1:${port}`], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const url = await new Promise((resolve, reject) => {
    child.stdout.once("data", (line) => resolve(String(line).trim()));
    child.once("exit", () => reject(new Error("kankan serve ended")));
  });
  return { url, close: () => child.kill() };
}

/**
 * A host that sends no special headers, knows no type for .wasm, and logs what is asked for.
 * `find` gives a body, or {status, headers, body}.
 */
export async function plainHost(find) {
  const types = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const body = await Promise.resolve(find(path)).catch(() => undefined);
    if (body?.status) return response.writeHead(body.status, body.headers).end(body.body);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The Cloudflare Worker from `make edge`, set up as in its wrangler.toml. */
export function startEdge(hearLog, more) {
  const build = join(root, "wasm/edge/build");
  const toml = readFileSync(join(root, "wasm/edge/wrangler.toml"), "utf8");
  const setting = (name) => JSON.parse(toml.match(new RegExp(`^${name} = (.*)`, "m"))[1]);
  return new Miniflare({
    cf: false,
    compatibilityDate: "2026-04-01",
    modules: true,
    modulesRoot: build,
    scriptPath: join(build, "worker.js"),
    modulesRules: [
      { type: "ESModule", include: ["**/*.js"] },
      { type: "CompiledWasm", include: ["**/*.wasm"] },
    ],
    assets: {
      directory: join(build, "site"),
      binding: "ASSETS",
      routerConfig: { has_user_worker: true, static_routing: { user_worker: setting("run_worker_first") } },
      assetConfig: { html_handling: setting("html_handling"), not_found_handling: setting("not_found_handling") },
    },
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", hearLog);
    },
    ...more,
  });
}

export const distUnder = (prefix) => (path) => path.startsWith(prefix) && readFile(join(root, "dist", path.slice(prefix.length)));

const grid = (rows, cols, cell) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cell(row, col)).join(" ")).join("\n");

/** The snake goes round the edge until its timetable ends, eating all along the first row. */
export function longestSnake(side = 100, turns = 100) {
  const apples = Array.from({ length: 99 }, (_, i) => `1 ${i + 2}`);
  const timetable = Array.from({ length: turns }, (_, i) => `${(i + 1) * (side - 1)} D`);
  return [side, apples.length, ...apples, turns, ...timetable].join("\n");
}

export const dustyRoom = (side, seconds) =>
  `${side} ${side} ${seconds}\n${grid(side, side, (row, col) => (col === 0 && (row === 20 || row === 21) ? -1 : (row * 577 + col * 331) % 1001))}`;
