// Finding a problem, and keeping one's work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { axe, expect, frame, ids, pasteCode, pick, seek, test, visit } from "./fixtures.js";
import { distUnder, plainHost, root } from "./harness.js";

const built = (path) => readFileSync(join(root, "dist", path));

test("every problem has a page with a description and a card", () => {
  for (const id of ids) {
    const html = String(built(`p/${id}.html`));
    expect(html).toMatch(/<meta name="description" content="[^"]{40}/);
    expect(html).toMatch(new RegExp(`og:image" content="[^"]*p/${id}.png"`));
    expect(PNG.sync.read(built(`p/${id}.png`))).toMatchObject({ width: 1200, height: 630 });
  }
});

test("a problem's page shows its rules and board before the engine, and then plays", async ({ page, site }) => {
  const held = new Promise((resolve) => page.route("**/engine-*.wasm", resolve, { times: 1 }));
  await page.goto(`${site}p/dust.html`);
  await expect(page.locator("h1")).toContainText("Goodbye, Fine Dust!", { useInnerText: true });
  await expect(page.locator(".rules li").first()).toBeVisible();
  const colours = (canvas) =>
    new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  await expect.poll(() => page.locator("#poster canvas").evaluate(colours)).toBeGreaterThan(50);
  await page.evaluate(axe);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  await (await held).continue();
  await expect(page.locator("#picker")).toHaveText("Goodbye, Fine Dust!");
  await expect(page.locator("#panel-rules")).toBeVisible();
  const shown = await seek(page, 3);
  await expect(page).toHaveURL(/p\/dust\.html#v1\.dust.*\.2-/);
  await page.reload();
  expect(await frame(page)).toEqual(shown);
  await pick(page, "snake");
  await expect(page).toHaveURL(new RegExp(`^${site}#v1.snake`));
  await page.goBack();
  await expect.poll(() => frame(page)).toEqual(shown);
});

test("a first visit is shown the way to the debugger, once, and a link is not stopped", async ({ app, context, site }) => {
  await app.setViewportSize({ width: 375, height: 667 });
  for (const id of ["#welcome", "#board", "#play"]) await expect(app.locator(id)).toBeInViewport({ ratio: 1 });
  const reader = await context.newPage();
  await visit(reader, await app.evaluate(() => window.kankan.link()));
  await expect(reader.locator("#welcome")).toHaveCount(0);
  await app.click("#to-debugger");
  await expect(app.locator(".cm-content")).toBeInViewport();
  await visit(reader, site);
  for (const page of [app, reader]) await expect(page.locator("#welcome")).toHaveCount(0);
});

test("the catalogue is by year and technique, finds editions, and cuts no title", async ({ app }) => {
  await app.setViewportSize({ width: 320, height: 640 });
  await app.click("#picker");
  await expect(app.locator("dialog h3").first()).toHaveText("2026");
  await app.click("#technique-spiral");
  await expect(app.locator(".problems strong")).toHaveText([/Hide and Seek/, /Blizzard/, /Tornado/]);
  await app.click("#technique-");
  const isCut = (all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 4).length;
  expect(await app.locator(".problems button").evaluateAll(isCut)).toBe(0);
  await app.fill("#search", "2048 hard");
  await app.keyboard.press("Enter");
  await expect(app.locator("#field-moves")).toHaveValue("10");
  await pick(app, "turtles");
  expect(await app.locator("#picker, #picker span, .top").evaluateAll(isCut)).toBe(0);
});

test("work goes to another browser in one file, and storage is asked to persist", async ({ app, browser, site }) => {
  await app.evaluate(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("persisted", "yes");
  });
  await pick(app, "snake");
  await app.fill("#input", "3\n0\n1\n2 L\n");
  expect(await app.evaluate(() => sessionStorage.persisted)).toBe("yes");
  await pasteCode(app, "print('뱀')");
  await app.click("#stress");
  await expect(app.locator("#finding")).toBeVisible({ timeout: 240_000 });
  await app.click("#picker");
  const [download] = await Promise.all([app.waitForEvent("download"), app.click("#save-work")]);

  const other = await browser.newPage({ locale: "en-US" });
  await visit(other, site);
  await other.click("#picker");
  const open = async (buffer) => {
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), other.click("#open-work")]);
    await chooser.setFiles({ name: "a.json", mimeType: "application/json", buffer });
  };
  const file = readFileSync(await download.path());
  await open(file.subarray(0, 90));
  await expect(other.locator("#backup")).toContainText("damaged");
  await open(Buffer.from(String(file).replace('"version": 1', '"version": 2')));
  await expect(other.locator("#backup")).toContainText("newer kankan");
  await open(file);
  await expect(other.locator("#problem-snake")).toContainText("Failing");
  await other.click("#problem-snake");
  await expect(other.locator("#input")).toHaveValue("3\n0\n1\n2 L\n");
  await other.click("#tab-debug");
  await expect(other.locator(".cm-content")).toHaveText("print('뱀')");
  await other.close();
});

test("no damaged address is a dead end, on a static host or under kankan serve", async ({ app, site }) => {
  const files = distUnder("/k/");
  const lost = { status: 404, headers: { "content-type": "text/html" }, body: built("404.html") };
  const host = await plainHost(async (path) => (await Promise.resolve(files(path)).catch(() => false)) || lost);
  app.on("close", host.close);
  await pick(app, "snake");
  const shown = await seek(app, 4);
  const hash = (await app.evaluate(() => window.kankan.link())).split("#")[1];
  const arrive = async (url) => {
    await app.goto("about:blank");
    await app.goto(url, { waitUntil: "commit" });
    await expect(app.locator("#board"), url).toBeVisible();
  };
  for (const base of [site, `${host.url}k/`]) {
    const tails = [`%23${hash}`, `#${hash}/`, `embed.html%23${hash}`, `embed.html?theme=dark%23${hash}`, `embed.html/#${hash}`];
    for (const tail of [...tails, `p/snake.html/#${hash}`, `s/${hash}/`, `gone/away#${hash}`]) {
      await arrive(base + tail);
      expect(await frame(app), base + tail).toEqual(shown);
    }
    await arrive(`${base}s/${hash.slice(0, 20)}`);
    await expect(app.locator("#root .alert")).toContainText("cut off");
    await arrive(`${base}embed.html`);
    await expect(app.locator("#root .alert")).toContainText("here is an example");
    await app.goto(`${base}no/such/page`);
    await expect(app.locator("#home")).toHaveAttribute("href", base);
  }
});
