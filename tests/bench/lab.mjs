// The first screen, stepping and training.
import { numericCsv, preset } from "../browser/support.mjs";
import { median, medianOf, stage } from "./measure.mjs";

export async function firstScreen({ open, report }) {
  const throttle = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      window.usable = new Promise((resolve) => {
        const check = () => (window.lab && document.querySelector(".matrix td") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check));
        check();
      });
    });
  };
  const sizes = await (await open()).evaluate(() => performance.getEntries().filter((entry) => entry.name.startsWith("http")).map((entry) => entry.encodedBodySize));
  report("downloaded before the first screen works, gzipped", sizes.reduce((sum, size) => sum + size) / 1000, "kB", { most: 400 });
  const usable = async () => {
    const page = await open(throttle);
    return page.evaluate(() => window.usable).finally(() => page.close());
  };
  report("usable at 9 Mbit/s, 60 ms and a 4× slower CPU", await medianOf(5, usable), "ms", { most: 1284 });
}

export async function step({ open, report }) {
  const page = await open();
  await preset(page, "Musical instruments");
  // From the click to the end of the frame's style, layout and paint.
  const times = await page.evaluate(async () => {
    const times = [];
    for (let count = 0; count < 60; count++) {
      if (count % 15 === 0) document.querySelector("[aria-keyshortcuts=R]").click();
      await frame();
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      document.querySelector("[aria-keyshortcuts=S]").click();
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - began);
    }
    return times;
  });
  report("a step on an 8 × 8 table, to the repaint: median", median(times), "ms", { most: 16 });
  report("the same: 95th percentile", times.toSorted((a, b) => a - b)[56], "ms");
}

export async function training({ open, report }) {
  for (const [name, spread] of [["few mistakes", 2.6], ["mostly mistakes", 40]]) {
    const page = await open();
    await stage(page, numericCsv(10000, 64, 10, spread));
    await page.evaluate(() => lab.load(file).then(() => lab.set({ passes: 200 })));
    const rate = () =>
      page.evaluate(async () => {
        const began = performance.now();
        const { passes } = await lab.train();
        const seconds = (performance.now() - began) / 1000;
        await lab.undo();
        return (passes * 10000) / seconds / 1e6;
      });
    report(`lab.train() on 10,000 × 64 × 10, ${name}: presentations`, await medianOf(3, rate), "M/s", { least: 2.3 });
  }
}
