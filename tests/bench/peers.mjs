// Each workload beside the fastest browser library for it, in the same browser. Our side is timed from the script's
// call to its answer, so it includes sending the table to the worker; theirs has its data ready.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { go, load, numericCsv, train, weights } from "../browser/support.mjs";
import { codesCsv, median } from "./measure.mjs";

const ROUNDS = 7;
const folder = (path) => fileURLToPath(new URL(`peers/${path}`, import.meta.url));

async function openRivals({ site, browser }) {
  const { build } = await import(folder("node_modules/esbuild/lib/main.js"));
  const { outputFiles } = await build({ entryPoints: [folder("rivals.mjs")], bundle: true, write: false, external: ["fs", "os", "path", "perf_hooks", "worker_threads"], logLevel: "error" });
  const code = "tfjs-backend-wasm-simd.wasm";
  site.pages.set("/rivals/", { type: "text/html", body: '<script src="rivals.js"></script>' });
  site.pages.set("/rivals/rivals.js", { type: "text/javascript; charset=utf-8", body: outputFiles[0].text });
  site.pages.set(`/rivals/${code}`, { type: "application/wasm", body: await readFile(folder(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${code}`)) });
  const page = await browser.newPage();
  await page.goto(`${site.origin}/rivals/`);
  await page.evaluate(() => window.rivals.start("/rivals/"));
  return page;
}

function parsed(csv, classAt = -1) {
  const rows = csv.split("\n").slice(1).map((line) => line.split(","));
  const labels = rows.map((row) => row.splice(classAt, 1)[0]);
  const names = [...new Set(labels)];
  return { x: rows.map((row) => row.map((cell) => (isNaN(cell) ? cell : Number(cell)))), y: labels.map((label) => names.indexOf(label)), classes: names.length };
}

/** The median time of a call in the page, after two to warm up, and its last answer. */
async function timed(page, call, argument, between = () => {}) {
  const times = [];
  let answer;
  for (let round = 0; round < ROUNDS + 2; round++) {
    const measure = `(async (argument) => { await frame(); const began = performance.now(); return [await (${call})(argument), performance.now() - began]; })(${JSON.stringify(argument)})`;
    [answer, times[round]] = await page.evaluate(measure);
    await between();
  }
  return { time: median(times.slice(2)), answer };
}

/** Each class's share of the map, by the colours of its pixels. */
const regionShares = (page, classes) =>
  page.evaluate((classes) => {
    const canvas = document.querySelector(".regions canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const tint = (colour) => new Uint32Array(Uint8Array.of(...[16, 8, 0].map((shift) => Math.round(204 + ((colour >> shift) & 255) / 5)), 255).buffer)[0];
    const counts = [0x0072b2, 0xe69f00, 0x009e73].slice(0, classes).map(tint).map((own) => pixels.filter((pixel) => pixel === own).length);
    return counts.map((count) => count / counts.reduce((sum, other) => sum + other));
  }, classes);

export async function peers(bench) {
  const [page, rivals] = [await bench.open(), await openRivals(bench)];
  /** `ours` is our time and outcome, which must be within `slack` of theirs. */
  async function beside(name, library, [time, outcome], [workload, table, options], { slack, rounds = ROUNDS }) {
    const theirs = await rivals.evaluate(([workload, table, options, rounds]) => {
      const { run, result } = window.rivals[workload](table, options);
      const runs = Array.from({ length: rounds }, () => ((began) => [run(), performance.now() - began])(performance.now()));
      return { times: runs.map(([, time]) => time).slice(Math.min(2, rounds - 1)), outcome: result(runs.at(-1)[0]) };
    }, [workload, table, options, rounds]);
    if (![outcome].flat().every((own, at) => Math.abs(own - [theirs.outcome].flat()[at]) <= slack)) throw new Error(`${name}: we got ${outcome}, ${library} ${theirs.outcome}`);
    bench.report(`${name}: ${time.toFixed(1)} ms, ${library} ${median(theirs.times).toFixed(0)}`, median(theirs.times) / time, "×", { least: 2 });
  }
  const opened = async (csv, classAt) => (await load(page, csv), parsed(csv, classAt));
  const learn = (method, options = {}) => timed(page, ([method, options]) => lab.learn(method, options), [method, options]);

  const iris = `a,b,c,d,class\n${(await readFile(new URL("../../public/presets/iris.csv", import.meta.url), "utf8")).trim().replace(/,(\d)$/gm, ",k$1")}`;
  // Our time includes redrawing the Train tab, which weighs more in a short run.
  for (const [name, csv, passes] of [["150 × 4 × 3, 1,000 passes", iris, 1000], ["150 × 4 × 3, 10,000 passes", iris, 10000], ["10,000 × 64 × 10", numericCsv(10000, 64, 10, 2.6), 50]]) {
    const table = await opened(csv);
    await page.evaluate((passes) => lab.set({ passes, punish: "rivals" }), passes);
    const { time, answer } = await timed(page, () => lab.train(), null, () => page.evaluate(() => lab.undo()));
    await beside(`perceptron ${name}`, "brain.js", [time, answer.errors / table.y.length], ["network", table, { layers: [], epochs: answer.passes }], { slack: 0.12, rounds: 3 });
  }
  for (const [name, csv, options] of [["2-8-8-2", numericCsv(500, 2, 2, 0.5), { layers: [8, 8], epochs: 1000 }], ["64-32-10", numericCsv(2000, 64, 10, 2), { layers: [32], epochs: 50 }]]) {
    const table = await opened(csv);
    const { time, answer } = await learn("network", { ...options, holdOut: false });
    await beside(`network ${name}`, "brain.js", [time, answer.training.miss], ["network", table, options], { slack: 0.05, rounds: 3 });
  }
  for (const [name, library, workload, csv, classAt, rounds] of [
    ["8,000 × 22 categorical", "decision-tree", "categoricalTree", codesCsv(8000), 0, ROUNDS],
    ["10,000 × 16 numeric", "ml-cart", "numericTree", numericCsv(10000, 16, 4, 0.9), -1, 1],
  ]) {
    const table = await opened(csv, classAt);
    const { time, answer } = await learn("tree");
    await beside(`tree ${name}`, library, [time, answer.errors / table.y.length], [workload, table], { slack: 0.01, rounds });
  }
  let table = await opened(numericCsv(2000, 32, 4, 1.6));
  const cases = await learn("cases");
  await beside("1-NN leave-one-out 2,000 × 32", "tfjs", [cases.time, cases.answer.errors / 2000], ["leaveOneOut", table], { slack: 0.05 });

  table = await opened(numericCsv(10000, 16, 8, 4));
  const { time, answer } = await learn("clusters", { k: 8, rounds: 20 });
  await beside(`k-means 10,000 × 16, ${answer.rounds} rounds`, "tfjs", [time, answer.spread], ["kMeans", table, answer], { slack: answer.spread / 1000 });

  table = await opened(numericCsv(569, 30, 2, 2.5));
  const added = await timed(page, () => lab.selectFeatures("add", 8));
  await beside("ADD, 8 of 30 features, 569 rows", "tfjs", [added.time, added.answer.errors / 569], ["add", table, { count: 8 }], { slack: 0.002 });

  // Switching the zero lines finds the regions anew and paints them; reading a pixel waits for the paint.
  const repaint = async () => {
    document.querySelector(".map-panel input[type=checkbox]").click();
    for (let turn = 0; turn < 50; turn++) await null;
    document.querySelector(".regions canvas").getContext("2d").getImageData(0, 0, 1, 1);
  };
  await page.addStyleTag({ content: ".chart.regions { flex: none !important; width: 560px !important; height: 552px !important; }" });
  table = await opened(numericCsv(48, 2, 3, 0.4));
  await train(page);
  const linear = (await timed(page, repaint)).time;
  await beside("512² regions, linear", "tfjs", [linear, await regionShares(page, 3)], ["regions", table, { layers: [await weights(page)] }], { slack: 0.02 });
  const network = await page.evaluate(() => lab.learn("network", { layers: [8, 8], holdOut: false }));
  await go(page, "Methods", "Network");
  await page.getByText("A 2–8–8–3 network").waitFor();
  const curved = (await timed(page, repaint)).time;
  await beside("512² regions, network", "tfjs", [curved, await regionShares(page, 3)], ["regions", table, { layers: network.weights }], { slack: 0.02 });
}
