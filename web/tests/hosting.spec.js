import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, load, test, visit } from "./fixtures.js";
import { distUnder, kankan, plainHost, root, serve, startEdge } from "./harness.js";

const SLOW_BOARD = readFileSync(join(root, "bench/boards/2048-10.random-full.in"), "utf8");

test("the page says that it is loading, and why it cannot", async ({ page, site }) => {
  const held = new Promise((resolve) => page.route("**/engine-*.wasm", resolve));
  await page.goto(site);
  await expect(page.getByText("Loading the engine")).toBeVisible();
  await (await held).fulfill({ status: 404 });
  await expect(page.locator("#failure")).toContainText(/could not load.*HTTP 404/s);
  await expect(page.evaluate(() => window.kankan.ready)).rejects.toThrow("could not load");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("on a plain host under a sub-path, the page picks up an update and works offline", async ({ page }) => {
    let updated = false;
    const files = distUnder("/a/b/");
    const host = await plainHost(async (path) => {
      const body = await files(path);
      if (updated && path.endsWith("index.html"))
        return String(body)
          .replace("<body>", "<body data-release=2>")
          .replace(/release="/, "$&2");
      return updated && path.endsWith("sw.js") ? String(body).replace(/release:"/, 'release:"2') : body;
    });
    await visit(page, `${host.url}a/b/`);
    await page.click("#share");
    await expect.poll(() => host.requests).toContain("/a/b/features.json");
    await expect(page.locator("#preview-link")).toHaveCount(0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    updated = true;
    await page.reload();
    await expect(page.locator("body")).toHaveAttribute("data-release", "2");
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      if (registration.installing || registration.waiting) await changed;
    });
    host.close();
    await page.reload();
    await expect(page.locator("body")).toHaveAttribute("data-release", "2");
    expect(await load(page, "2048", SLOW_BOARD, { moves: 10 })).toMatchObject({ answer: 8192 });
  });
});

test("the Worker build serves the site and whole previews, and never hangs", async ({ page }) => {
  let log = "";
  const edge = startEdge((text) => {
    log += text;
  });
  try {
    const url = (await edge.ready).href;
    const hash = kankan(["link", "2048"], SLOW_BOARD).trim().split("#")[1];
    const image = await fetch(`${url}img/${hash}.png`);
    expect(PNG.sync.read(Buffer.from(await image.arrayBuffer()))).toMatchObject({ width: 1200, height: 630 });
    expect(await (await fetch(`${url}oembed?url=${url}s/${hash}`)).json()).toMatchObject({ type: "rich" });
    expect((await fetch(`${url}s/${hash.slice(0, 40)}`)).status).toBe(400);
    expect((await fetch(`${url}nothing`)).status).toBe(404);
    await page.goto(`${url}s/${hash}`);
    await expect(page.locator("#answer")).toHaveText("4096");
    await page.click("#share");
    await expect(page.locator("#preview-link")).toBeVisible();
    expect(log).not.toContain("hung");
  } finally {
    await edge.dispose();
  }
});

test("no file of the site starts the Worker", async () => {
  const script = 'export default { fetch: () => new Response("started", { status: 418 }) }';
  const edge = startEdge(() => {}, { script, scriptPath: join(root, "wasm/edge/build/stand-in.js") });
  try {
    const url = (await edge.ready).href;
    const files = ["", "?problem=snake", "embed.html", "embed.js", "sw.js", "features.json", "p/snake.html", "p/snake.png"];
    for (const path of files) expect((await fetch(url + path, { redirect: "manual" })).status, path).toBe(200);
    for (const path of ["s/a", "img/a.png", "oembed"]) expect((await fetch(url + path)).status, path).toBe(418);
  } finally {
    await edge.dispose();
  }
});

test("an unpacked release archive serves the whole site from any folder", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "kankan-"));
  const sh = (program, args, options) => execFileSync(program, args, { cwd: folder, encoding: "utf8", ...options });
  const target = sh("go", ["env", "GOOS", "GOARCH"]).trim().replace("\n", "-");
  sh(join(root, "scripts/release"), ["test"], { cwd: root, env: { ...process.env, OUT: folder, TARGETS: target } });
  expect(readdirSync(folder).sort()).toEqual(["SHA256SUMS", `kankan-test-${target}.tar.gz`, "kankan-test-site.zip"]);
  expect(readFileSync(join(folder, "SHA256SUMS"), "utf8")).toMatch(/^([0-9a-f]{64} {2}kankan-\S+\n){2}$/);
  sh("tar", ["xzf", `kankan-test-${target}.tar.gz`]);
  cpSync(join(folder, `kankan-test-${target}/kankan`), join(folder, "kankan"));
  expect(sh("./kankan", ["--version"])).toBe("kankan version test\n");
  cpSync(join(root, "bench/programs/held-out/snake.queue.cpp"), join(folder, "a.cpp"));
  expect(JSON.parse(sh("./kankan", ["debug", "snake", "a.cpp", "--json", "--time", "1s"], { stdio: "pipe" }))).toMatchObject({
    verdict: "passed",
    notes: [],
  });
  const site = await serve(join(folder, "kankan"), folder);
  try {
    await visit(page, site.url);
    expect(await load(page, "2048", SLOW_BOARD, { moves: 10 })).toMatchObject({ answer: 8192 });
    expect(await page.evaluate(() => window.kankan.debug("snake", "cpp", "int main() { no; }"))).toMatchObject({ lines: [1] });
    const python = readdirSync(join(root, "dist/assets")).find((name) => name.startsWith("pyodide"));
    expect((await fetch(`${site.url}assets/${python}/pyodide.js`)).status).toBe(200);
  } finally {
    site.close();
    rmSync(folder, { recursive: true });
  }
});
