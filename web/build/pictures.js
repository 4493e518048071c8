// `make pictures`: films the debugger for the READMEs, in both languages.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { launchOptions, root, serve } from "../tests/harness.js";

const SIZE = { width: 1100, height: 760 };
/** Of two fish as near, the shark takes the one on the right. */
const SLIP = ["ny < minY", "ny > minY"];
const source = readFileSync(join(root, "bench/programs/held-out/shark.distances.cpp"), "utf8").replace(/^ *\/\/.*\n/gm, "");

/** @type {(browser: import("@playwright/test").Browser, url: string, locale: string) => Promise<Uint8Array>} */
async function film(browser, url, locale) {
  const page = await browser.newPage({ viewport: SIZE, locale, reducedMotion: "reduce" });
  const gif = gifenc.GIFEncoder();
  const shoot = async (/** @type {number} */ delay) => {
    await page.waitForTimeout(300);
    const pixels = new Uint8Array(PNG.sync.read(await page.screenshot()).data);
    const palette = gifenc.quantize(pixels, 256);
    gif.writeFrame(gifenc.applyPalette(pixels, palette), SIZE.width, SIZE.height, { palette, delay });
  };
  await page.goto(`${url}p/shark.html`);
  await page.click("#to-debugger");
  await page.click(".cm-content");
  await page.keyboard.insertText(source.replace(...SLIP));
  await page.keyboard.press("Control+Home");
  await shoot(1500);
  await page.click("#stress");
  await shoot(700);
  await page.waitForSelector("#rival", { timeout: 120_000 });
  const { index } = await page.evaluate(() => kankan.frame());
  for (let frame = Math.max(0, index - 3); frame <= index; frame++) {
    await page.evaluate((to) => kankan.seek(to), frame);
    await shoot(frame === index ? 5000 : 900);
  }
  gif.finish();
  return gif.bytes();
}

const [browser, site] = await Promise.all([chromium.launch(launchOptions), serve()]);
try {
  writeFileSync(join(root, "docs/debugger.gif"), await film(browser, site.url, "en"));
  writeFileSync(join(root, "docs/debugger.ko.gif"), await film(browser, site.url, "ko"));
} finally {
  site.close();
  await browser.close();
}
