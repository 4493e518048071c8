import { expect, ids, pasteCode, pick, test, visit } from "./fixtures.js";
import { distUnder, plainHost } from "./harness.js";

const [HERE, THERE] = [ids[0], ids.at(-1)];
const files = distUnder("/");

const rename = (text) =>
  text.replace(/((?:engine-\d+|page|python)-)([0-9a-f]{12})/g, (_, stem, hash) => stem + [...hash].reverse().join(""));

/** A release with other names for its programs and scripts. */
async function nextRelease(path) {
  const body = await files(rename(path));
  return /\.(js|html)$/.test(path) ? rename(String(body)).replace(/release[:=]"/, "$&2") : body;
}

async function open(page, find = files) {
  const host = await plainHost(find);
  page.on("close", host.close);
  await visit(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return host;
}

/** Leaves the page nothing but what the service worker has. */
async function cutOff(page, host) {
  host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await page.evaluate(() => window.kankan.ready);
}

test("without a service worker the picker says that it cannot save", async ({ app }) => {
  await app.click("#picker");
  await expect(app.locator("#offline")).toContainText("not available here");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a first visit fetches only its first frame, and that alone works offline", async ({ page }) => {
    const host = await open(page);
    await page.waitForTimeout(1000);
    const kinds = new Set(host.requests.map((path) => path.replace(/-[0-9a-f]{12}/, "")));
    const shell = ["/assets/engine-0.wasm", "/assets/icon.svg", "/assets/page.css", "/assets/page.js", "/index.html", "/sw.js"];
    expect([...kinds].sort()).toEqual(shell);
    expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    await cutOff(page, host);
    await pick(page, ids[1]);
    await page.click("#picker");
    await page.click(`#problem-${THERE}`);
    await expect(page.locator("#travel")).toContainText("Could not fetch");
  });

  test("what has been opened works offline, also after an update", async ({ page }) => {
    let updated = false;
    const host = await open(page, (path) => (updated ? nextRelease : files)(path));
    await pick(page, THERE);
    await pick(page, HERE);
    updated = true;
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.getRegistration()).update();
      await changed;
    });
    await cutOff(page, host);
    await expect(page.locator("script")).toHaveAttribute("data-release", /^2.{12}$/);
    await pick(page, THERE);
    await expect(page.locator("#answer")).toHaveText(/\d/);
    expect(host.requests.join()).not.toMatch(/worker-|pyodide/);
  });

  test("the kept page serves while the host fails or a deploy is half done, and the next is taken when it is whole", async ({ page }) => {
    let find = files;
    const host = await open(page, (path) => find(path));
    const release = await page.getAttribute("script", "data-release");
    const stages = [
      () => ({ status: 503 }),
      (path) => (path.endsWith(".html") ? nextRelease : files)(path),
      (path) => (path.startsWith("/assets/") ? files : nextRelease)(path),
      (path) => (path.endsWith(".html") ? files : nextRelease)(path),
      nextRelease,
    ];
    for (find of stages) {
      await page.goto("about:blank");
      await visit(page, host.url);
      if (find !== nextRelease) await expect(page.locator("script")).toHaveAttribute("data-release", release);
    }
    await expect(page.locator("script")).toHaveAttribute("data-release", `2${release}`);
    await expect(page.locator("#outdated")).toBeHidden();
  });

  test("a tab that has outlived a deploy is told to reload, and Python comes along", async ({ page }) => {
    let find = files;
    const host = await open(page, (path) => find(path));
    const run = async (answer) => {
      await pasteCode(page, `print(${answer})`);
      await page.click("#stress");
      await expect(page.locator("#finding")).toContainText(answer, { timeout: 240_000 });
    };
    await run("-7");
    find = nextRelease;
    host.requests.length = 0;
    await page.click("#picker");
    await page.click(`#problem-${THERE}`);
    await expect(page.locator("#travel")).toContainText("Could not fetch");
    await page.click("#close");
    await Promise.all([page.waitForEvent("load"), page.click("#outdated button")]);
    await expect(page.locator("script")).toHaveAttribute("data-release", /^2.{12}$/);
    await cutOff(page, host);
    await run("-8");
    expect(host.requests.join()).not.toContain("pyodide");
  });

  test("an embed and a problem's page work offline on a host that drops .html", async ({ page }) => {
    const host = await open(page, (path) => {
      if (/^\/(embed|p\/\w+)\.html$/.test(path)) return { status: 308, headers: { location: path.slice(0, -5) } };
      return path.includes(".")
        ? files(path)
        : files(`${path}.html`).then((body) => ({ status: 200, headers: { "content-type": "text/html" }, body }));
    });
    const embed = (await page.evaluate(() => window.kankan.link())).replace("#", "embed.html#");
    await visit(page, embed);
    await cutOff(page, host);
    for (const address of [`${host.url}p/${ids[1]}.html`, embed]) {
      await visit(page, address);
      await expect(page.locator(address === embed ? "h1" : "#picker")).toHaveText(address === embed ? "Tail Catch" : "Castle Defense");
    }
  });

  test("one button saves everything, and can be cancelled, fail and go on", async ({ page }) => {
    let python = () => new Promise(() => {});
    const host = await open(page, (path) => (path.endsWith("pyodide.asm.wasm") ? python(path) : files(path)));
    await page.click("#picker");
    const box = page.locator("#offline");
    const size = async () => Number((await box.textContent()).match(/Downloads about ([\d.]+) MB/)[1]);
    await expect(box).toContainText("Downloads about");
    const whole = await size();
    await page.click("#save");
    await expect.poll(() => host.requests.join()).toContain("pyodide.asm.wasm");
    const share = await box.locator("progress").evaluate((bar) => bar.position);
    expect(share > 0 && share < 1).toBe(true);

    await page.click(`#problem-${THERE}`);
    await expect(page.locator("dialog")).toHaveCount(0);
    await page.click("#picker");
    await page.click("#save-stop");
    await expect(box).toContainText("cancelled");
    await expect.poll(size).toBeLessThan(whole);
    python = () => undefined;
    await page.click("#save");
    await expect(box).toContainText("Could not save everything (HTTP 404)");
    python = files;
    await page.click("#save");
    await expect(box).toContainText("Everything is saved", { timeout: 120_000 });

    await cutOff(page, host);
    for (const id of ids) await pick(page, id);
    for (const id of ["share", "to-site"]) await page.click(`#${id}`);
    await expect(page.frameLocator("#preview").locator("#play")).toBeAttached();
    await page.click("#close");
    await pasteCode(page, "print(-7)");
    await page.click("#stress");
    await expect(page.locator("#finding")).toContainText("-7", { timeout: 240_000 });
  });

  test("saving says so when the device has no room", async ({ page }) => {
    const host = await open(page);
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 8_000_000 });
    await page.click("#picker");
    await page.click("#save");
    await expect(page.locator("#offline")).toContainText("no room");
  });
});
