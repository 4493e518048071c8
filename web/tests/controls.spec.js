import { drag, expect, frame, load, middle, pick, test } from "./fixtures.js";
import { dustyRoom, longestSnake } from "./harness.js";

const RING = "3 1 900\n1 2 3\n4 0 4\n4 4 4\n";
const field = (side) => `${side} ${side} 1\n${`${"0 ".repeat(side - 1)}0\n`.repeat(side)}`;
const centre = (page) => page.locator("#board").evaluate((board) => board.camera.shown.centre.map(Math.round));

test("the round field lets go of the keys, and says why it refuses a value", async ({ app }) => {
  await load(app, "tail", RING);
  await app.keyboard.type("g700\n.");
  expect(await frame(app)).toMatchObject({ round: 700, phase: "throw" });
  await app.keyboard.type("g7.5\n");
  await expect(app.locator(".toast")).toContainText("found “7.5”");
  await expect(app.locator("#round")).toHaveValue("700");
  for (let i = 0; i < 2; i++) {
    await app.keyboard.type("g6000\n");
    await expect(app.locator("#overshot")).toContainText("Round 900");
    await expect(app.locator("#round")).toHaveValue("900");
  }
});

test("a jump made while the run is being worked out arrives", async ({ app }) => {
  await pick(app, "dust");
  await app.evaluate(
    (text) => {
      window.kankan.load("dust", text);
      return window.kankan.frame().then(() => {
        const round = Object.assign(document.getElementById("round"), { value: 2900 });
        round.dispatchEvent(new Event("change"));
        window.waited = document.querySelector(".status .work")?.textContent;
      });
    },
    dustyRoom(50, 3000),
  );
  expect(await app.evaluate(() => window.waited)).toContain("On the way there");
  await expect.poll(async () => (await frame(app)).round).toBe(2900);
});

test("a refused size goes back, and a refused range is marked and takes the old GIF away", async ({ app }) => {
  await load(app, "castle", "3 3 1\n1 0 0\n0 0 0\n0 0 0\n");
  await app.click("#edit");
  await app.fill("#field-N", "100");
  await app.keyboard.press("Enter");
  await expect(app.locator(".toast")).toContainText("from 1 to 64");
  await expect(app.locator("#field-N")).toHaveValue("3");
  for (const id of ["done", "share", "to-markdown", "export-gif"]) await app.click(`#${id}`);
  await expect(app.locator("#exported")).toBeVisible();
  await app.fill("#from", "3");
  await expect(app.locator("#exported")).toHaveCount(0);
  await app.fill("#to", "2");
  await expect(app.locator("#bad-range")).toContainText("from 1 to 3");
});

test("no answer stands under a text at fault, whatever the options", async ({ app }) => {
  await app.keyboard.type("p12094\n");
  await app.fill("#input", "2\n2 2\n4 0");
  await expect(app.locator("#field-moves")).toHaveValue("10");
  await app.fill("#input", "2\n2 2\n4");
  await app.fill("#field-moves", "1");
  await app.keyboard.press("Enter");
  await expect(app.locator("#answer")).toHaveText("–");
  await expect(app.locator("#older")).toBeVisible();
  await app.fill("#input", "2\n2 2\n4 0");
  await expect(app.locator("#answer")).toHaveText("4");
});

test("a brush leaves Enter to paint, and a drag from outside starts where it enters", async ({ app }) => {
  await load(app, "castle", field(3));
  await app.click("#edit");
  await app.click("#brush-1");
  await app.keyboard.press("Enter");
  const [x, y] = await middle(app, 2, 2);
  const box = await app.locator("#board").boundingBox();
  await app.mouse.move(box.x + box.width - 2, y);
  await app.mouse.down();
  await app.mouse.move(x, y, { steps: 5 });
  await app.mouse.up();
  await expect(app.locator("#input")).toHaveValue("3 3 1\n1 0 0\n0 0 0\n0 0 1\n");
});

test("a marble is carried over walls, and a team turns round whole", async ({ app }) => {
  await load(app, "marbles", "3 8\n########\n#R#O.B.#\n########\n");
  await app.keyboard.type("e3");
  await drag(app, [1, 1], [1, 6]);
  await expect(app.locator("#input")).toHaveValue("3 8\n########\n#.#O.BR#\n########\n");
  await load(app, "tail", "3 1 1\n1 2 2\n4 0 2\n4 4 3\n");
  await app.keyboard.type("e5");
  await drag(app, [0, 0], [0, 0]);
  await expect(app.locator("#input")).toHaveValue("3 1 1\n3 2 2\n4 0 2\n4 4 1\n");
});

test("a zoomed board is panned while editing, by Shift or by its button", async ({ app }) => {
  await load(app, "castle", field(40));
  await app.keyboard.type("eiii");
  await expect(app.locator("#board")).toHaveAttribute("zoomed");
  const [row, col] = await centre(app);
  await app.keyboard.down("Shift");
  await drag(app, [row, col + 2], [row, col - 2]);
  await app.keyboard.up("Shift");
  await expect.poll(() => centre(app)).toEqual([row, col + 4]);
  await app.click("#pan");
  await drag(app, [row, col + 2], [row, col + 6]);
  await expect.poll(() => centre(app)).toEqual([row, col]);
  await expect(app.locator("#input")).toHaveValue(field(40));
});

test("an error far down is scrolled to, beside its line number", async ({ app }) => {
  await pick(app, "snake");
  await app.fill("#input", longestSnake().replace("\n1 81\n", "\n1 x\n"));
  await app.locator("#input").evaluate((box) => box.scrollTo(0, 0));
  await expect(app.locator("k-numbered .marked")).toHaveCount(0);
  await app.click("#fault button");
  await expect(app.locator("k-numbered .marked")).toHaveText("82");
  await expect(app.locator("k-numbered .marked")).toBeInViewport({ ratio: 1 });
});

test("two inputs in one paste give a choice", async ({ app }) => {
  await pick(app, "castle");
  await app.fill("#input", `2\n${field(3)}3 3 1\n0 1 0\n1 0 1\n1 1 0\n`);
  await app.click("#part-2");
  await expect(app.locator("#answer")).toHaveText("5");
  await app.click("#my-draft");
  await expect(app.locator("#part-1")).toBeVisible();
});

test("the best placement is one press away, the theme returns to automatic, and the board fills its stage", async ({ app }) => {
  await app.click("#welcomed");
  const stage = await app.locator("#boards").boundingBox();
  const [[left], [right]] = [await middle(app, 0, 0), await middle(app, 0, 7)];
  expect(((right - left) * 8) / 7).toBeGreaterThan(0.82 * stage.width);
  await load(app, "castle", "3 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 0 0 0\n", { plan: "4,5,6" });
  await app.click("#best");
  expect(await app.evaluate(() => window.kankan.link())).toContain(".1_2_3.");
  for (let i = 0; i < 3; i++) await app.click("#theme");
  await app.emulateMedia({ colorScheme: "dark" });
  await expect(app.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a phone on its side has the board beside the panel", async ({ app }) => {
  await app.setViewportSize({ width: 667, height: 375 });
  await pick(app, "2048");
  await app.click("#tab-explore");
  for (const part of ["#board", "#play", ".pad"]) await expect(app.locator(part)).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  /** Each step has the places of the fingers that are down. */
  async function touch(page, steps) {
    const session = await page.context().newCDPSession(page);
    let down = 0;
    for (const places of [...steps, []]) {
      const type = places.length > down ? "touchStart" : places.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
      down = places.length;
    }
  }

  async function expectBesideBoard(page, ...selectors) {
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
    for (const selector of selectors) {
      await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
      const [board, box] = [await page.locator("#board").boundingBox(), await page.locator(selector).boundingBox()];
      expect(box.y, selector).toBeGreaterThanOrEqual(board.y + board.height);
    }
  }

  test("a pinch zooms and does not paint, even after the first finger has moved", async ({ app }) => {
    await load(app, "castle", field(15));
    await app.tap("#edit");
    const [x, y] = await middle(app, 7, 7);
    const spread = [30, 50, 70].map((by) => [
      [x - by, y],
      [x + by, y],
    ]);
    await touch(app, [[[x, y]], [[x - 30, y]], ...spread]);
    await expect(app.locator("#board")).toHaveAttribute("zoomed");
    await expect(app.locator("#input")).toHaveValue(field(15));
    await touch(app, [[[x, y]]]);
    await expect(app.locator("#input")).not.toHaveValue(field(15));
  });

  test("scrolling from the wall moves no archer, and a tap does", async ({ app }) => {
    await load(app, "castle", "3 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 0 0 0\n");
    await app.tap("#tab-explore");
    const [x, y] = await middle(app, 3, 5);
    const before = await app.evaluate(() => scrollY);
    await touch(
      app,
      [0, 20, 60, 100].map((by) => [[x, y + by]]),
    );
    await expect.poll(() => app.evaluate(() => scrollY)).toBeLessThan(before);
    await expect(app.locator("#standing")).toContainText("1, 2, 3");
    await app.evaluate(() => scrollTo(0, 0));
    await expect(async () => {
      await app.touchscreen.tap(...(await middle(app, 3, 5)));
      await expect(app.locator("#standing")).toContainText("1, 2, 6", { timeout: 1000 });
    }).toPass();
  });

  test("the answer, the controls and a comparison's result share the screen with the board", async ({ app }) => {
    await expectBesideBoard(app, "#answer", "#play", "#caption");
    await pick(app, "2048");
    await app.tap("#tab-explore");
    await expectBesideBoard(app, ".pad", "#take-back", "#finish");
    await pick(app, "castle");
    await app.tap("#tab-explore");
    await expectBesideBoard(app, "#standing", "#best");
    await app.tap("#tab-input");
    await app.tap("#edit");
    await expectBesideBoard(app, "#field-N", "#field-M", "#brush-1", "#done");
    await load(app, "castle", field(9).replace("\n0", "\n1"));
    for (const id of ["tab-debug", "tool-compare"]) await app.tap(`#${id}`);
    const empty = field(9).slice(6);
    await app.fill("#print", `${empty.replace("0", "1")}\n${empty.replace("0 0\n", "0 1\n")}`);
    await app.tap("#compare");
    await expectBesideBoard(app, "#report > strong");
  });
});
