// Opening large tables, and refusing those past the limits.
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { numericCsv } from "../browser/support.mjs";
import { click, codesCsv, longestBlock, median, medianOf, stage } from "./measure.mjs";

const timeLoad = (page) =>
  page.evaluate(async () => {
    const began = performance.now();
    const refusal = await lab.load(file).then(frame, (error) => error.message);
    return { time: performance.now() - began, refusal };
  });

async function withReader({ open }) {
  const page = await open();
  await stage(page, "a,class\n1.5,x\n2.5,y\n");
  await timeLoad(page);
  return page;
}

export async function preview(bench) {
  const page = await withReader(bench);
  await stage(page, process.env.TABLE ? await readFile(process.env.TABLE) : codesCsv());
  const drop = async () => {
    const time = await page.evaluate(async () => {
      const [dataTransfer, began] = [new DataTransfer(), performance.now()];
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      while (!document.querySelector("dialog[open] .columns")) await frame();
      return performance.now() - began;
    });
    await page.keyboard.press("Escape");
    return time;
  };
  bench.report("8,124 × 23 codes, from drop to preview", await medianOf(5, drop), "ms", { most: 300 });
}

/** The resident memory of the page's process, which holds its workers too. Linux only. */
async function memory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const read = async ({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "");
  const statuses = await Promise.all(processInfo.filter(({ type }) => type === "renderer").map(read));
  const largest = (field) => Math.max(...statuses.map((status) => Number(status.match(`${field}:\\s+(\\d+)`)?.[1] ?? 0) / 1024));
  return { now: largest("VmRSS"), peak: largest("VmHWM") };
}

export async function largeTable(bench) {
  const { report } = bench;
  const small = await withReader(bench);
  await stage(small, numericCsv(5000, 32, 4));
  const smallTime = (await timeLoad(small)).time;
  await small.close();

  const page = await withReader(bench);
  await stage(page, numericCsv(50000, 32, 4));
  const before = await memory(bench.browser);
  let time;
  const block = await longestBlock(page, async () => ({ time } = await timeLoad(page)));
  report("50,000 × 32: opening", time, "ms", { most: 2000 });
  report("50,000 × 32: against 5,000 × 32", time / smallTime, "×", { most: 12 });
  report("50,000 × 32: growth of the process's peak memory", (await memory(bench.browser)).peak - before.now, "MB", { most: 300 });
  report("50,000 × 32: longest block while opening", block, "ms", { most: 100 });
  for (const name of ["Step", "Train to the end", "Back", "Normalise", "Undo", "Examine", "Data", "Delete row 2", "Add a feature"]) {
    report(`50,000 × 32: longest block on “${name}”`, await longestBlock(page, () => click(page, name)), "ms", { most: 100 });
  }
  const frames = await page.evaluate(async () => {
    const times = [];
    for (let count = 0, last = performance.now(); count < 90; count++) {
      document.querySelector(".editor .scroller").scrollTop += 60;
      await new Promise(requestAnimationFrame);
      times.push(-last + (last = performance.now()));
    }
    return times;
  });
  report("50,000 × 32: scrolling the editor", 1000 / median(frames), "fps", { least: 55 });
}

/** A link's fragment holding this JSON, made as docs/formats.md says. */
function fragment(json) {
  const digits = (number, width) =>
    Array.from({ length: width }, (_, at) => "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[Number((number / 62n ** BigInt(width - 1 - at)) % 62n)]).join("");
  const payload = deflateSync(json);
  const padded = Buffer.concat([payload, Buffer.alloc(7)]);
  const blocks = Array.from({ length: Math.ceil(payload.length / 8) }, (_, block) => digits(padded.readBigUInt64BE(8 * block), 11));
  return `P1${digits(BigInt(payload.length), 4)}${blocks.join("")}`;
}

export async function refusals(bench) {
  const page = await withReader(bench);
  const files = { "a million rows": `a,class\n${"1.5,x\n".repeat(1e6)}`, "6 million cells": `${"1,".repeat(199)}1\n`.repeat(30000), "26 MB": "x".repeat(26 << 20) };
  for (const [name, text] of Object.entries(files)) {
    await stage(page, text);
    const { time, refusal } = await timeLoad(page);
    if (!refusal?.includes("limit")) throw new Error(`${name} was not refused: ${refusal}`);
    bench.report(`refusing ${name}`, time, "ms", { most: 1000 });
  }
  const time = await page.evaluate(async (hash) => {
    const began = performance.now();
    location.hash = hash;
    while (!document.querySelector(".toast.bad")?.textContent.includes("25 MB")) await frame();
    return performance.now() - began;
  }, fragment(Buffer.alloc(200 << 20, " ")));
  bench.report("refusing a link that unpacks to 200 MB", time, "ms", { most: 1000 });
}
