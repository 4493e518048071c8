import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, exported, frame, ids, load, pick, seek, test, visit } from "./fixtures.js";
import { kankan, root } from "./harness.js";

const board = (name) => readFileSync(join(root, `bench/boards/${name}.in`), "utf8");

test("the address follows, and back, forward and a pasted hash work", async ({ app, site }) => {
  await seek(app, 5);
  await pick(app, "castle");
  await seek(app, 4);
  await expect(app).toHaveURL(/castle.*1_5_7\.2-aim/);
  await app.goBack();
  await expect.poll(() => frame(app)).toMatchObject({ index: 5, phase: "throw" });
  await app.goForward();
  await expect.poll(() => frame(app)).toMatchObject({ index: 4, phase: "aim" });
  const link = kankan(["link", "2048", "--moves", "10", "--plan", "DL", "--base", site], "2\n2 2\n4 0").trim();
  await app.goto(`${link}에서`);
  await expect(app.locator("#position")).toHaveText("0/2");
  await expect(app.locator("#field-moves")).toHaveValue("10");
  for (const [bad, message] of [
    [link.slice(0, -9), "cut off"],
    [link.replace("#v1", "#v7"), "newer kankan"],
  ]) {
    await app.goto(bad);
    await expect(app.locator("#root .alert")).toContainText(message);
    await app.click("#dismiss");
    await expect(app).toHaveURL(link);
  }
});

test("every problem opens from its link and exports a picture", async ({ app, context }) => {
  const other = await context.newPage();
  for (const id of ids) {
    await app.bringToFront();
    await pick(app, id);
    const shown = await seek(app, 3);
    await app.click("#share");
    const link = await app.inputValue("#link");
    const image = PNG.sync.read(await exported(app, "#export-png"));
    expect(image.width).toBe(1120);
    expect(new Set(new Uint32Array(new Uint8Array(image.data).buffer)).size).toBeGreaterThan(200);
    await app.click("#close");
    for (const address of [link, link.replace("#", "embed.html#")]) {
      await visit(other, address);
      expect(await frame(other)).toEqual(shown);
    }
  }
});

test("a whole 15×15 castle game is a GIF under 2 MB that ends on the last frame", async ({ app }) => {
  for (const name of ["castle.full-d10", "castle.half-d10"]) {
    const { frames } = await load(app, "castle", board(name));
    await app.click("#share");
    await app.click("#to-markdown");
    const file = await exported(app, "#export-gif");
    expect(file.length).toBeLessThan(2_000_000);
    const gif = new GifReader(file);
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const inked = [];
    for (let i = 0; i < gif.numFrames(); i++) {
      gif.decodeAndBlitFrameRGBA(i, pixels);
      // Enemies are the dark pixels of the board's own area.
      if (gif.frameInfo(i).delay > 100)
        inked.push(pixels.subarray(gif.width * 4 * 70, gif.width * 4 * 500).filter((red, at) => at % 4 === 0 && red < 80).length);
    }
    expect(inked).toHaveLength(frames);
    expect(inked.at(-1)).toBeLessThan(inked[0] / 10);
    await app.click("#close");
  }
});

test("a long run asks for a range, and an export can be cancelled", async ({ app }) => {
  await load(app, "tail", board("tail.5teams-full"));
  await app.click("#share");
  await app.click("#to-markdown");
  await app.click("#export-gif");
  await expect(app.locator("dialog .work")).toContainText("3001 frames are too many");
  await app.fill("#from", "2");
  await app.fill("#to", "3");
  await app.route("**/export-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }), { times: 1 });
  await app.click("#export-gif");
  await expect.poll(() => app.workers().length).toBe(1);
  await app.click("dialog >> text=Cancel");
  await expect.poll(() => app.workers().length).toBe(0);
  const gif = new GifReader(await exported(app, "#export-gif"));
  expect(Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay).filter((delay) => delay > 100)).toHaveLength(7);
});

test("the dialog copies, warns of localhost, and falls back where the clipboard is refused", async ({ app, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("#copy-board");
  await expect.poll(() => app.evaluate(() => navigator.clipboard.readText())).toBe((await frame(app)).board);
  await seek(app, 2);
  await app.click("#share");
  await expect(app.locator("#local")).toBeVisible();
  const [link, preview] = [await app.inputValue("#link"), await app.inputValue("#preview-link")];
  await app.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await app.click("#copy-link");
  await expect(app.locator("#uncopied")).toHaveValue(link);
  expect(preview).toContain(`${site}s/v1.tail.`);
  await app.goto(preview);
  await expect(app).toHaveURL(link);
  await expect(app.locator("#position")).toHaveText("2/48");
});
