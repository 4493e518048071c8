// C++ and C in the page. The programs with faults are those that test the command's runner.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, frame, pasteCode, pick, test, visit } from "./fixtures.js";
import { distUnder, plainHost, root } from "./harness.js";

const SLOW = { timeout: 240_000 };
const read = (path) => readFileSync(join(root, path), "utf8");
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

const RIGHT = read("bench/programs/held-out/snake.queue.cpp").replace(/^ *\/\/.*\n/gm, "");
const WRONG = RIGHT.replace("(dir + 3)", "(dir + 1)");
/** The snake leaves this board in its second second. */
const TWO = "2\n0\n1\n9 D\n";

const debug = (page, source, options) => page.evaluate((all) => window.kankan.debug("snake", "cpp", ...all), [source, options]);

/** What a program prints for TWO, where it is no right answer. */
async function printed(page, source) {
  const report = await debug(page, source, { input: TWO });
  expect.soft(report.verdict, report.message).toBe("wrong");
  return report.got;
}

test("one press says the size, shows progress, can be cancelled, and finds the step and the line", async ({ page }) => {
  let compiler = () => new Promise(() => {});
  const files = distUnder("/");
  const host = await plainHost((path) => (path.includes("clang-") ? compiler(path) : files(path)));
  page.on("close", host.close);
  await visit(page, host.url);
  await pick(page, "snake");
  await pasteCode(page, WRONG);
  await expect(page.locator("#code-language")).toHaveText("C++");
  await expect(page.locator("#compiler-size")).toContainText(/\(3\d MB\)/);
  expect(host.requests.join()).not.toContain(".bin");
  await page.click("#stress");
  await expect(page.getByText(/Fetching C\+\+ \(13\.\d of 3\d\.\d MB\)/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  compiler = () => undefined;
  await page.click("#stress");
  await expect(page.getByText(/compiler could not run \(HTTP 404\)/)).toBeVisible();
  compiler = files;
  // Stands in for a device that cannot hold the compiler.
  const body = 'onmessage = () => postMessage(["failed", "RangeError: Array buffer allocation failed"])';
  await page.route("**/compiler-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
  await page.click("#stress");
  await expect(page.locator("#finding")).toContainText("This device lacks the memory");
  await page.click("#stress");
  await expect(page.locator("#standing")).toContainText("First wrong step", SLOW);
  expect((await frame(page)).phase).toBe("turn");
  await expect(page.locator("#rival")).toBeVisible();
  await expect(page.locator(`#line-${lineOf(WRONG, "else dir")}`)).toBeVisible();

  await pasteCode(page, WRONG.replace("cnt++;", "count_up();"));
  await page.click("#stress");
  await expect(page.locator("#finding")).toContainText("count_up", SLOW);
  await expect(page.locator(".cm-line.suspect")).toContainText("count_up");
});

test("Java gets its command, and no run", async ({ app }) => {
  await pick(app, "snake");
  await pasteCode(app, "import java.util.*;\npublic class Main {\n  public static void main(String[] args) {}\n}");
  await expect(app.locator("#elsewhere")).toContainText("Java cannot run in a browser");
  await expect(app.locator("#stress-java")).toHaveValue("kankan debug snake Main.java");
  await expect(app.locator("#stress")).toHaveCount(0);
});

test("each fault is named with its line, and the runner lives on", async ({ app }) => {
  test.slow();
  const faults = read("internal/runner/cpp/testdata/faults.cpp");
  const withFault = (fault) => faults.replace("string fault = word;", `string fault = "${fault}";`);
  const named = { row: "Index -1", vector: "Index 3", empty: "q.front()", return: "owes came to its end", division: "zero is 0" };
  for (const [fault, words] of Object.entries(named)) {
    const { notes } = await debug(app, withFault(fault), { input: TWO });
    expect
      .soft(notes, fault)
      .toContainEqual(expect.objectContaining({ line: lineOf(faults, `// ${fault}`), message: expect.stringContaining(words) }));
  }
  const ended = {
    null: ["crash", "SIGSEGV"],
    recursion: ["crash", "Stack overflow"],
    exception: ["crash", "out_of_range"],
    loop: ["timeout", ""],
  };
  for (const [fault, [verdict, words]] of Object.entries(ended)) {
    const report = await debug(app, withFault(fault), { input: TWO });
    expect.soft(report.verdict, fault).toBe(verdict);
    expect.soft(report.lines, fault).toContain(lineOf(faults, `// ${fault}`));
    expect.soft(JSON.stringify(report), fault).toContain(words);
  }
  const hungry = await debug(
    app,
    "#include <vector>\nint main() {\n  std::vector<std::vector<int>> all;\n  for (;;) all.emplace_back().reserve(50000000);\n}",
  );
  expect.soft(JSON.stringify(hungry)).toContain("Out of memory");
  expect.soft(hungry.lines).toEqual([4]);
  expect(await printed(app, withFault("deep"))).toBe("ok");
  expect(await debug(app, RIGHT)).toMatchObject({ verdict: "passed", notes: [] });
});

test("contest code builds as it is, and agrees with a judge", async ({ app }) => {
  test.slow();
  const inMain = (top, body) => `#include <bits/stdc++.h>\nusing namespace std;\n${top}\nint main() {\n${body}\n}`;
  const programs = {
    6: inMain('#pragma GCC optimize("O3")', 'freopen("in.txt", "r", stdin); int n; scanf_s("%d", &n); cout << __gcd(12, 18 * n / 2);'),
    "8,5000000000": inMain("", 'long n; scanf("%ld", &n); n *= 2500000000L; printf("%d,%ld", sizeof n, n);'),
    7: inMain("int large[5000][5000];", "int n; cin >> n; int local[3000000] = {}; large[4999][n] = 7; cout << large[4999][2] + local[n];"),
    "0,0": inMain("int before[3] = {1, 1, 1}, a[3], after[3] = {1, 1, 1};", 'int n; cin >> n; cout << a[n - 3] << "," << a[n + 1];'),
    "-1,1,0": inMain(
      "",
      'vector<int> v; long long last = v.size() - 1; cout << last << "," << (0 < v.size() - 1) << "," << min(v.size(), v.size());',
    ),
    "0,0,0": inMain(
      "int count_set(int n) { int a[n] = {0}, b[n][n] = {}; int set = a[1] + b[1][1]; a[1] = b[1][1] = 5; return set; }",
      'int n; cin >> n; cout << count_set(n) << "," << count_set(n) << "," << count_set(n);',
    ),
    // As g++ leaves equal items.
    1786523543: inMain(
      "",
      `vector<pair<int, int>> v; for (int i = 0; i < 99; i++) v.push_back({i * i % 7, i});
      auto less = [](auto a, auto b) { return a.first < b.first; };
      priority_queue<pair<int, int>, vector<pair<int, int>>, decltype(less)> q(v.begin(), v.end(), less);
      sort(v.begin(), v.end(), less);
      unsigned h = 0; for (auto p : v) q.push(p), h = h * 31 + p.second;
      for (; q.size(); q.pop()) h = h * 31 + q.top().second;
      cout << h;`,
    ),
    "-1": '#include <stdio.h>\nint main() { int new = 255; char c = new; printf("%d", c); }',
  };
  for (const [output, source] of Object.entries(programs)) expect.soft(await printed(app, source)).toBe(output);

  const refused = {
    exceptions: inMain("", "try { throw 1; } catch (int) {}"),
    "GCC's own": "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}",
    "more than 1 GB": inMain("int a[20000][20000];", "cin >> a[1][1];"),
    "no main": "int solution() { return 1; }",
  };
  for (const [words, source] of Object.entries(refused)) {
    expect.soft(await debug(app, source), words).toMatchObject({ verdict: "setup", message: expect.stringContaining(words) });
  }
});

test("a program that is only slow when watched is not called too slow", async ({ app }) => {
  const busy =
    "unsigned x = 1;\nif (N == 2 && K == 0 && L == 1 && cmd.front().first == 9) for (int i = 0; i < 1500000000; i++) x = x * 3 + 1;\n";
  const source = RIGHT.replace("int dir = 0", `${busy}if (x == 2) return 1;\nint dir = 0`).replace("(dir + 3)", "(dir + 1)");
  expect((await debug(app, source, { input: TWO })).verdict).toBe("wrong");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one run the compiler works offline", async ({ page }) => {
    const host = await plainHost(distUnder("/"));
    page.on("close", host.close);
    await visit(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const press = async (source) => {
      await pasteCode(page, source);
      await page.click("#stress");
      await expect(page.locator("#finding")).toContainText(source.match(/-\d+/)[0], SLOW);
    };
    await press('#include <stdio.h>\nint main() { puts("-7"); }');
    host.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await page.evaluate(() => window.kankan.ready);
    await press("#include <iostream>\nint main() { std::cout << -8; }");
  });
});
