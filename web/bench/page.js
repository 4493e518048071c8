// The page's budgets: download, seek, playback and memory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dustyRoom, kankan, longestSnake, root, smallInput } from "../tests/harness.js";

const board = (name) => readFileSync(join(root, `bench/boards/${name}.in`), "utf8");
const generated = (id, size, seed = 1, density = 70) =>
  kankan(["gen", id, "--seed", `${seed}`, "--size", `${size}`, "--density", `${density}`]);
const firstLine = (text, line) => text.replace(/.*/, line);

/** The size, seed and density of the heaviest generated input that was found at the judge's limits. */
const HEAVY = [
  ["seeker", 99, 5, 100],
  ["art", 29, 2, 100],
  ["herbicide", 20, 11, 100],
  ["battle", 20, 9, 20],
  ["bread", 15, 8, 100],
  ["turrets", 10, 11, 60],
  ["golems", 70, 2, 100],
  ["medusa", 50, 1, 100],
  ["cleaners", 30, 11, 20],
  ["turtles", 20, 5, 60],
  ["whale", 50, 1, 60],
  ["baggage", 8, 2, 60],
  ["mintchoco", 50, 182, 100],
  ["microbes", 15, 2, 100],
  ["parcels", 50, 12, 100],
  ["knights", 40, 1, 100],
  ["rudolph", 50, 25, 100],
  ["ruins", 10, 7, 100],
  ["dice", 20, 16, 40],
  ["dice2", 20, 14, 100],
  ["migration", 50, 1, 40],
  ["rain", 50, 15, 100],
  ["trees", 10, 36, 40],
  ["fishing", 100, 22, 100],
  ["rowsort", 100, 3, 100],
  ["discs", 50, 16, 40],
  ["taxi", 20, 12, 100],
  ["adultshark", 20, 28, 100],
  ["seats", 20, 3, 40],
  ["blizzard", 49, 13, 100],
  ["tornado", 499, 3, 100],
  ["firestorm", 64, 1, 100],
  ["domino", 10000, 19, 40],
  ["domino2", 10000, 13, 100],
  ["lab", 50, 22, 40],
  ["rings", 50, 40, 100],
  ["teenshark", 4, 3, 40],
  ["clones", 10, 40, 40],
];

export function inputs() {
  const wide = `64 64 1000\n${`${"1 ".repeat(64)}\n`.repeat(64)}`;
  const tail = generated("tail", 64, 3);
  return [
    ["tail", "judge", board("tail.5teams-full")],
    ["castle", "judge", board("castle.full-d10")],
    ["2048", "judge", board("2048-10.random-full"), { moves: 10 }],
    ["snake", "judge", longestSnake()],
    ["vacuum", "judge", generated("vacuum", 50, 2, 5)],
    ["marbles", "judge", generated("marbles", 10, 7, 40)],
    ["shark", "judge", generated("shark", 20)],
    ["dust", "judge", dustyRoom(50, 1000)],
    ["blocks", "judge", generated("blocks", 20)],
    ["maze", "judge", generated("maze", 10)],
    ["fireballs", "judge", generated("fireballs", 50, 1, 100)],
    ["heaters", "judge", generated("heaters", 20)],
    ["fishbowls", "judge", generated("fishbowls", 100)],
    ["escape", "judge", generated("escape", 20)],
    ["stacks", "judge", generated("stacks", 12)],
    ...HEAVY.map(([id, ...settings]) => [id, "judge", generated(id, ...settings)]),
    ["belt", "judge", `100 200\n${"1 1000 ".repeat(100)}\n`],
    ["tail", "limit", firstLine(tail, tail.match(/^\d+ \d+/)[0].concat(" 100000"))],
    ["castle", "limit", wide],
    ["2048", "limit", generated("2048", 64), { moves: 10 }],
    ["snake", "limit", longestSnake(320, 313)],
    ["vacuum", "limit", generated("vacuum", 160, 2, 5)],
    ["marbles", "limit", generated("marbles", 32, 7, 40)],
    ["shark", "limit", generated("shark", 64)],
    ["dust", "limit", dustyRoom(160, 10_000)],
    ["blocks", "limit", generated("blocks", 64)],
    ["maze", "limit", generated("maze", 40)],
    ["fireballs", "limit", generated("fireballs", 160, 1, 100)],
    ["heaters", "limit", generated("heaters", 64)],
    ["fishbowls", "limit", generated("fishbowls", 1000)],
    ["escape", "limit", generated("escape", 64)],
    ["stacks", "limit", generated("stacks", 40)],
  ];
}

/** Runs in the page. A seek is timed to the end of its painting and layout. */
async function measure([id, text, options]) {
  const began = performance.now();
  const { frames } = await kankan.load(id, text, options);
  const load = performance.now() - began;
  // The browser is still optimising the engine in the background just after it starts.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  // Each of 25 frames is sought three times. Its best time is its cost, and the rest is the machine.
  const seeks = Array.from({ length: 25 }, () => []);
  for (let i = 0; i < 75; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await kankan.seek(Math.floor((((i % 25) * 0.618034) % 1) * frames));
    document.querySelector("#board canvas").getContext("2d").getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    seeks[i % 25].push(performance.now() - start);
  }
  const all = seeks.flat().sort((a, b) => a - b);
  const slowest = Math.max(...seeks.map((times) => Math.min(...times)));
  return {
    frames,
    "load ms": Math.round(load),
    "median seek": +all[37].toFixed(1),
    "slowest frame": +slowest.toFixed(1),
    "worst sample": +all[74].toFixed(1),
  };
}

async function framesASecond(page, speed) {
  await page.selectOption("#speed", { label: speed });
  return page.evaluate(async () => {
    let count = 0;
    const start = performance.now();
    for (; performance.now() - start < 2000; count++) {
      if (!document.querySelector("#board[playing]")) document.getElementById("play").click();
      await new Promise(requestAnimationFrame);
    }
    const rate = Math.round((1000 * count) / (performance.now() - start));
    await kankan.seek(0);
    return rate;
  });
}

async function open(browser, url, watch = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "ko", serviceWorkers: "block" });
  page.on("response", watch);
  await page.goto(url);
  await page.evaluate(() => kankan.ready);
  return page;
}

const memory = (page) => page.evaluate(() => Math.round(kankanBridge.memory.buffer.byteLength / 2 ** 20));

/** What a link fetches before its first frame, for each program. */
async function downloads(browser, url) {
  const table = {};
  for (const [id] of kankan(["list"]).matchAll(/^\S+/gm)) {
    const hash = kankan(["link", id], smallInput(id, ["--seed", "1"]))
      .trim()
      .split("#")[1];
    const files = new Map();
    const page = await open(browser, `${url}#${hash}`, (response) => files.set(response.url(), response.body()));
    const bodies = await Promise.all(files.values());
    await page.close();
    const program = [...files.keys()].join().match(/engine-\d+/)[0];
    const size = () => Math.round(bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0) / 1000);
    table[program] ??= { "KB gzip (budget 1,150)": size(), files: bodies.length, problems: "" };
    table[program].problems += `${id} `;
  }
  console.table(table);
}

export async function benchPage(browser, url, sizes) {
  const chosen = (id) => (process.env.ONLY ?? id).split(",").includes(id);
  if (!process.env.ONLY) await downloads(browser, url);
  const table = {};
  for (const [id, size, text, options] of inputs().filter(([id, size]) => sizes.includes(size) && chosen(id))) {
    const page = await open(browser, url);
    const row = await page.evaluate(measure, [id, text, options]);
    if (size === "judge") Object.assign(row, { "fps 2×": await framesASecond(page, "2×"), "fps 64×": await framesASecond(page, "64×") });
    table[`${id}, ${size}`] = { ...row, "wasm MB": await memory(page) };
    await page.close();
  }
  console.table(table);
}

/** Memory after a warm-up, and again after a thousand loads and some minutes of looping playback. */
export async function soak(browser, url, minutes) {
  const hash = kankan(["link", "tail"], board("tail.5teams-full")).trim().split("#")[1];
  const [page, embed] = [await open(browser, url), await open(browser, `${url}embed.html?autoplay&rounds=1-40#${hash}`)];
  await embed.selectOption("#speed", { label: "16×" });
  const texts = inputs()
    .slice(0, 9)
    .map(([id], i) => [id, generated(id, 10, i)]);
  const loads = (count) =>
    page.evaluate(
      async ([all, times]) => {
        for (let i = 0; i < times; i++) await kankan.load(...all[i % all.length]);
      },
      [texts, count],
    );
  const usage = async (target) => {
    const session = await target.context().newCDPSession(target);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return {
      "wasm MB": await memory(target),
      "JS MB": +(usedSize / 2 ** 20).toFixed(1),
      nodes: (await session.send("Memory.getDOMCounters")).nodes,
    };
  };
  const table = {};
  await loads(200);
  table["200 loads"] = await usage(page);
  await loads(1000);
  table["1,200 loads"] = await usage(page);
  await embed.waitForTimeout(20_000);
  table["looping, at the start"] = await usage(embed);
  await embed.waitForTimeout(minutes * 60_000);
  table[`looping, ${minutes} min later`] = await usage(embed);
  console.table(table);
}
