// The user's program beside the true run.
import { expect, frame, load, pasteCode, pick, test, visit } from "./fixtures.js";

const SLOW = { timeout: 240_000 };

const RIGHT = `from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): way for x, way in (input().split() for _ in range(int(input())))}
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = deque([(1, 1)])
d = time = 0
while True:
    time += 1
    r, c = snake[0][0] + moves[d][0], snake[0][1] + moves[d][1]
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
        break
    snake.appendleft((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.pop()
    if time in turns:
        d = (d + (1 if turns[time] == "D" else 3)) % 4
print(time)
`;
/** A left turn goes right. */
const WRONG = RIGHT.replace("else 3", "else 1");
const SLIP = 20;

const debug = (page, ...args) => page.evaluate((all) => window.kankan.debug(...all), args);

test("one press plays to the first wrong step, and marks its line", async ({ app }) => {
  await pick(app, "snake");
  await pasteCode(app, WRONG);
  await app.click("#stress");
  await expect(app.locator("#standing")).toContainText("First wrong step", SLOW);
  const wrong = await frame(app);
  expect(wrong.phase).toBe("turn");
  await expect(app.locator("#rival")).toBeVisible();
  await expect(app.locator("#value-heading")).toHaveAttribute("data-standing", "wrong");
  await expect(app.locator(".cm-line.first")).toBeInViewport();
  await expect(app.locator(`#line-${SLIP}`)).toContainText("else 1");
  await app.click(`#line-${SLIP}`);
  await expect(app.locator(".cm-line.suspect", { hasText: "else 1" })).toBeInViewport();

  await app.click("#first");
  await expect(app.locator("#standing")).not.toContainText("First wrong step");
  await app.click("#wrong-step");
  expect(await frame(app)).toEqual(wrong);

  await app.click("#readings summary");
  await app.selectOption("#reading-heading", { label: "(not read)" });
  await expect(app.locator("#value-heading")).toHaveCount(0, SLOW);
  await app.selectOption("#reading-heading", { label: "(find it for me)" });
  await expect(app.locator("#value-heading")).toHaveAttribute("data-standing", "wrong", SLOW);

  await app.click(`#line-${SLIP}`);
  await app.keyboard.type(" ");
  await expect(app.locator(".cm-line.suspect, #rival")).toHaveCount(0);

  await load(app, "snake", "4\n1\n1 2\n1\n2 D\n");
  await pasteCode(app, RIGHT);
  await app.click("#watch-here");
  await expect(app.locator("#finding.right")).toBeVisible(SLOW);
  await app.click("#forward");
  await expect(app.locator("#standing")).toContainText("All that was read is right");
});

test("on a phone the boards can be stepped beside the finding", async ({ app }) => {
  await app.setViewportSize({ width: 375, height: 667 });
  await pick(app, "snake");
  await pasteCode(app, WRONG);
  await app.click("#stress");
  await expect(app.locator("#stepper [data-wrong]")).toBeVisible(SLOW);
  for (const id of ["#board", "#rival", "#watch-back", `#line-${SLIP}`]) await expect(app.locator(id)).toBeInViewport();
  const { index } = await frame(app);
  await app.click("#watch-back");
  expect((await frame(app)).index).toBe(index - 1);
  expect(await app.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("the page script debugs without touching the page, and never in an embed", async ({ app, site }) => {
  const state = () => app.evaluate(async () => [await window.kankan.link(), JSON.stringify(localStorage)]);
  const before = await state();
  const found = await debug(app, "snake", "python", WRONG, { seed: 2 });
  expect(found).toMatchObject({ verdict: "wrong", step: { phase: "turn", variable: "heading", name: "d" } });
  expect(found.lines).toContain(SLIP);
  expect(await debug(app, "snake", "python", "x = 1\nif x\n")).toMatchObject({ verdict: "setup", lines: [2], mistakes: [] });
  expect((await debug(app, "12094", "java", "")).message).toContain("kankan debug 2048 Main.java --moves 10");
  await expect(debug(app, "snake", "python", RIGHT, { input: "x" })).rejects.toThrow("Line 1");
  expect(await state()).toEqual(before);
  await visit(app, `${site}embed.html#${before[0].split("#")[1]}`);
  await expect(debug(app, "snake", "python", RIGHT)).rejects.toThrow("never runs code");
});
