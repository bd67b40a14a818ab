import { TWELVE_CLASSES, button, enter, expect, load, numericCsv, paste, preset, press, refusal, state, tab, test, train, weights } from "./support.mjs";

const numbers = (texts) => texts.map((text) => Number(text.replace("−", "-")));
const shownWeights = async (page) => numbers(await page.locator(".matrix td b").allTextContents());
const byInput = (columns) => columns[0].flatMap((_, input) => columns.map((column) => column[input]));
const caption = (page) => page.locator(".caption");

async function shownScores(page, example) {
  await press(page, `${example}: show the demons`);
  await expect(page.locator(".demons-panel .aside")).toContainText(`“${example}”`);
  const score = (name) => page.locator(".demons tr", { hasText: name }).locator(".score").textContent();
  return numbers(await Promise.all(["bird", "plane", "glider"].map(score)));
}

test("the lecture's example, number for number, by clicks", async ({ app }) => {
  const stages = [
    ["Teach this example: bird", [[1, 1, 1, 0, 1, 0], [-1, -1, -1, 0, -1, 0], [-1, -1, -1, 0, -1, 0]], [[4, -4, -4], [2, -2, -2], [2, -2, -2]]],
    ["Teach this example: plane", [[0, 0, 1, -1, 1, -1], [0, 0, -1, 1, -1, 1], [-2, -2, -1, -1, -1, -1]], [[2, -2, -6], [-2, 2, -6], [0, 0, -4]]],
    ["Teach this example: glider", [[-1, -1, 1, -1, 1, -1], [-1, -1, -1, 1, -1, 1], [-1, -1, -1, -1, -1, -1]], [[0, -4, -4], [-4, 0, -4], [-2, -2, -2]]],
    ["Teach this example: glider", [[-2, -2, 1, -1, 1, -1], [-2, -2, -1, 1, -1, 1], [0, 0, -1, -1, -1, -1]], [[-2, -6, -2], [-6, -2, -2], [-4, -4, 0]]],
    [/^Normalise/, [[-1, -1, 1, -1, 1, -1], [-1, -1, -1, 1, -1, 1], [0, 0, -1, -1, -1, -1]], [[0, -4, -2], [-4, 0, -2], [-2, -2, 0]]],
  ];
  for (const [command, columns, scores] of stages) {
    await press(app, command);
    await expect.poll(() => shownWeights(app)).toEqual(byInput(columns));
    for (const [row, example] of ["bird", "plane", "glider"].entries()) expect(await shownScores(app, example)).toEqual(scores[row]);
  }
  await expect(app.locator(".matrix td").first()).toHaveText("−2+1=−1");
  await expect(app.locator(".demons .winner .sum")).toHaveText("= 1·0+ 1·0+ 0·(−1)+ 0·(−1)+ 0·(−1)+ 0·(−1)");
  await press(app, "Equations");
  await expect(app.locator(".formula").last()).toHaveText("Y₃ = −x₃ − x₄ − x₅ − x₆");

  await tab(app, "Examine");
  await app.getByRole("combobox", { name: "Your guess" }).selectOption("glider");
  await expect(app.locator(".outcome")).toHaveCount(0);
  await app.locator(".object-panel .primary").click();
  await expect(app.locator(".outcome")).toContainText("“rocket” → plane, lead 1");
  await expect(app.locator(".outcome")).toContainText("the system disagrees");
  expect(await app.evaluate(() => lab.examine([0, 1, 0, 1, 0, 0]))).toEqual({ scores: [-2, 0, -1], winner: "plane" });
  await expect(app.locator(".square .count")).toHaveText(["1", "1", "1"]);
});

for (const step of ["0.1", "0,3", "0.7"]) {
  test(`the glider's tie stays a tie at h = ${step}`, async ({ app }) => {
    await enter(app.getByRole("textbox", { name: "Step h" }), step);
    for (let count = 0; count < 3; count++) await press(app, "Step");
    await expect(app.locator(".demons-panel .aside")).toHaveText("“glider” is not recognised: a tie of bird, plane, glider");
    expect((await app.evaluate(() => lab.examine([1, 1, 0, 0, 0, 0]))).winner).toBeNull();
  });
}

test("the scrubber and the log move every panel and change nothing", async ({ app }) => {
  expect(await train(app)).toEqual({ outcome: "learned", errors: 0, passes: 3, corrections: 7 });
  const final = await weights(app);
  await press(app, /^4\. .*Forgot: bird, plane/);
  await expect(caption(app)).toHaveText("correction 4 of 7");
  await expect(app.locator(".examples .forgotten")).toHaveCount(2);
  await app.getByRole("slider").fill("1");
  await expect.poll(() => shownWeights(app)).toEqual(byInput([[1, 1, 1, 0, 1, 0], [-1, -1, -1, 0, -1, 0], [-1, -1, -1, 0, -1, 0]]));
  await app.locator(".map-panel summary").click();
  await app.getByRole("checkbox", { name: /Show the lines/ }).check();
  await app.getByRole("combobox", { name: "Speed" }).selectOption("60/s");
  await press(app, "Play");
  await expect(caption(app)).toHaveText("correction 7 of 7");
  await expect(button(app, "Play")).toBeVisible();
  expect(await weights(app)).toEqual(final);
  await expect(app.locator(".log tr")).toHaveCount(9);
  await app.locator(".curve canvas").hover({ position: { x: 305, y: 40 } });
  await expect(app.locator(".curve-panel .aside")).toHaveText("correction 7: 0 errors");
});

test("changing h is logged, and undo, redo and reset work by keys", async ({ app }) => {
  await app.keyboard.press("s");
  await expect(caption(app)).toHaveText("correction 1 of 1");
  await app.evaluate(() => lab.set({ step: 0.5 }));
  await expect(app.locator(".log")).toContainText("Changed Step h: 1 → 0.5");
  await app.evaluate(() => lab.teach(1));
  expect((await weights(app))[0]).toEqual([0.5, 0.5, 1, -0.5, 1, -0.5]);
  await app.keyboard.press("r");
  expect((await weights(app))[0]).toEqual([0, 0, 0, 0, 0, 0]);
  await app.keyboard.press("Control+z");
  await app.evaluate(() => lab.undo());
  expect((await weights(app))[0]).toEqual([1, 1, 1, 0, 1, 0]);
  await app.keyboard.press("Control+y");
  expect((await weights(app))[0][0]).toBe(0.5);
});

test("scripts get the messages that users would", async ({ app }) => {
  expect(await refusal(app, () => lab.set({ step: 1e308 }))).toContain("The step h must be a number from 0.000001 to 1,000,000");
  expect(await refusal(app, () => lab.set({ punish: "all" }))).toContain('"others" | "rivals"');
  expect(await refusal(app, () => lab.teach(3))).toContain("no such row");
  expect(await refusal(app, () => lab.examine([1, 2]))).toContain("6 in all");
  expect(await refusal(app, () => lab.examine([1, 1, 7, 0, 0, null]))).toContain("“beak” takes yes, no or a degree");
  expect(await state(app)).toMatchObject({ rows: 3, missingCells: 0, classes: [{ name: "bird", count: 1 }, { name: "plane", count: 1 }, { name: "glider", count: 1 }] });
});

test("Wine is learned, Iris nearly, and XOR stops and says why", async ({ app }) => {
  await preset(app, "Wine");
  expect(await train(app)).toMatchObject({ outcome: "learned", errors: 0 });
  await preset(app, "Iris");
  expect((await train(app)).errors).toBeLessThanOrEqual(5);
  await expect(app.locator(".log tr").last()).toContainText("Stopped at the limit of 1,000 passes");
  await expect(app.locator(".log tr").last()).toBeInViewport();
  await preset(app, "Exclusive OR");
  await press(app, "Train to the end");
  await expect(app.locator(".intro")).toContainText("go round in a cycle");
});

test("the guided walk runs through to the rocket", async ({ app }) => {
  await press(app, "Guided walk");
  await expect(app.locator(".intro")).toContainText("1/11");
  for (let step = 1; step < 11; step++) await press(app, "Next");
  await expect(app.locator(".intro")).toContainText("(−2, 0, −1)");
  await expect(app.locator(".demons-panel .aside")).toHaveText("“rocket” → plane, lead 1");
});

test("a wrong answer is added and retrained in one action, which names what was forgotten", async ({ app }) => {
  await train(app);
  await tab(app, "Examine");
  await press(app, "wings: yes");
  await press(app, "engine: no");
  await app.locator(".object-panel .primary").click();
  await expect(app.locator(".outcome")).toContainText("it equals the example “glider”");
  await press(app, "engine: yes");
  await app.locator(".object-panel .primary").click();
  await enter(app.getByRole("combobox", { name: /It really is/ }), "plane");
  await press(app, "Add to the table and retrain");
  await expect(app.locator(".teaching p")).toContainText(/Learned in .* had to learn again: .*glider/);
  await press(app, "Undo");
  expect((await state(app)).rows).toBe(3);
});

test.describe("at twice the density", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the map is crisp, and its pixels agree with the prediction for 12 classes", async ({ app }) => {
    const points = Array.from({ length: 12 }, (_, k) => `${(5 * Math.cos(k * 0.5236)).toFixed(2)},${(5 * Math.sin(k * 0.5236)).toFixed(2)},k${k}`);
    await load(app, ["u,v,class", ...points].join("\n"));
    expect((await train(app)).errors).toBe(0);
    const canvas = app.locator(".regions canvas");
    expect(await canvas.evaluate((own) => Math.round((100 * own.width) / own.clientWidth))).toBe(200);
    const markers = await app.locator(".matrix thead .marker").evaluateAll((all) => all.map((own) => getComputedStyle(own).fill.match(/\d+/g).map(Number)));
    const tints = markers.map((colour) => colour.map((part) => Math.round(255 + (part - 255) * 0.2)).join());
    const box = await canvas.boundingBox();
    const seen = new Set();
    for (let turn = 0; turn < 24; turn++) {
      const position = { x: Math.round(box.width * (0.57 + 0.38 * Math.cos(turn * 0.2618))), y: Math.round(box.height * (0.44 + 0.4 * Math.sin(turn * 0.2618))) };
      const patch = await canvas.evaluate((own, { x, y }) => [...own.getContext("2d").getImageData(2 * x - 5, 2 * y - 5, 10, 10).data], position);
      const colour = patch.slice(0, 3).join();
      if (!tints.includes(colour) || patch.some((part, at) => part !== patch[at % 4])) continue;
      // A click adds a point there, which tells the place in the table's units.
      await canvas.click({ position });
      const csv = await app.evaluate(async () => (await lab.export("csv")).text());
      const place = csv.trim().split("\n").at(-1).split(",").slice(-2).map(Number);
      await app.evaluate(() => lab.undo());
      expect((await app.evaluate((place) => lab.examine(place), place)).winner).toBe(`k${tints.indexOf(colour)}`);
      await press(app, "k0: show the demons");
      seen.add(colour);
    }
    expect(seen.size).toBeGreaterThan(7);
  });
});

test("a pasted table of 12 classes works in every view, and the held values can be edited", async ({ app }) => {
  await paste(app, TWELVE_CLASSES);
  await press(app, "Open the table");
  await expect(app.locator(".demons tr")).toHaveCount(12);
  expect((await train(app)).outcome).toBe("learned");
  await app.locator(".map-panel summary").click();
  await app.getByRole("combobox", { name: "Plane" }).selectOption("two features");
  await expect(app.locator(".map-panel")).toContainText(/in the wrong region.*Not in this picture: kind/);
  await enter(app.locator(".map-panel input.number").first(), "1");
  await expect(app.locator(".map-panel summary")).toContainText("as you set them");
  await app.locator(".matrix td").nth(14).hover();
  await expect(app.locator(".sum [data-input='1'][data-class='2']")).toHaveCSS("outline-style", "solid");
  await tab(app, "Examine");
  await expect(app.locator(".square .count.good")).toHaveCount(12);
});

test("an 8 × 8 table fits the screen whole", async ({ app }) => {
  await preset(app, "Musical instruments");
  await train(app);
  await expect(caption(app)).not.toHaveText("correction 0 of 0");
  const overflow = (selector) => app.locator(selector).evaluate((own) => Math.max(own.scrollHeight - own.clientHeight, own.scrollWidth - own.clientWidth));
  for (const selector of [".app > main", ".matrix-panel .scroller", ".demons-panel .scroller"]) expect(await overflow(selector), selector).toBeLessThanOrEqual(1);
});

test("long training runs in the worker, with progress, and Cancel changes nothing", async ({ app }) => {
  await load(app, numericCsv(5000, 32, 10));
  await app.evaluate(() => lab.set({ passes: 10000 }));
  await press(app, "Train to the end");
  await expect(app.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await press(app, "Cancel");
  await expect(app.getByRole("alert").filter({ hasText: "Cancelled" })).toBeVisible();
  expect((await weights(app)).flat().every((weight) => weight === 0)).toBe(true);
  await app.evaluate(() => lab.set({ passes: 20 }));
  expect(await train(app)).toMatchObject({ outcome: "limit", passes: 20 });
  await expect(app.locator(".curve canvas")).toHaveAccessibleName(/pass 20/);
  await press(app, "Back");
  await expect(app.locator(".matrix-panel .aside")).toContainText("old + change = new");
});

test("switching tabs during Play logs no error", async ({ app }) => {
  await preset(app, "Iris");
  await app.getByRole("combobox", { name: "Speed" }).selectOption("60/s");
  for (const name of ["Data", "Examine", "Analysis"]) {
    await press(app, "Play");
    await expect(button(app, "Pause")).toBeVisible();
    await tab(app, name);
    await tab(app, "Train");
  }
  await expect(caption(app)).not.toHaveText("correction 0 of 0");
});
