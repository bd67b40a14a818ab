// Measures the release build in Chromium, as users get it. `./lab bench NAME...` runs only the named suites.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../server.mjs";
import * as analysis from "./analysis.mjs";
import * as classroom from "./classroom.mjs";
import * as engines from "./engines.mjs";
import * as lab from "./lab.mjs";
import * as pages from "./pages.mjs";
import * as peers from "./peers.mjs";
import * as tables from "./tables.mjs";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const wanted = process.argv.slice(2);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);

const bench = {
  site,
  browser,
  /** A page in a fresh profile, which notes the longest time that it was blocked. */
  async open(prepare = () => {}) {
    const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", serviceWorkers: "block" })).newPage();
    await page.addInitScript(() => {
      window.frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      window.blocked = 0;
      let last = performance.now();
      setInterval(() => ([window.blocked, last] = [Math.max(window.blocked, performance.now() - last), performance.now()]), 4);
    });
    await prepare(page);
    await page.goto(site.url);
    await page.waitForFunction(() => window.lab);
    return page;
  },
  /** Prints a figure beside its target: `{most}` or `{least}`. */
  report(name, value, unit, { most, least } = {}) {
    const target = most !== undefined ? `≤ ${most}` : least !== undefined ? `≥ ${least}` : "";
    const verdict = target && (value > most || value < least ? "MISSED" : "met");
    console.log(`${name.padEnd(66)}${value.toFixed(value < 100 ? 1 : 0).padStart(8)} ${unit.padEnd(6)}${target.padEnd(9)}${verdict}`);
  },
};

for (const [name, suite] of Object.entries({ ...lab, ...tables, ...analysis, ...classroom, ...peers, ...pages, ...engines })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await suite(bench);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
site.close();
