import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, pick, player, post, seek, test } from "./fixtures.js";
import { distUnder, kankan, plainHost, root } from "./harness.js";

const RING = "3 1 9\n1 2 3\n4 0 4\n4 4 4";
const HOSTILE = `<style>* { color: red !important; font-size: 40px !important; margin: 9px !important; line-height: 3 !important }
  iframe, kankan-board, canvas, button { display: none !important; width: 10px !important; height: 10px !important }</style>`;

test("the example post works from another origin, under hostile CSS", async ({ page, site }) => {
  const html = readFileSync(join(root, "dist/example.html"), "utf8").replace('src="embed.js"', `src="${site}embed.js"`);
  await post(page, html.replace("</head>", `${HOSTILE}</head>`));
  for (const [i, title] of ["Tail Catch", "Castle Defense", "2048"].entries()) {
    await page.locator("kankan-board").nth(i).scrollIntoViewIfNeeded();
    await expect(player(page, i).locator("h1")).toHaveText(title);
    const content = await player(page, i)
      .locator("body")
      .evaluate((body) => body.scrollHeight);
    await expect.poll(async () => (await page.locator("iframe").nth(i).boundingBox()).height).toBeGreaterThanOrEqual(content);
    expect((await page.locator("iframe").nth(i).boundingBox()).width).toBeGreaterThan(500);
    await expect(page.locator("kankan-board pre").nth(i)).toBeHidden();
  }
  await player(page, 2).locator("#forward").click();
  await expect(player(page, 2).locator("#caption")).toContainText("Sliding left");
});

test("ten boards download the engine once, load only when near, and rest out of sight", async ({ page }) => {
  const host = await plainHost(distUnder("/k/"));
  const element = `<kankan-board problem="tail" autoplay rounds="2-3">${RING.replaceAll("\n", "<br>")}</kankan-board>`;
  await post(page, `<script src="${host.url}k/embed.js"></script><div style="height:3000px"></div>${element.repeat(10)}`);
  await expect(page.locator("kankan-board").first()).toContainText("3 1 9");
  expect(host.requests).toEqual(["/k/embed.js"]);
  for (let i = 0; i < 10; i++) {
    await page.locator("kankan-board").nth(i).scrollIntoViewIfNeeded();
    await expect(page.locator("kankan-board").nth(i).locator("iframe").contentFrame().locator("#play")).toBeAttached();
  }
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await player(page, 9).locator("#speed").selectOption({ label: "4×" });
  const position = (i) => player(page, i).locator("#position").textContent();
  await expect.poll(() => position(9), { intervals: [50] }).toBe("9/27");
  const resting = await position(0);
  await expect.poll(() => position(9), { intervals: [50] }).toBe("3/27");
  await expect.poll(() => position(9), { intervals: [50] }).toBe("8/27");
  expect(await position(0)).toBe(resting);
  host.close();
});

test("an embed takes no focus, keys or wheel that were not aimed at it", async ({ page, site }) => {
  await post(
    page,
    `<input autofocus><script src="${site}embed.js"></script><kankan-board problem="tail">${RING}</kankan-board><div style="height:3000px"></div>`,
  );
  await expect(player(page, 0).locator("#position")).toHaveText("0/27");
  await page.keyboard.type(". ");
  await expect(page.locator("input")).toHaveValue(". ");
  await player(page, 0).locator("#board").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(player(page, 0).locator("#board")).toHaveCSS("touch-action", "auto");
  await player(page, 0).locator("#board").click();
  await page.keyboard.press(".");
  await expect(player(page, 0).locator("#position")).toHaveText("1/27");
});

test("a sandboxed frame 280 px wide plays, and searches in a worker", async ({ page, site }) => {
  const hash = kankan(["link", "tail"], RING).trim().split("#")[1];
  await post(
    page,
    `<iframe sandbox="allow-scripts" width="280" height="480" style="border:0" src="${site}embed.html?theme=dark&lang=ko#${hash}"></iframe>`,
  );
  await player(page, 0).locator("#forward").click();
  await expect(player(page, 0).locator("#caption")).toContainText("1라운드");
  const html = player(page, 0).locator("html");
  await expect(html).toHaveAttribute("data-theme", "dark");
  expect(await html.evaluate((page) => [page.scrollWidth, page.scrollHeight])).toEqual([280, 480]);
  const slow = readFileSync(join(root, "bench/boards/2048-10.random-full.in"), "utf8");
  expect(await html.evaluate((_, text) => window.kankan.load("2048", text, { moves: 10 }), slow)).toMatchObject({ answer: 8192 });
});

test("markup in attributes stays text, and messages from others are ignored", async ({ page, site }) => {
  await post(page, `<script src="${site}embed.js"></script><kankan-board problem="<img src=x>" theme='"><b>'>&lt;b>1</kankan-board>`);
  await expect(player(page, 0).getByText("There is no problem “<img src=x>”")).toBeVisible();
  await expect(player(page, 0).locator("pre")).toHaveText("<b>1");
  await expect(player(page, 0).locator("img, b")).toHaveCount(0);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ source }) => source === window && resolve());
        postMessage({ kankanHeight: 1999 }, "*");
      }),
  );
  expect((await page.locator("iframe").boundingBox()).height).toBeLessThan(500);
});

test("the dialog's snippets open on the frame that was shared", async ({ app }) => {
  await pick(app, "marbles");
  const { caption } = await seek(app, 2);
  await app.click("#share");
  await app.click("#to-site");
  await expect(player(app, 0).locator("#caption")).toContainText(caption);
  await post(app, `${await app.inputValue("#element")}${await app.inputValue("#iframe")}`);
  await expect(app.locator("iframe")).toHaveCount(2);
  for (const i of [0, 1]) await expect(player(app, i).locator("#caption")).toContainText(caption);
});
