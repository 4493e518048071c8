import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, frame, load, pasteCode, pick, test } from "./fixtures.js";
import { root } from "./harness.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const SLOW = { timeout: 240_000 };

async function stress(page, code) {
  await pasteCode(page, code);
  await page.click("#stress");
  await expect(page.locator("#finding")).toBeVisible(SLOW);
  return page.locator("#finding");
}

test("a print lands on its first wrong board", async ({ app }) => {
  await load(app, "tail", read("engine/debug/testdata/dumps/tail.labelled.in"));
  await app.click("#tab-debug");
  await app.click("#tool-compare");
  await app.fill("#print", "<b>nothing</b>");
  await app.click("#compare");
  await expect(app.locator(".work")).toContainText("No board of 7×7");
  await app.fill("#print", read("engine/debug/testdata/dumps/tail.labelled.txt"));
  await app.click("#compare");
  await expect(app.locator("#report")).toContainText("Board 15");
  await expect(app.locator("#rival")).toBeVisible();
  expect(await frame(app)).toMatchObject({ round: 15, phase: "score" });
});

test("a wrong answer leads to a mistake, played side by side", async ({ app }) => {
  await load(app, "castle", "3 3 2\n0 0 0\n0 0 0\n0 1 0\n");
  await app.click("#tab-debug");
  await app.click("#tool-mistakes");
  await app.fill("#got", "3");
  await app.click("#explain");
  await app.click("#watch-double-count");
  await expect(app.locator("figcaption")).toHaveText([/Right · Kills 1/, /counted twice · Kills 3/]);
  expect((await frame(app)).phase).toBe("shoot");
});

test("wrong Python gets its counterexample, mistake and wrong board, and is only a draft", async ({ app }) => {
  const fetched = [];
  app.on("request", (request) => request.url().includes("pyodide") && fetched.push(request.url()));
  await pick(app, "castle");
  const code = read("cmd/kankan/testdata/castle_one_by_one.py");
  await pasteCode(app, code);
  await app.reload();
  await app.click("#tab-debug");
  await expect(app.locator(".cm-content")).toContainText("itertools");
  expect(fetched).toEqual([]);
  const finding = await stress(app, code);
  await expect(finding).toContainText("Targets removed one by one");
  await expect(finding.locator("#printed")).toContainText("turn 1");
  const input = await app.inputValue("#counterexample");
  expect(input.split("\n").length).toBeLessThanOrEqual(7);
  await expect(app.locator("#rival")).toBeVisible();
  await pasteCode(app, `${code}# changed\n`);
  await expect(app.locator("#rival")).toHaveCount(0);
  await app.click("#tab-input");
  await expect(app.locator("#input")).toHaveValue(`${input}\n`);
  expect(app.url().length).toBeLessThan(100);
});

test("Python behaves as on a judge", async ({ app }) => {
  await pick(app, "tail");
  const right = read("cmd/kankan/testdata/tail_no_wrap.py")
    .replace("min(turn // n, 3)", "turn // n % 4")
    .replace(/^(?=.)/gm, "    ");
  const code = `import functools, sys, threading
assert "seen" not in globals() and sys.getrecursionlimit() == 1000
seen = True
sys.setrecursionlimit(10**6)
def deep(n):
    return n and deep(n - 1) + 1
assert deep(30000) == 30000
deep = functools.cache(deep)
assert deep(10000) == 10000
def source():
    sys.ways = getattr(sys, "ways", 0) + 1
    if sys.ways % 4 == 0:
        with open(0) as file:
            return file.read().splitlines()
    if sys.ways % 4 == 1:
        return sys.stdin.buffer.read().decode().splitlines()
    if sys.ways % 4 == 2:
        return open("/dev/stdin").readlines()
    first = input()
    return [first] + [sys.stdin.readline() for _ in range(int(first.split()[0]))]
def main():
    input = iter(source()).__next__
${right}
if __name__ == "__main__":
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
    exit()
print("not reached")
`;
  await expect(await stress(app, code)).toContainText(/All \d+ inputs passed, up to 20×20.*no proof/);
  await expect(await stress(app, "x = 1\n\nprint([][x])  # <b>\n")).toContainText(/Crash.*"solution.py", line 3.*<b>.*IndexError/s);
});

test("endless Python is ended by the limits and by cancel", async ({ app }) => {
  await pick(app, "2048");
  await expect(await stress(app, "while True:\n    print('x' * 9999)\n")).toContainText("Endless output");
  await pasteCode(app, "while True:\n    pass\n");
  await app.click("#stress");
  await expect(app.locator(".work span")).toHaveText("Running your code");
  await app.click("text=Cancel");
  await expect(app.locator(".work")).toContainText("Cancelled");
  await expect(await stress(app, "while True:\n    pass\n")).toContainText("Time-out");
  await expect(app.locator("#lines")).toContainText(/while True|pass/);
});

test("a failed download of Python keeps the code", async ({ app, context }) => {
  await context.route("**/pyodide.asm.wasm", (route) => route.fulfill({ status: 503 }));
  await pasteCode(app, "print(1)");
  await app.click("#stress");
  await expect(app.locator(".work")).toContainText("HTTP 503");
  await expect(app.locator(".cm-content")).toHaveText("print(1)");
});
