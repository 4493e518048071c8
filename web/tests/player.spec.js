import { readFileSync } from "node:fs";
import { join } from "node:path";
import { axe, colourAt, expect, frame, ids, load, middle, pick, picture, seek, test, visit } from "./fixtures.js";
import { kankan, longestSnake, root, smallInput } from "./harness.js";

const look = JSON.parse(readFileSync(join(root, "internal/paint/look.json")));

const RING = "3 1 5\n1 2 3\n4 0 4\n4 4 4\n";

for (const id of ids) {
  test(`${id}: a pasted input plays as on the command line`, async ({ app }) => {
    const input =
      id === "marbles" ? smallInput(id, ["--seed", "4", "--density", "60"], [7]) : smallInput(id, ["--seed", "2", "--density", "60"]);
    const trace = JSON.parse(kankan(["trace", id, "--json"], input)).map(({ score, ...rest }) => rest);
    expect(trace.length).toBeGreaterThan(1);
    await app.emulateMedia({ reducedMotion: "reduce" });
    await pick(app, id);
    await app.fill("#input", input);
    await expect(app.locator("#answer")).toHaveText(kankan(["solve", id], input).trim());
    const first = await picture(app);
    await app.click("#forward");
    expect(await frame(app)).toEqual(trace[1]);
    await expect(app.locator("#caption")).toContainText(trace[1].caption);
    await app.locator("#scrubber").fill(String(trace.length - 1));
    expect(await frame(app)).toEqual(trace.at(-1));
    expect(await picture(app)).not.toBe(first);
    await app.click("#first");
    await expect.poll(async () => (await picture(app)) === first).toBe(true);
  });
}

test("the canvas shows an enemy where it stands, in both themes and on a dense screen", async ({ browser, site }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await visit(page, site);
  await load(page, "castle", "3 5 1\n0 0 0 0 1\n0 0 0 0 0\n1 1 1 0 0\n");
  await expect.poll(() => colourAt(page, 0, 4)).toBe(look.light.ink[0]);
  await seek(page, 3);
  await expect.poll(() => colourAt(page, 1, 4)).toBe(look.light.ink[0]);
  expect(await colourAt(page, 0, 4)).toBe(look.light.cell[0]);
  await page.click("#theme");
  await expect.poll(() => colourAt(page, 1, 4)).toBe(look.dark.ink[0]);
  expect(await page.locator("#board canvas").evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth))).toBe(2);
  await page.mouse.move(...(await middle(page, 1, 4)));
  await expect(page.locator("#pointed")).toHaveText("(2, 5) enemy");
  await page.selectOption("#origin", "0");
  await page.mouse.move(...(await middle(page, 1, 4)));
  await expect(page.locator("#pointed")).toHaveText("(1, 4) enemy");
  await page.close();
});

test("steps are animated both ways, unless motion is reduced", async ({ page, site }) => {
  await page.clock.install();
  await visit(page, site);
  await page.clock.pauseAt(Date.now() + 600_000);
  const pictures = async (index) => {
    await seek(page, index);
    const seen = new Set();
    for (let i = 0; i < 5; i++) {
      await page.clock.runFor(120);
      seen.add(await picture(page));
    }
    await page.clock.runFor(500);
    return seen.size;
  };
  expect(await pictures(1)).toBeGreaterThan(2);
  expect(await pictures(0)).toBeGreaterThan(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await pictures(1)).toBe(1);
});

test("keys, playback and going to a round", async ({ app }) => {
  await load(app, "tail", RING);
  for (const [key, index] of [
    ["ArrowRight", 1],
    ["End", 15],
    [",", 14],
    ["Home", 0],
    ["]", 3],
    [".", 4],
    ["[", 3],
  ]) {
    await app.keyboard.press(key);
    expect((await frame(app)).index).toBe(index);
  }
  await app.keyboard.press("g");
  await app.keyboard.type("4\n");
  expect(await frame(app)).toMatchObject({ round: 4, phase: "march" });
  await expect(app.locator(".phases [aria-current]")).toHaveText("March");
  await app.locator("#board").focus();
  for (const key of ["+", "+", "+", " "]) await app.keyboard.press(key);
  await expect(app.locator("#position")).toHaveText("15/15");
  await expect(app.locator("#play")).toHaveAttribute("aria-label", "Play");
  await app.keyboard.press("?");
  await expect(app.locator("dialog")).toContainText("Play or pause");
  await app.keyboard.press("Escape");
  await expect(app.locator("dialog")).toHaveCount(0);
});

test("an error marks its spot, stays text, and keeps the board", async ({ app }) => {
  await app.fill("#input", RING);
  await app.fill("#input", "3 1 5\n1 <img/src> 3");
  await expect(app.locator("#fault")).toContainText("Line 2, column 3");
  await expect(app.locator("#fault mark")).toHaveText("<img/src>");
  await app.click("#fault button");
  await expect.poll(() => app.locator("#input").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("<img/src>");
  expect((await frame(app)).board).toBe(RING.slice(6));
  await expect(app.locator("img")).toHaveCount(0);
});

test("a dropped file is read in its own encoding", async ({ app }) => {
  await pick(app, "castle");
  for (const name of ["utf-16", "cp949-heading"]) {
    await app.click("#random");
    await app.click(name === "utf-16" ? "#tab-input" : "#tab-rules");
    await app.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "input.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...readFileSync(join(root, `engine/problems/testdata/forms/castle/${name}.in`))],
    );
    await expect(app.locator("#input")).toHaveValue(/6 6 5\n0 0 0 0 0 0\n0 0 1 1 1 0/);
    await expect(app.locator("#answer")).toHaveText("8");
  }
  await expect(app.locator("#input")).toHaveValue(/^예제 입력/);
});

test("window.kankan", async ({ app }) => {
  expect(await load(app, "2048", "2\n2 2\n4 0", { moves: 1 })).toEqual({ answer: 4, output: "4\n", frames: 1 });
  expect(await load(app, "2048", "2\n2 2\n4 0", { plan: "RDL" })).toEqual({ answer: 8, output: "8\n", frames: 4 });
  expect(await app.evaluate(() => window.kankan.step())).toMatchObject({ index: 1, round: 1, phase: "move", board: "0 4\n0 4\n" });
  expect((await seek(app, 99)).index).toBe(3);
  expect(kankan(["unlink", await app.evaluate(() => window.kankan.link())])).toBe("2\n2 2\n4 0\n");
  await expect(load(app, "chess", "")).rejects.toThrow("There is no problem “chess”");
  await expect(load(app, "2048", "1\n2", { moves: 11 })).rejects.toThrow("from 1 to 10");
  await expect(seek(app, "x")).rejects.toThrow("whole number");
  await expect(load(app, "castle", "3 3 1\n0 0")).rejects.toThrow("Line 2, column 4");
  await expect(app.locator("#fault")).toContainText("Line 2, column 4");
});

test("the picker finds a problem by either title or its number", async ({ app }) => {
  await app.keyboard.press("p");
  await expect(app.locator(".problems button")).toHaveCount(ids.length);
  for (const [query, id] of [
    ["아기상어", "shark"],
    ["fine DUST", "dust"],
    ["12094", "2048"],
  ]) {
    await app.fill("#search", query);
    await expect(app.locator(".problems button")).toHaveId(`problem-${id}`);
  }
  await app.keyboard.press("Enter");
  await expect(app.locator("#picker")).toHaveText("2048");
});

test("a fine board follows its focus, and zooms and pans", async ({ app }) => {
  await load(app, "snake", longestSnake());
  await seek(app, 150);
  const centre = () => app.locator("#board").evaluate((board) => board.camera.shown.centre.map(Math.round));
  await expect.poll(() => colourAt(app, 40, 99)).toBe(look.light.good[0]);
  const before = await centre();
  await app.mouse.move(400, 300);
  await app.mouse.down();
  await app.mouse.move(580, 300, { steps: 3 });
  await app.mouse.up();
  await expect.poll(centre).toEqual([before[0], before[1] - 10]);
  for (let i = 0; i < 4; i++) await app.click("#zoom-out");
  await expect.poll(centre).toEqual([50, 50]);
});

for (const [colorScheme, locale, width] of [
  ["light", "ko-KR", 320],
  ["dark", "en-US", 320],
  ["dark", "ko-KR", 1280],
  ["light", "en-US", 1280],
]) {
  test.describe(() => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 } });
    test(`axe finds nothing and nothing overflows: ${colorScheme}, ${locale}, ${width}`, async ({ app }) => {
      await expect(app.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await app.evaluate(axe);
      const steps =
        "forward tab-explore tab-rules picker technique-search problem-castle tab-explore tab-debug tool-compare tool-mistakes mistake-double-count trap-double-count end-duel";
      for (const id of `${steps} picker problem-2048 tab-explore tab-input edit done share to-site to-markdown to-naver close`.split(" ")) {
        await app.click(id.startsWith("mistake-") ? `#${id} summary` : `#${id}`);
        if (id.startsWith("trap-")) await app.waitForSelector("#duel");
        await app.mouse.move(0, 0);
        const { violations } = await app.evaluate(() => window.axe.run({ iframes: false }));
        expect(
          violations.map(({ id: rule, nodes }) => `${rule}: ${nodes.map((node) => node.html)}`),
          id,
        ).toEqual([]);
        expect(await app.evaluate(() => document.documentElement.scrollWidth), id).toBeLessThanOrEqual(width);
      }
      await expect(app.locator("#spoken")).toContainText("4 4 8 16");
    });
  });
}

test("the judge's largest tornado plays to its end, and its link opens", async ({ app }) => {
  const rows = Array.from({ length: 499 }, (_, row) =>
    Array.from({ length: 499 }, (_, col) => (row === 249 && col === 249 ? 0 : 1000 - ((row * col) % 7))).join(" "),
  );
  const input = `499\n${rows.join("\n")}\n`;
  const answer = kankan(["solve", "tornado"], input).trim();
  expect(await load(app, "tornado", input)).toMatchObject({ frames: 249_001, output: `${answer}\n` });
  await app.click("#last");
  await expect(app.locator("#caption")).toContainText("into (1, 1)");
  const link = await app.evaluate(() => window.kankan.link());
  await app.goto("about:blank");
  await app.goto(link);
  await expect(app.locator("#caption")).toContainText("into (1, 1)");
  await expect(app.locator("#answer")).toHaveText(answer);
});
