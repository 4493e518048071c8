import { drag, expect, frame, load, middle, seek, test, visit } from "./fixtures.js";

const MAZE = "4 1 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1\n4 4\n";

async function edit(page, id, input, tool) {
  await load(page, id, input);
  await page.click("#edit");
  await page.locator(".brushes").getByRole("button", { name: tool, exact: true }).click();
}

const press = async (page, row, col) => page.mouse.click(...(await middle(page, row, col)));

test("a fireball is placed, turned, numbered, moved and taken back on the board", async ({ app }) => {
  const input = app.locator("#input");
  await edit(app, "fireballs", "4 0 1\n", "fireball");
  await press(app, 1, 2);
  await expect(input).toHaveValue("4 1 1\n2 3 1 1 0\n");
  await press(app, 1, 2);
  await app.keyboard.press("r");
  await expect(input).toHaveValue("4 1 1\n2 3 1 1 2\n");
  await app.fill("#selected-2", "25");
  await app.keyboard.press("Tab");
  await drag(app, [1, 2], [3, 0]);
  await expect(input).toHaveValue("4 1 1\n4 1 25 1 2\n");
  await expect(app.locator("#answer")).toHaveText("25");
  await app.click("#undo");
  await expect(input).toHaveValue("4 1 1\n2 3 25 1 2\n");
  await app.reload();
  await expect(input).toHaveValue("4 1 1\n2 3 25 1 2\n");
});

test("a press between two cells builds a wall, and another takes it down", async ({ app }) => {
  const room = "3 3 1\n1 0 0\n0 0 0\n0 0 5\n";
  await edit(app, "heaters", `${room}0\n`, "wall");
  const [left, right] = [await middle(app, 2, 0), await middle(app, 2, 1)];
  await app.mouse.click((left[0] + right[0]) / 2 - 3, left[1]);
  await expect(app.locator("#input")).toHaveValue(`${room}1\n3 1 1\n`);
  await app.mouse.click((left[0] + right[0]) / 2 + 3, left[1]);
  await expect(app.locator("#input")).toHaveValue(`${room}0\n`);
});

test("an answer of two lines is shown and given whole", async ({ app }) => {
  expect(await load(app, "maze", MAZE)).toMatchObject({ answer: 1, output: "1\n4 1\n" });
  expect(await app.locator("#answer").innerText()).toBe("1\n4 1");
});

test("a link opens on the very step of a phase that repeats", async ({ app, context }) => {
  await load(app, "stacks", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n2 1 1\n3 1 1\n4 1 1\n");
  const shown = await seek(app, 7);
  expect(shown).toMatchObject({ round: 2, step: 2 });
  await app.click("#share");
  const other = await context.newPage();
  await visit(other, await app.inputValue("#link"));
  expect(await frame(other)).toEqual(shown);
});
