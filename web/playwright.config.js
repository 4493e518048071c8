import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/harness.js";

export default defineConfig({
  testDir: "tests",
  workers: 2,
  fullyParallel: true,
  // Generous, because nothing here is a test of speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-US", viewport: { width: 1280, height: 800 }, serviceWorkers: "block", actionTimeout: 30_000 },
});
