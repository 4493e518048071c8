// `make test-browsers`: load, step, link, embed and debug in Firefox ESR and WebKitGTK.
// Playwright drives only its own builds of those, so the checks run in a page that reports back.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { distUnder, kankan, plainHost, root } from "./harness.js";

const SLOW_BOARD = readFileSync(join(root, "bench/boards/2048-10.random-full.in"), "utf8");
const WRONG_CPP = readFileSync(join(root, "bench/programs/held-out/snake.queue.cpp"), "utf8").replace("(dir + 3)", "(dir + 1)");
const MISTAKEN = readFileSync(join(root, "internal/hash/testdata/v3.txt"), "utf8").match(/v3\S+/)[0];
const CASTLE = "3 4 2\n1 0 0 1\n0 0 1 0\n0 1 0 1\n";

/** Runs in the browser, on the site's origin. The embed comes from a second one. */
async function checks({ slow, castle, cpp, mistaken, otherOrigin }) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
    return find();
  };
  const open = async (src) => {
    const frame = Object.assign(document.createElement("iframe"), { src, width: 1000, height: 700 });
    document.body.replaceChildren(frame);
    await (await until(() => frame.contentWindow.kankan)).ready;
    return frame.contentWindow;
  };
  const page = await open("/k/p/snake.html");
  const debug = async (source) => {
    const { verdict, step, lines } = await page.kankan.debug("snake", "cpp", source);
    return [verdict, step?.phase, lines[0]].join();
  };
  const debugged = [await debug(cpp), await debug("int f(int n) { return f(n + 1) * f(n + 2); }\nint main() { return f(0); }")];
  page.document.getElementById("picker").click();
  await until(() => page.document.querySelector("k-thumbnail canvas"));
  page.document.getElementById("close").click();
  const searched = await page.kankan.load("2048", slow, { moves: 10 });
  await page.kankan.load("castle", castle);
  page.document.getElementById("forward").click();
  const [stepped, link] = [await page.kankan.frame(), await page.kankan.link()];
  const canvas = page.document.querySelector("#board canvas");
  const colours = new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  // These fingers are made up, so there is nothing to capture.
  const surface = Object.assign(canvas.parentElement, { setPointerCapture() {} });
  const touch = (type, pointerId, clientX) =>
    surface.dispatchEvent(new page.PointerEvent(`pointer${type}`, { pointerId, pointerType: "touch", clientX, clientY: 300 }));
  for (const step of [
    ["down", 1, 200],
    ["down", 2, 250],
    ["move", 2, 300],
    ["up", 2, 300],
    ["up", 1, 200],
  ])
    touch(...step);
  const pinched = (await page.kankan.link()).includes(".c200");
  page.document.getElementById("share").click();
  page.document.getElementById("to-markdown").click();
  page.document.getElementById("export-gif").click();
  const gif = await until(
    () => page.document.querySelector("#exported img")?.naturalWidth || page.document.querySelector("dialog .failed")?.textContent,
  );
  const linked = await (await open(link)).kankan.frame();

  const duel = await open(`/k/embed.html?table#${mistaken}`);
  const titles = duel.document.querySelectorAll("figcaption").length;

  const board = Object.assign(document.createElement("kankan-board"), { textContent: castle });
  board.setAttribute("problem", "castle");
  document.body.replaceChildren(board, Object.assign(document.createElement("script"), { src: `${otherOrigin}k/embed.js` }));
  await until(() => board.querySelector("iframe")?.offsetHeight > 400);
  return {
    answer: searched.answer,
    stepped: [stepped.phase, stepped.board],
    linked: [linked.phase, linked.board],
    painted: colours > 50,
    gif,
    debugged,
    titles,
    pinched,
  };
}

function miniBrowser() {
  const candidates = readdirSync("/usr/lib").flatMap((arch) =>
    ["4.1", "4.0"].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
  );
  return candidates.find(existsSync);
}

const browsers = {
  "Firefox ESR": (url, profile) => ["firefox-esr", ["--headless", "--no-remote", "--profile", profile, url]],
  WebKitGTK: (url) => [miniBrowser(), ["--geometry=1100x900", url]],
};

for (const [name, command] of Object.entries(browsers)) {
  test(name, { timeout: 300_000 }, async (t) => {
    let report;
    const reported = new Promise((resolve) => {
      report = resolve;
    });
    const other = await plainHost(distUnder("/k/"));
    const given = JSON.stringify({ slow: SLOW_BOARD, castle: CASTLE, cpp: WRONG_CPP, mistaken: MISTAKEN, otherOrigin: other.url });
    const script = `(${checks})(${given}).catch(String).then((result) => fetch("/result/" + encodeURIComponent(JSON.stringify(result))))`;
    const host = await plainHost((path) => {
      if (path.startsWith("/result/")) report(JSON.parse(decodeURIComponent(path.slice("/result/".length))));
      return path === "/index.html" ? `<!doctype html><body><script>${script}</script>` : distUnder("/k/")(path);
    });
    const profile = mkdtempSync(join(tmpdir(), "kankan-"));
    const browser = spawn(...command(host.url, profile), { stdio: "ignore", detached: true, env: { ...process.env, HOME: profile } });
    t.after(() => {
      process.kill(-browser.pid, "SIGKILL");
      host.close();
      other.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    });
    const { phase, board } = JSON.parse(kankan(["trace", "castle", "--json"], CASTLE))[1];
    const { debugged, ...rest } = await reported;
    t.diagnostic(String(debugged));
    assert.deepEqual(rest, {
      answer: 8192,
      stepped: [phase, board],
      linked: [phase, board],
      painted: true,
      gif: 560,
      titles: 2,
      pinched: true,
    });
    assert.equal(debugged[0], "wrong,turn,51");
    // A browser that cannot chain stacks says that it cannot tell.
    assert.match(debugged[1], /^(crash|setup),,1$/);
  });
}
