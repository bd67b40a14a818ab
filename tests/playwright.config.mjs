import { launchOptions } from "./server.mjs";

export default {
  testDir: "browser",
  outputDir: "browser/test-results",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: { launchOptions, viewport: { width: 1366, height: 768 }, locale: "en-GB", serviceWorkers: "block", actionTimeout: 12_000 },
};
