// The page's Python worker, spoken to directly. The programs are those that test the command's runner.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { root } from "./harness.js";

const testdata = (...path) => join(root, "internal/runner/python/testdata", ...path);
const read = (...path) => readFileSync(testdata(...path), "utf8");
const asset = (prefix) => `assets/${readdirSync(join(root, "dist/assets")).find((name) => name.startsWith(prefix))}`;

/** Starts one worker, and gives the function that sends it a request. */
async function start(page, site) {
  await page.evaluate((url) => {
    const worker = new Worker(url, { type: "module" });
    window.ask = (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data: [kind, message] }) => {
          if (kind === "done") resolve(message);
          if (kind === "failed") reject(new Error(message));
        };
        worker.postMessage(request);
      });
  }, site + asset("python-"));
  const ask = (request) => page.evaluate((it) => window.ask(it), { input: "3 4\n", milliseconds: 60_000, side: 0, ...request });
  await ask({ folder: `${site}${asset("pyodide-")}/` });
  return ask;
}

test("habits pass on every run, watched or not, in one interpreter", async ({ app, site }) => {
  const ask = await start(app, site);
  for (const name of readdirSync(testdata("seven"))) {
    for (const side of [0, 0, 5, 0]) {
      const { trace, ...reply } = await ask({ code: read("seven", name), side });
      expect.soft(reply, name).toMatchObject({ ending: "finished", output: "7\n", broken: false });
      expect.soft(trace.includes("\ns "), name).toBe(side > 0);
    }
  }
});

test("traces are those of the command", async ({ app, site }) => {
  const ask = await start(app, site);
  for (const name of readdirSync(testdata("traces")).filter((each) => each.endsWith(".py"))) {
    const { trace } = await ask({ code: read("traces", name), side: 5 });
    expect.soft(trace, name).toBe(read("traces", name.replace(/py$/, "trace")));
  }
});

test("crashes, time-outs and set-up faults name their lines, and the interpreter lives on", async ({ app, site }) => {
  const ask = await start(app, site);
  for (const side of [0, 5]) {
    const endless = await ask({ code: read("endless-recursion.py"), side });
    expect(endless).toMatchObject({ ending: "crashed", lines: "3,4", detail: expect.stringContaining("RecursionError"), broken: false });
    const stuck = await ask({ code: "def f():\n    while True: pass\nx = 5\nf()\n", side, milliseconds: 1000 });
    expect(stuck).toMatchObject({ ending: "timeout", lines: "2,4", broken: false });
    expect(stuck.trace.includes("= 1 5\n")).toBe(side > 0);
  }
  expect((await ask({ code: "x = 1\nif x\n", check: true })).remarks).toMatch(/^syntax 2 /);
  expect((await ask({ code: "import numpy\n", check: true })).remarks).toBe("module 1 numpy");
  expect((await ask({ code: "def f():\n    import numpy\nf()\n" })).remarks).toBe("module 2 numpy");
  expect((await ask({ code: "print 7\n", check: true })).remarks).toBe("python2 1 print");
  expect(await ask({ code: "\nprint(open('in.txt').read())" })).toMatchObject({ output: "3 4\n\n", remarks: "input-file 2 in.txt" });
  expect(await ask({ code: "while True: print('x' * 9999)" })).toMatchObject({ ending: "flooded", output: "", broken: false });
});

test("a program that catches every error still times out", async ({ app, site }) => {
  const code = "while True:\n    try:\n        while True: pass\n    except: pass\n";
  expect(await (await start(app, site))({ code, milliseconds: 1000 })).toMatchObject({ ending: "timeout" });
});

test("overflowing the browser's own stack is not held against the program", async ({ app, site }) => {
  const code = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and max(map(f, [n - 1]))\nprint(f(50000))\n";
  const reply = await (await start(app, site))({ code });
  expect(reply).toMatchObject({ remarks: "browser-stack 3", output: "", broken: true });
});
