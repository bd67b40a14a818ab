// Every page and every kind of button on it, on small and large tables; and a long Play.
import { readFile } from "node:fs/promises";
import { go, numericCsv, preset, press } from "../browser/support.mjs";
import { codesCsv, stage } from "./measure.mjs";

/** Runs in the page. Gives each action's name, its time until the page is idle (a job is cancelled after 10 s), and its longest block. */
async function tour() {
  const [results, all] = [[], (selector) => [...document.querySelectorAll(selector)]];
  const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();
  const idle = async () => {
    let since = performance.now();
    for (let calm = 0, deadline = since + 10_000; calm < 4; await frame()) {
      if (performance.now() > deadline) all(".busy button, .loading button").forEach((cancel) => cancel.click());
      if (document.querySelector(".busy, .loading")) [calm, since] = [0, Infinity];
      else if (calm++ === 0) since = performance.now();
    }
    return since;
  };
  const timed = async (name, button) => {
    await frame();
    window.blocked = 0;
    const began = performance.now();
    button.click();
    await frame();
    results.push({ name, time: (await idle()) - began, block: window.blocked });
  };
  const place = () => all("nav [aria-current], .pages [aria-current]").map(nameOf).join(" › ");
  const skipped = /^(Play|Tour|Print|Download the chart|Go:|Take me there|Run Full)/;
  for (let section = 0; section < all("nav .tab").length; section++) {
    await timed(nameOf(all("nav .tab")[section]), all("nav .tab")[section]);
    for (let page = 0; page < Math.max(all(".pages button").length, 1); page++) {
      if (page > 0) await timed(`${nameOf(all("nav .tab")[section])} › ${nameOf(all(".pages button")[page])}`, all(".pages button")[page]);
      const [here, pressed, { rows, weights }] = [place(), new Set(), await lab.state()];
      // Of the buttons in a list, the first stands for all.
      const kind = (button) => (button.closest("tbody, .lines, .bit-buttons, .module") ? button.className : nameOf(button).replace(/\d+/g, ""));
      const next = () => all("main button:not(.pages *, .lead *, .status *, [aria-disabled])").find((own) => own.checkVisibility() && !skipped.test(nameOf(own)) && !pressed.has(kind(own)));
      for (let button; pressed.size < 14 && place() === here && (button = next()); ) {
        pressed.add(kind(button));
        await timed(`${here}: ${nameOf(button).slice(0, 40)}`, button);
        document.querySelector("dialog[open] .dialog-head button")?.click();
        const now = await lab.state();
        if (now.rows !== rows || JSON.stringify(now.weights) !== JSON.stringify(weights)) await lab.undo().then(idle);
      }
      if (place() !== here) await timed(nameOf(all("nav .tab")[section]), all("nav .tab")[section]);
    }
  }
  return results;
}

export async function everyAction({ open, report }) {
  const csv = async (page, text) => stage(page, text).then(() => page.evaluate(() => lab.load(file)));
  const tables = {
    "8 × 8": (page) => preset(page, "Musical instruments"),
    Iris: (page) => preset(page, "Iris"),
    "8,124 × 22": async (page) => csv(page, process.env.TABLE ? await readFile(process.env.TABLE) : codesCsv()),
    "50,000 × 32": (page) => csv(page, numericCsv(50000, 32, 4)),
  };
  for (const [table, prepare] of Object.entries(tables).filter(([name]) => name.includes(process.env.ONLY ?? ""))) {
    const page = await open();
    page.on("pageerror", (error) => console.error(error));
    await prepare(page);
    await page.evaluate(() => lab.train());
    const results = await page.evaluate(tour);
    const worst = (key) => results.toSorted((a, b) => b[key] - a[key]);
    console.log(`${table}: ${results.length} actions`);
    for (const { name, time } of worst("time").slice(0, Number(process.env.WORST ?? 5))) report(`  done: ${name}`, time, "ms");
    for (const { name, block } of worst("block").filter((own, at) => at < 3 || own.block > 100)) report(`  block: ${name}`, block, "ms", { most: 100 });
    await page.close();
  }
}

/** Half an hour at the usual 3 steps a second is 5,400 steps, which the top speed makes in a few minutes. */
export async function longPlay({ open, report }) {
  for (const [name, prepare] of Object.entries({ training: (page) => preset(page, "Iris"), robot: (page) => go(page, "More", "Robot") })) {
    const page = await open((page) =>
      page.addInitScript(() => {
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = (...given) => instantiate(...given).then((made) => ((window.memory ??= made.instance.exports.memory), made));
      }),
    );
    await prepare(page);
    await page.getByRole("combobox", { name: "Speed" }).selectOption({ index: 3 });
    await press(page, "Step");
    const session = await page.context().newCDPSession(page);
    const playThenWeigh = async (steps) => {
      const wasm = await page.evaluate(async (steps) => {
        const [play, caption] = ["[aria-keyshortcuts=P]", ".caption"].map((selector) => () => document.querySelector(selector));
        for (let last; steps > 0; await frame()) {
          if (play().textContent === "Play") play().click();
          if (last !== (last = caption().textContent)) steps--;
        }
        return window.memory.buffer.byteLength;
      }, steps);
      await session.send("HeapProfiler.collectGarbage");
      return (wasm + (await session.send("Runtime.getHeapUsage")).usedSize) / 1e6;
    };
    const warm = await playThenWeigh(400);
    report(`memory gained in 5,400 steps of Play: ${name}`, (await playThenWeigh(5400)) - warm, "MB", { most: 10 });
    await page.close();
  }
}
