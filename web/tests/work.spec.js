// The user's work is never overwritten, only superseded.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drag, expect, load, pasteCode, pick, test, visit } from "./fixtures.js";
import { kankan, root } from "./harness.js";

const board = (range) => `3 3 ${range}\n0 1 0\n1 0 1\n1 1 0\n`;
const gist = (text) => text.trim().replaceAll("\n", " / ");

async function expectHistory(page, id, texts) {
  if ((await page.getAttribute(`#${id}`, "aria-expanded")) === "false") await page.click(`#${id}`);
  await expect(page.locator(".entry code")).toHaveText(texts.map(gist));
}

test("two tabs share a history, and each reloads to its own text and panel", async ({ app, context, site }) => {
  const other = await context.newPage();
  await visit(other, site);
  for (const [i, page] of [app, other].entries()) {
    await page.bringToFront();
    await pick(page, "castle");
    await page.fill("#input", board(i + 1));
    await pasteCode(page, `print(${i})\n`);
  }
  for (const [i, page] of [app, other].entries()) {
    await page.bringToFront();
    await expectHistory(page, "programs", ["print(1)", "print(0)"]);
    await page.reload();
    await expect(page.locator(".cm-content")).toHaveText(`print(${i})`);
    await page.click("#tab-input");
    await expect(page.locator("#input")).toHaveValue(board(i + 1));
    await expectHistory(page, "inputs", [board(2), board(1)]);
    await expect(page.locator("k-time").first()).toHaveText(/^\d\d:\d\d:\d\d$/);
  }
});

test("a second paste and an emptied box leave the first within reach", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await pick(app, "castle");
  await app.fill("#input", board(1));
  await app.fill("#input", board(2));
  await app.evaluate((text) => navigator.clipboard.writeText(text), board(3));
  for (const key of ["Control+a", "Control+v"]) await app.keyboard.press(key);
  await app.keyboard.type("5");
  for (let i = 0; i <= board(3).length; i++) await app.keyboard.press("Backspace");
  await app.reload();
  await expect(app.locator("#input")).toHaveValue("");
  await expectHistory(app, "inputs", [`${board(3)}5`, board(3), board(2), board(1)]);
  await app.locator(".entry").last().click();
  await expect(app.locator("#answer")).toHaveText("5");
});

test("Undo after a stranger's link keeps the painting as the user's own", async ({ app, site }) => {
  await load(app, "castle", "3 3 1\n0 0 0\n0 0 0\n0 0 0\n");
  await app.click("#edit");
  await drag(app, [0, 0], [0, 2]);
  const painting = await app.inputValue("#input");
  await app.goto(kankan(["link", "castle", "--base", site], board(7)).trim());
  await expect(app.locator("#input")).toHaveValue(board(7));
  await app.click("#my-draft");
  await app.keyboard.press("Control+z");
  await app.reload();
  await expect(app.locator("#input")).toHaveValue(board(7));
  await expectHistory(app, "inputs", [painting]);
});

test("Undo in the code editor stays within one problem", async ({ app }) => {
  for (const id of ["castle", "snake"]) {
    await pick(app, id);
    await pasteCode(app, `# ${id}\n`);
  }
  await pick(app, "castle");
  await app.locator(".cm-content").click();
  await app.keyboard.press("Control+z");
  await expect(app.locator(".cm-content")).toHaveText("# castle");
  await expectHistory(app, "programs", ["# castle"]);
});

test("a full storage is said in every tab and after a reload, until there is room", async ({ app }) => {
  app.on("dialog", (dialog) => dialog.accept());
  await pick(app, "castle");
  await app.fill("#input", board(1) + " ".repeat(999));
  await app.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.fill("#input", board(2));
  await app.fill("#input", board(3));
  await app.click("#tab-debug");
  await expect(app.locator("#unsaved")).toBeInViewport();
  await app.reload();
  await expect(app.locator("#unsaved")).toContainText("2 of your texts");
  await app.click("#tab-input");
  await expectHistory(app, "inputs", [board(3), board(2), board(1)]);
  await app.getByLabel("Delete from the history").last().click();
  await app.getByText("Really delete").click();
  await expect(app.locator("#unsaved")).toHaveCount(0);
});

test("a typo is not painted over, and a half-drawn board follows Undo and a reload", async ({ app }) => {
  await pick(app, "vacuum");
  const room = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
  await app.fill("#input", room);
  await app.fill("#input", room.replace("0 0", "0 x"));
  await app.click("#edit");
  await drag(app, [1, 2], [1, 2]);
  await expect(app.locator("#caption")).toContainText("cannot be painted on");
  await expect(app.locator("#input")).toHaveValue(/0 x/);
  await app.click("#undo");
  await app.click("#clear");
  await expect(app.locator("#caption")).toContainText("robot");
  const cleared = await app.inputValue("#input");
  await app.reload();
  await drag(app, [1, 2], [1, 2]);
  await expect(app.locator("#input")).toHaveValue(cleared.replace("1 0 0 1", "1 0 1 1"));
  await app.keyboard.press("Control+z");
  await expect(app.locator("#pointed")).toHaveText("(2, 3) dirty floor");
  await app.click("#done");
  await app.reload();
  await expect(app.locator("#answer")).toHaveText("–");
  await expect(app.locator("#editing")).toHaveCount(0);
});

test("a link shows the link after an edit, and Back shows the edit", async ({ app }) => {
  await pick(app, "castle");
  await app.fill("#input", board(1));
  await app.click("#play");
  const link = await app.evaluate(() => window.kankan.link());
  await app.fill("#input", `my case\n${board(2)}`);
  await expect(app).not.toHaveURL(link);
  await app.goto(link);
  await expect(app.locator("#input")).toHaveValue(board(1));
  await app.goBack();
  await expect(app.locator("#input")).toHaveValue(`my case\n${board(2)}`);
});

test("Undo in the input box is the document's, and no other panel has it", async ({ app }) => {
  await pick(app, "castle");
  await app.fill("#input", board(1));
  await app.keyboard.type("x");
  await app.selectOption("#examples", "1");
  await app.focus("#input");
  for (const text of [`${board(1)}x`, board(1)]) {
    await app.keyboard.press("Control+z");
    await expect(app.locator("#input")).toHaveValue(text);
  }
  await app.click("#tab-debug");
  await app.keyboard.press("Control+z");
  await expect(app.locator("#answer")).toHaveText("5");
});

test("each paste of one line of code is an entry, which a double click does not delete", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("#tab-debug");
  await app.locator(".cm-content").click();
  for (const code of ["print(1)", "print(2)"]) {
    await app.evaluate((text) => navigator.clipboard.writeText(text), code);
    for (const key of ["Control+a", "Control+v"]) await app.keyboard.press(key);
  }
  await expectHistory(app, "programs", ["print(2)", "print(1)"]);
  await app.getByLabel("Delete from the history").last().dblclick();
  await expectHistory(app, "programs", ["print(2)", "print(1)"]);
});

test("Back returns to a visit with no hash", async ({ app, site }) => {
  await pick(app, "snake");
  await app.goBack();
  await expect(app.locator("#picker")).toHaveText("Tail Catch");
  await expect(app).toHaveURL(site);
});

test("a finishing stress test leaves typing alone, and its result goes stale with the code", async ({ app, context }) => {
  const held = new Promise((resolve) => context.route("**/pyodide.asm.wasm", resolve));
  await pick(app, "castle");
  await pasteCode(app, "print(-1)\n");
  await app.click("#stress");
  await app.click("#tab-input");
  await app.fill("#input", "3 3");
  await (await held).continue();
  await expect(app.locator("#news")).toBeVisible({ timeout: 240_000 });
  await expect(app.locator("#input")).toHaveValue("3 3");
  await app.click("#tab-debug");
  await expect(app.locator("#finding")).toContainText("Wrong answer");
  await pasteCode(app, "print(0)\n");
  await expect(app.locator("#finding")).toHaveCount(0);
  await app.click("#open-counterexample");
  await expect(app.locator("#answer")).toHaveText(/^\d+$/);
});

test("what the first release stored opens", async ({ app }) => {
  const stored = JSON.parse(readFileSync(join(root, "internal/page/testdata/storage-v1-unfinished.json")));
  const other = await app.context().newPage();
  await app.evaluate((items) => Object.assign(localStorage, items), stored);
  await visit(other, app.url());
  await expect(other.locator("#input")).toHaveValue("3 3 3\n1 1 x");
  await expect(other.locator("#inputs")).toHaveText("My inputs (3)");
  await other.click("#tab-debug");
  await expect(other.locator(".cm-content")).toContainText("# 궁수");
});

test("a reload that crosses a change of address still brings the latest text", async ({ app }) => {
  const settled = async () => {
    await expect.poll(() => app.evaluate(async () => location.href === (await window.kankan.link()))).toBe(true);
    return app.url();
  };
  await app.fill("#input", "3 1 5\n1 2 3\n4 0 4\n4 4 4\n");
  const older = await settled();
  await app.fill("#input", "3 1 6\n1 2 3\n4 0 4\n4 4 4\n");
  await settled();
  await app.evaluate((url) => history.replaceState(null, "", url), older);
  await app.reload();
  await expect(app.locator("#input")).toHaveValue("3 1 6\n1 2 3\n4 0 4\n4 4 4\n");
});
