import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { answers, golden } from "../golden.mjs";
import { downloaded, enter, expect, library, link, load, numericCsv, preset, press, ready, refusal, state, storedNames, tab, test, train, visit, weights } from "./support.mjs";

const logLines = (page) => page.locator(".log tr").allTextContents();
const reload = (page) => page.reload().then(() => ready(page));

test("a link gives a stranger the same matrix, log and place, and training goes on identically", async ({ app, stranger }) => {
  await preset(app, "Animals");
  await app.evaluate(() => lab.set({ step: 0.3, start: "random", seed: 9, shuffle: true }));
  for (let count = 0; count < 6; count++) await press(app, "Step");
  await press(app, "Back");
  const other = await stranger(await link(app));
  await expect(other.locator(".caption")).toHaveText("correction 5 of 6");
  expect([await state(other), await logLines(other)]).toEqual([await state(app), await logLines(app)]);
  expect(await train(other)).toEqual(await train(app));
  expect(await weights(other)).toEqual(await weights(app));
});

test("a link overwrites nothing, and opening it twice makes no copy", async ({ app, stranger, site }) => {
  await app.evaluate(() => lab.teach(0));
  const url = await link(app);
  const other = await stranger(site.url);
  await other.evaluate(() => lab.teach(2));
  const open = (page) => page.goto("about:blank").then(() => visit(page, url));
  for (let count = 0; count < 2; count++) await open(other);
  expect(await storedNames(other)).toHaveLength(2);
  await train(other);
  const own = await weights(other);
  await open(other);
  expect(await weights(other)).toEqual(await weights(app));
  await press(other, "Open my version");
  await expect.poll(() => weights(other)).toEqual(own);
  expect(await storedNames(other)).toHaveLength(2);
  await open(app);
  expect(await storedNames(app)).toHaveLength(1);
});

test("a cut-off link says so, also when pasted into an open page", async ({ app }) => {
  const url = await link(app);
  await app.goto(url.slice(0, -20));
  await expect(app.getByRole("alert").filter({ hasText: "The link is cut off" })).toBeVisible();
  expect((await state(app)).rows).toBe(3);
});

test("a short link shows as a QR code, and a big experiment offers the file", async ({ app }) => {
  await press(app, "Share");
  const pixels = await app.locator(".qr").evaluate((svg) => {
    const side = 3 * svg.viewBox.baseVal.width;
    const pen = Object.assign(new OffscreenCanvas(side, side).getContext("2d"), { fillStyle: "white" });
    pen.fillRect(0, 0, side, side);
    Object.assign(pen, { fillStyle: "black" }).scale(3, 3);
    pen.fill(new Path2D(svg.firstElementChild.getAttribute("d")));
    return { side, data: [...pen.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.data), pixels.side, pixels.side).data).toBe(await app.getByRole("textbox", { name: "Link" }).inputValue());
  await load(app, numericCsv(3000, 12, 3));
  expect(await refusal(app, () => lab.link())).toContain("too big for a link");
  await press(app, "Share");
  expect(JSON.parse((await downloaded(app, () => press(app, "Download the file"))).buffer).table.rows).toHaveLength(3000);
});

test("a reload returns to the same place, in the same language", async ({ app }) => {
  await train(app);
  await app.getByRole("slider").fill("4");
  await press(app, /^RU/);
  await expect(app.locator(".examples")).toContainText("самолёт");
  await reload(app);
  await expect(app.locator(".caption")).toHaveText("коррекция 4 из 7");
  expect(await storedNames(app)).toEqual(["Птицы и самолёты"]);
});

test("experiments are renamed, duplicated, deleted with undo, and backed up", async ({ app, stranger, site }) => {
  await train(app);
  await library(app);
  await enter(app.locator(".entry input"), "<b>mine</b>");
  await press(app, "Duplicate “<b>mine</b>”");
  await press(app, "Delete “<b>mine</b>”");
  await expect(app.locator(".entry")).toHaveCount(1);
  await app.locator("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(app.locator(".entry")).toHaveCount(2);
  const backup = await downloaded(app, () => press(app, "Download all as a backup"));
  const other = await stranger(site.url);
  await load(other, backup.buffer.toString(), backup.name);
  expect(await storedNames(other)).toEqual(["<b>mine</b>", "<b>mine</b> (copy)", "Birds and planes"]);
  expect(await weights(other)).toEqual(await weights(app));
});

for (const [size, rows] of [["small", 20], ["large", 30000]]) {
  test(`closing the tab in the middle of typing keeps the edit of a ${size} table`, async ({ app, context, site }) => {
    await load(app, numericCsv(rows, 20, 3));
    await tab(app, "Data");
    await app.locator("[data-place='1,0']").fill("last words");
    await app.close({ runBeforeUnload: true });
    const again = await visit(await context.newPage(), site.url);
    await expect(again.locator("[data-place='1,0']")).toHaveValue("last words");
    expect((await state(again)).rows).toBe(rows);
    expect(await again.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(20000);
  });
}

test("two tabs on one experiment keep both versions", async ({ app, context, site }) => {
  const second = await visit(await context.newPage(), site.url);
  await tab(second, "Examine");
  await app.evaluate(() => lab.teach(0));
  expect(await storedNames(app)).toHaveLength(1);
  await second.evaluate(() => lab.teach(1));
  await expect(second.getByText("Both versions are kept")).toBeVisible();
  await app.evaluate(() => lab.teach(0));
  const before = [await weights(app), await weights(second)];
  await Promise.all([reload(app), reload(second)]);
  expect([await weights(app), await weights(second)]).toEqual(before);
  expect(await storedNames(app)).toEqual(["Birds and planes", "Birds and planes (copy)"]);
});

test("when storage is full the old copy stays whole, and the file is offered", async ({ app, context, site }) => {
  await app.evaluate(() => lab.teach(0));
  const saved = await weights(app);
  await app.evaluate(() => {
    IDBFactory.prototype.open = () => { throw new DOMException("", "QuotaExceededError"); };
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try { for (let count = 0; ; count++) localStorage.setItem(`other ${size} ${count}`, "x".repeat(size)); } catch { continue; }
    }
  });
  await train(app);
  await expect(app.locator(".saved")).toHaveText("Not saved");
  expect(JSON.parse((await downloaded(app, () => press(app, "Download the file"))).buffer).journal).toHaveLength(2);
  expect(await weights(await visit(await context.newPage(), site.url))).toEqual(saved);
});

test("a damaged or newer entry harms no other, stays, and can be downloaded", async ({ app }) => {
  await train(app);
  const learned = await weights(app);
  await app.evaluate(() => {
    const text = localStorage[Object.keys(localStorage).find((key) => key.includes(":experiment:"))];
    localStorage["pandemonium:experiment:damaged"] = "{broken";
    localStorage["pandemonium:experiment:newer"] = text.replaceAll('"version":1', '"version":7');
  });
  await reload(app);
  expect(await weights(app)).toEqual(learned);
  await library(app);
  expect((await downloaded(app, () => press(app, "Download “A damaged experiment”"))).buffer.toString()).toBe("{broken");
  expect(JSON.parse((await downloaded(app, () => press(app, /^Download “An experiment from a newer/))).buffer).version).toBe(7);
  expect(await app.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":experiment:")).length)).toBe(3);
});

test("where storage and the address bar throw, 1,000 steps still work and the page says it cannot save", async ({ app }) => {
  await preset(app, "Iris");
  const url = await link(app);
  await app.addInitScript(() => {
    const deny = () => { throw new DOMException("", "SecurityError"); };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: deny });
    History.prototype.replaceState = deny;
  });
  await app.goto("about:blank");
  await visit(app, url);
  await expect(app.getByText("does not let the page save")).toBeVisible();
  await app.evaluate(async () => {
    for (let count = 0; count < 1000; count++) {
      document.querySelector("[aria-keyshortcuts=S]").click();
      await new Promise((resolve) => Object.assign(new MessageChannel(), { send() { this.port1.onmessage = resolve; this.port2.postMessage(0); } }).send());
    }
  });
  await expect(app.locator(".caption")).toHaveText("correction 1,000 of 1,000");
  await preset(app, "Wine");
  expect(await storedNames(app)).toEqual(["Iris", "Wine"]);
});

test("if the app fails, it says so and offers the work", async ({ app, faults, stranger, site }) => {
  await app.evaluate(() => { CanvasRenderingContext2D.prototype.beginPath = () => { throw new Error("broken canvas"); }; });
  await press(app, "Step");
  await expect(app.getByText("The laboratory has failed")).toBeVisible();
  const rescued = await downloaded(app, () => press(app, "Download my work"));
  expect(faults.splice(0).join()).toContain("broken canvas");
  const other = await stranger(site.url);
  await load(other, rescued.buffer.toString(), rescued.name);
  expect((await weights(other))[0]).toEqual([1, 1, 1, 0, 1, 0]);
});

// The fixture holds links as format 1 wrote them, with the weights that they then gave. It is never regenerated.
test("links of format 1 open with the same weights", async ({ site, stranger }) => {
  const links = JSON.parse(await readFile(new URL("../fixtures/format-1.json", import.meta.url), "utf8"));
  expect(links).toHaveLength(3);
  for (const link of links) expect(await weights(await stranger(`${site.url}#${link.fragment}`)), link.about).toEqual(link.weights);
});

test("a link, a file and a stored experiment of format 1 give the same answers by every method", async ({ app, site, stranger }) => {
  const [byLink, byFile] = [await stranger(`${site.url}#${golden.fragment}`), await stranger(site.url)];
  await load(byFile, golden.file, "work.json");
  await app.evaluate((stored) => (sessionStorage.clear(), Object.assign(localStorage, stored), null), golden.stored);
  await app.reload();
  await ready(app);
  for (const page of [byLink, byFile, app]) expect(await page.evaluate(answers)).toEqual(golden.answers);
});
