import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { kankan, plainHost, serve } from "./harness.js";

export { expect };

export const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");

export const ids = kankan(["list"])
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  // Every test also fails on an uncaught error, a breach of the Content-Security-Policy, or a request that leaves this machine.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
  app: async ({ page, site }, use) => {
    await visit(page, site);
    await use(page);
  },
});

export async function visit(page, url) {
  await page.goto(url);
  await page.evaluate(() => window.kankan.ready);
}

export async function pick(page, id) {
  await page.click("#picker");
  await page.click(`#problem-${id}`);
  await page.locator("#dialog-picker").waitFor({ state: "detached" });
}

export const frame = (page) => page.evaluate(() => window.kankan.frame());
export const load = (page, ...args) => page.evaluate((all) => window.kankan.load(...all), args);
export const seek = (page, index) => page.evaluate((to) => window.kankan.seek(to), index);
export const picture = (page) => page.locator("#board canvas").evaluate((canvas) => canvas.toDataURL());

/** Where the middle of a cell is on the screen, found by asking the board about points. */
export async function middle(page, row, col) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return page.locator("#board").evaluate(
    (board, cell) => {
      const box = board.getBoundingClientRect();
      const centre = (from, length, holds) => {
        const points = Array.from({ length }, (_, i) => from + i).filter(holds);
        return points[points.length >> 1];
      };
      return [
        centre(box.left, box.width, (x) => board.cellAt(x, 0)[1] === cell[1]),
        centre(box.top, box.height, (y) => board.cellAt(0, y)[0] === cell[0]),
      ];
    },
    [row, col],
  );
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await middle(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, ...to)), { steps: 4 });
  await page.mouse.up();
}

export async function pasteCode(page, code) {
  await page.click("#tab-debug");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(code);
}

export async function colourAt(page, row, col) {
  return page.locator("#board canvas").evaluate(
    (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const [r, g, b] = canvas
        .getContext("2d")
        .getImageData((x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio, 1, 1).data;
      return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}`;
    },
    await middle(page, row, col),
  );
}

/** Opens a post on an origin of its own. */
export async function post(page, html) {
  const blog = await plainHost(
    (path) => path === "/index.html" && (html.startsWith("<!") ? html : `<!doctype html><meta charset=utf-8>${html}`),
  );
  page.on("close", blog.close);
  await page.goto(blog.url);
}

export const player = (page, index) => page.locator("iframe").nth(index).contentFrame();

export async function exported(page, button) {
  await page.click(button);
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 200_000 }),
    page.click("#download", { timeout: 200_000 }),
  ]);
  return readFileSync(await download.path());
}
