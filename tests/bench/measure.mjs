export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOf(count, measure) {
  const values = [];
  for (let round = 0; round < count; round++) values.push(await measure(round));
  return median(values);
}

/** How long a call takes within the page. */
export const timeOf = (page, call) => page.evaluate(`(async () => { const began = performance.now(); await (${call})(); return performance.now() - began; })()`);

/** Runs an action, waits until the page is idle again, and returns the longest that it was blocked. */
export async function longestBlock(page, action) {
  await page.evaluate(() => frame().then(() => (window.blocked = 0)));
  await action();
  return page.evaluate(async () => {
    for (let idle = 0; idle < 6; await frame()) idle = document.querySelector(".busy, .loading") ? 0 : idle + 1;
    return window.blocked;
  });
}

/** Clicks from inside the page, since looking a button up by its role is slow enough to count as a block. */
export const click = (page, name) =>
  page.evaluate((name) => [...document.querySelectorAll("button")].find((own) => (own.ariaLabel ?? own.textContent).startsWith(name)).click(), name);

/** Puts a file in the page ahead of timing, as `window.file`. */
export async function stage(page, text) {
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("input"), { type: "file", id: "staged", hidden: true })));
  await page.setInputFiles("#staged", { name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await page.evaluate(() => ((window.file = document.querySelector("#staged").files[0]), document.querySelector("#staged").remove()));
}

/** The shape of the UCI mushrooms table: 8,124 rows of a class and 22 one-letter codes. */
export function codesCsv(rows = 8124) {
  let seed = 3;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const sizes = [6, 4, 10, 2, 9, 2, 2, 2, 12, 2, 5, 4, 4, 9, 9, 1, 4, 3, 5, 9, 6, 7];
  const row = () => {
    const codes = sizes.map(below);
    return `${(codes[4] < 4) === (codes[19] < 7) ? "e" : "p"},${codes.map((code) => "abcghklmoprs"[code])}`;
  };
  return [`type,${sizes.map((_, index) => `trait_${index}`)}`, ...Array.from({ length: rows }, row)].join("\n");
}
