// Diagnosis, the step study and turning in many dimensions.
import { enter, go, load, numericCsv, preset, press, train } from "../browser/support.mjs";
import { medianOf, timeOf } from "./measure.mjs";

export async function diagnosis({ open, report }) {
  const page = await open();
  await preset(page, "Musical instruments");
  const time = () => timeOf(page, () => lab.diagnose());
  await page.evaluate(() => lab.set({ clip: true }).then(lab.train));
  report("diagnosing an 8 × 8 table, separable", await medianOf(5, time), "ms", { most: 100 });
  // Eight classes, of which the first two are an exclusive OR.
  const rows = Array.from({ length: 6 }, (_, row) => `0,0,${Array.from({ length: 6 }, (_, at) => Number(at === row))},k${row + 2}`);
  const xor = ["0,0,1,1,1,1,1,1,k0", "1,1,1,1,1,1,1,1,k0", "0,1,1,1,1,1,1,1,k1", "1,0,1,1,1,1,1,1,k1"];
  await load(page, ["a,b,c,d,e,f,g,h,class", ...xor, ...rows].join("\n"));
  if ((await page.evaluate(() => lab.diagnose())).separable) throw new Error("the table was meant to be inseparable");
  await train(page);
  report("the same, inseparable, with its remedies tried", await medianOf(5, time), "ms", { most: 100 });
}

export async function stepStudy({ open, report }) {
  const page = await open();
  await preset(page, "Musical instruments");
  await go(page, "Analysis", "Step study");
  await page.locator(".chart.passes").waitFor();
  const began = performance.now();
  await enter(page.getByRole("textbox", { name: "Values" }), "10");
  await page.waitForFunction(() => document.querySelectorAll(".page tbody tr").length === 10);
  report("10 steps × 20 seeds × 3 conditions", performance.now() - began, "ms", { most: 1000 });
}

export async function fullSearch({ open, report }) {
  const page = await open();
  await preset(page, "Wine");
  const time = () => timeOf(page, () => lab.selectFeatures("exhaustive", 5));
  report("a full search for 5 of Wine's 13 features", await medianOf(5, time), "ms", { most: 300 });
}

export async function robots({ open, report }) {
  const page = await open();
  report("200 lives of robot L", await medianOf(5, () => timeOf(page, () => lab.robot({ model: "L" }, 200))), "ms", { most: 1000 });
}

export async function rotation({ open, report }) {
  const page = await open();
  await load(page, numericCsv(5000, 6, 4, 0.6));
  await train(page);
  await go(page, "Geometry", "Many dimensions");
  await press(page, "Tour");
  const rate = await page.evaluate(async () => {
    for (let count = 0; count < 30; count++) await new Promise(requestAnimationFrame);
    const began = performance.now();
    for (let count = 0; count < 120; count++) await new Promise(requestAnimationFrame);
    return 120_000 / (performance.now() - began);
  });
  report("a tour of 5,000 points in 6 dimensions", rate, "fps", { least: 58 });
}
