import { TWELVE_CLASSES, go, load, train } from "../browser/support.mjs";
import { medianOf } from "./measure.mjs";

export async function classroom({ open, report }) {
  const page = await open();
  await load(page, TWELVE_CLASSES);
  await page.evaluate(() => lab.set({ punish: "rivals", constant: true }));
  await train(page);
  const write = () =>
    page.evaluate(async () => {
      const start = performance.now();
      window.file = await lab.export("docx");
      return performance.now() - start;
    });
  report("the first report of 12 classes, loading its code", await write(), "ms", { most: 1000 });
  report("a later report", await medianOf(5, write), "ms", { most: 1000 });

  const buffer = Buffer.from(await page.evaluate(async () => (await window.file.bytes()).toBase64()), "base64");
  await go(page, "More", "Teacher’s desk");
  await page.evaluate(() => addEventListener("change", () => (window.start = performance.now()), true));
  await page.locator("input[type=file][multiple]").setInputFiles(Array.from({ length: 60 }, (_, index) => ({ name: `${index}.docx`, mimeType: "application/zip", buffer })));
  const elapsed = await page.waitForFunction(() => document.querySelectorAll(".desk tbody tr").length === 60 && performance.now() - window.start);
  report("60 such reports, from choosing them to the desk's table", await elapsed.jsonValue(), "ms", { most: 3000 });
}
