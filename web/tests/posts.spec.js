// Sharing, tried as a blogger would.
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, exported, load, pick, player, post, seek, test, visit } from "./fixtures.js";
import { kankan } from "./harness.js";

const TRAY = "5 5\n#####\n#..B#\n#.#.#\n#RO.#\n#####\n";
const WIDE_SNAKE = "40\n0\n2\n39 D\n78 D\n";

const renderers = {
  "markdown-it": (text) => new MarkdownIt({ html: true, linkify: true }).render(text),
  "markdown-it with breaks": (text) => new MarkdownIt({ html: true, breaks: true }).render(text),
  marked: (text) => marked.parse(text),
  paragraph: (text) => `<p>${text}</p>`,
};

async function snippets(page) {
  await page.click("#share");
  await page.click("#to-site");
  return { element: await page.inputValue("#element"), iframe: await page.inputValue("#iframe") };
}

async function springTrap(page) {
  await pick(page, "castle");
  for (const control of ["#tab-debug", "#tool-mistakes", "#mistake-double-count summary", "#trap-double-count"]) await page.click(control);
  await expect(page.locator("#rival")).toBeVisible();
}

test("snippets play after Markdown and inside a paragraph, those of earlier releases too", async ({ app, site }) => {
  await load(app, "marbles", TRAY);
  const { caption } = await seek(app, 1);
  const { element } = await snippets(app);
  const earlier = `<script src="${site}embed.js" async></script>\n<kankan-board problem="marbles" round="1"><pre>\n${TRAY}</pre></kankan-board>`;
  for (const [name, render] of Object.entries(renderers)) {
    for (const snippet of [element, earlier]) {
      await post(app, render(`Before.\n\n${snippet}\n\nAfter.`));
      await expect(player(app, 0).locator("#caption"), name).toContainText(caption);
      await expect(app.locator("body"), name).toHaveText("Before. After.", { useInnerText: true });
    }
  }
});

test("the element fills a flex or a grid column", async ({ app }) => {
  const { element } = await snippets(app);
  await post(
    app,
    ["flex;flex-direction:column", "grid", "flex"].map((how) => `<div style="width:600px;display:${how}">${element}</div>`).join(""),
  );
  for (const board of await app.locator("kankan-board").all()) expect((await board.boundingBox()).width).toBe(600);
});

test("in a narrow frame no caption moves the buttons", async ({ app }) => {
  await app.setViewportSize({ width: 375, height: 560 });
  await pick(app, "blocks");
  await visit(app, (await app.evaluate(() => window.kankan.link())).replace("#", "embed.html#"));
  const tops = new Set();
  for (let i = 0; i < 12; i++) {
    await seek(app, i);
    tops.add((await app.locator("#forward").boundingBox()).y);
  }
  expect(tops.size).toBe(1);
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a thumb scrolls the post over a large board, which goes on following", async ({ page, site }) => {
    const board = `<script src="${site}embed.js"></script><kankan-board problem="snake">${WIDE_SNAKE}</kankan-board>`;
    await post(page, `<meta name="viewport" content="width=device-width">${board}<div style="height:3000px"></div>`);
    const choice = () =>
      player(page, 0)
        .locator("#board")
        .evaluate((it) => it.camera.choice);
    await expect(player(page, 0).locator("#play")).toBeVisible();
    const session = await page.context().newCDPSession(page);
    const swipe = async (right, down) => {
      const touch = (type, i) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: i > 8 ? [] : [{ x: 200 + i * right, y: 250 + i * down }] });
      for (let i = 0; i <= 9; i++) await touch({ 0: "touchStart", 9: "touchEnd" }[i] ?? "touchMove", i);
    };
    await swipe(-1, -6);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await choice()).toBe("");
    await page.evaluate(() => scrollTo(0, 0));
    await player(page, 0).locator("#zoom-in").tap();
    const zoomed = await choice();
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(-12, 0);
    await expect.poll(choice).toMatch(/_/);
    await player(page, 0).locator("#play").click();
    await expect.poll(choice).toBe(zoomed);
  });
});

test("a right run beside a mistaken one goes into links, embeds and pictures", async ({ app, context }) => {
  await springTrap(app);
  const titles = await app.locator("figcaption").allTextContents();
  const { element, iframe } = await snippets(app);
  await app.click("#to-naver");
  const link = await app.inputValue("#naver");
  expect(new GifReader(await exported(app, "#export-gif")).width).toBe(800);
  expect(PNG.sync.read(await exported(app, "#export-png")).width).toBe(1600);
  const reader = await context.newPage();
  await visit(reader, link);
  await expect(reader.locator("figcaption")).toHaveText(titles);
  await post(reader, element + iframe);
  await expect(reader.locator("iframe")).toHaveCount(2);
  for (const i of [0, 1]) await expect(player(reader, i).locator("figcaption")).toHaveText(titles);
});

test("the zoom and the table go with a share", async ({ app, context }) => {
  await load(app, "snake", WIDE_SNAKE);
  await seek(app, 30);
  await app.click("#share");
  const whole = await exported(app, "#export-png");
  await app.click("#close");
  for (let i = 0; i < 2; i++) await app.click("#zoom-in");
  const reader = await context.newPage();
  await visit(reader, await app.evaluate(() => window.kankan.link()));
  await expect(reader.locator("#board")).toHaveAttribute("zoomed");
  await app.bringToFront();
  await app.click("#share");
  expect((await exported(app, "#export-png")).equals(whole)).toBe(false);

  await app.click("#close");
  await pick(app, "battle");
  await seek(app, 2);
  const table = await app.locator(".details table").textContent();
  await snippets(app);
  await expect(player(app, 0).locator("table")).toHaveText(table);
  await app.click("#to-markdown");
  const { height } = PNG.sync.read(await exported(app, "#export-png"));
  await app.selectOption("#embed-table", "0");
  expect(PNG.sync.read(await exported(app, "#export-png")).height).toBeLessThan(height - 100);
});

test("no preview link is offered that a server would refuse", async ({ app }) => {
  await app.click("#share");
  await expect(app.locator("#preview-link")).toBeVisible();
  await app.click("#close");
  await load(app, "dust", kankan(["gen", "dust", "--seed", "3", "--size", "120", "--density", "100"]));
  await app.click("#share");
  await expect(app.locator("#link")).toHaveValue(/dust/);
  await expect(app.locator("#preview-link")).toHaveCount(0);
});

test("a dark GIF keeps no ghosts", async ({ app }) => {
  await app.emulateMedia({ colorScheme: "dark" });
  await pick(app, "castle");
  await app.click("#share");
  await app.click("#to-markdown");
  const lastImage = async () => {
    const gif = new GifReader(await exported(app, "#export-gif"));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    for (let i = 0; i < gif.numFrames(); i++) gif.decodeAndBlitFrameRGBA(i, pixels);
    return new Uint32Array(pixels.buffer, 4 * gif.width * 40, gif.width * 420);
  };
  const played = await lastImage();
  // The last round alone has had far fewer things pass over its cells.
  await app.fill("#from", await app.getAttribute("#to", "placeholder"));
  const brief = await lastImage();
  const isFlat = (i) => [-561, -559, -2, -1, 1, 2, 559, 561].every((step) => brief[i + step] === brief[i]);
  expect(played.filter((pixel, i) => isFlat(i) && pixel !== brief[i]).length).toBeLessThan(20);
});
