#!/usr/bin/env node
// Stands in for `kankan debug ID SOURCE --json`, and has the page do it. Give it to the slips benchmark as --kankan.
// Each call starts a browser, whose profile in .cache keeps the toolchain, so the compiler starts cold.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve } from "../tests/harness.js";

const [, name, path] = process.argv.slice(2);
const bytes = readFileSync(path);
const utf8 = new TextDecoder().decode(bytes);
const source = utf8.includes("\ufffd") ? new TextDecoder("euc-kr").decode(bytes) : utf8;
const profile = join(root, ".cache/bench-profile");
mkdirSync(profile, { recursive: true });

// The cache belongs to an origin, so the port must stay the same.
const site = await serve(process.env.KANKAN, undefined, process.env.PORT ?? 18715);
const browser = await chromium.launchPersistentContext(profile, { ...launchOptions, locale: "en-US" });
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  const call = [name === "2048-10" ? "12094" : name, path.endsWith(".py") ? "python" : "cpp", source];
  const report = await page.evaluate(async (args) => {
    await window.kankan.ready;
    const begun = performance.now();
    return { ...(await window.kankan.debug(...args)), seconds: (performance.now() - begun) / 1000 };
  }, call);
  console.log(JSON.stringify(report));
} finally {
  site.close();
  await browser.close();
}
