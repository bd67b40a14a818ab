import { card, enter, expect, field, go, link, load, numericCsv, preset, press, refusal, state, test } from "./support.mjs";

test("compactness is shown for each feature and for the ticked ones", async ({ app }) => {
  await preset(app, "Iris");
  await go(app, "Features", "Compactness");
  await expect(app.getByRole("row", { name: /petal length/ })).toContainText("3.3447");
  await app.getByRole("checkbox", { name: "petal length" }).uncheck();
  await expect(card(app, "The ticked features")).toContainText("D = 2.9515");
});

test("ADD misses the hidden pair, SPA's segment finds it, and one action keeps it", async ({ app }) => {
  await go(app, "Features", "Selection");
  await press(app, "Hidden pair");
  await expect(card(app, "The race").getByRole("row", { name: /^DEL/ })).toContainText("B, E");
  await expect(card(app, "The race").getByRole("row", { name: /^ADD/ })).not.toContainText("B, E");
  await press(app, "SPA");
  await expect.poll(() => app.locator(".unit-segment li").evaluateAll((parts) => parts[1].clientWidth / parts[2].clientWidth)).toBeGreaterThan(1.5);
  await press(app, "Keep these features and retrain");
  await expect.poll(async () => (await state(app)).features).toEqual(["B", "E"]);
  await press(app, "Use all the features again");
  await expect.poll(async () => (await state(app)).features.length).toBe(6);
});

test("scripts select features, and a hopeless full search is estimated instead", async ({ app }) => {
  await preset(app, "Wine");
  expect(await app.evaluate(() => lab.selectFeatures("exhaustive", 5))).toEqual({ features: [0, 2, 3, 6, 10], errors: 4, evaluations: 1287 });
  expect(await refusal(app, () => lab.selectFeatures("add", 14))).toContain("1…13");
  await load(app, numericCsv(60, 50, 2));
  expect((await app.evaluate(() => lab.selectFeatures("del", 25))).evaluations).toBe(950);
  expect(await refusal(app, () => lab.selectFeatures("exhaustive", 25))).toMatch(/1\.3·10\^14 subsets.*years/);
  await load(app, numericCsv(20000, 20, 2));
  const search = refusal(app, () => lab.selectFeatures("del", 2));
  await expect(app.locator(".busy progress[value]")).toBeVisible();
  await press(app, "Cancel");
  expect(await search).toMatch(/cancelled/i);
});

test("a scale is reordered by dragging, bits are flipped, and the code reaches the matrix", async ({ app }) => {
  await go(app, "Features", "Coding words");
  await press(app, "Age and fares");
  await expect(card(app, "The code and accuracy").getByRole("row", { name: /thermometer/ })).toContainText("chosen");
  await expect(card(app, "Error rates")).toContainText("0 of 2442 of 5626 of 40");
  await press(app, "bit 3: 0");
  await expect(card(app, "Flip bits").getByRole("cell")).toHaveText(["no answer", "infant"]);
  const rows = card(app, "Semantic scale").getByRole("rowheader");
  await rows.nth(0).locator(".handle").dragTo(rows.nth(2));
  await expect(rows.nth(2)).toContainText("infant");
  await press(app, "Choose: binary");
  expect((await state(app)).weights[0]).toHaveLength(3 + 2 + 1);
  await press(app, "Choose: thermometer, strictly");
  await go(app, "Methods", "Network");
  await expect(card(app, "Learning curve")).toContainText("A 5–8–1 network");
});

test("rules are measured, a slip is pointed at, and a tree's rules travel in a link", async ({ app, stranger }) => {
  await preset(app, "Weather");
  await go(app, "More", "Knowledge distance");
  await expect(card(app, "Two rules")).toContainText("0.138588");
  await expect(card(app, "The nearest rule")).toContainText("→ expert 3");
  await field(app, "Rules").fill("X1 = 1\nX1 = 10 & Y > 2");
  await expect(app.locator(".slip-message")).toContainText("Line 2: there is no such variable");
  await expect(app.locator(".slip-message mark")).toHaveText("Y");
  await press(app, "Bring in the tree’s rules");
  await expect(field(app, "Variables and their ranges")).toHaveValue(/outlook/);
  await enter(field(app, "A new rule"), "outlook = sunny & humidity = high & wind = weak");
  const other = await stranger(await link(app));
  await expect(field(other, "Rules")).toHaveValue(/stay in #2: outlook = sunny & humidity = high/);
  await expect(card(other, "The nearest rule")).toContainText("→ stay in #2");
});

test("a cancelled slow search waits to be started again", async ({ app }) => {
  await load(app, numericCsv(3000, 24, 2));
  await go(app, "Features", "Selection");
  await expect(card(app, "The race").getByRole("row", { name: /^ADD/ })).toBeVisible();
  await press(app, /^Run Full search/);
  await press(app, "Cancel");
  await app.reload();
  await expect(card(app, "The race").getByRole("button", { name: /^Run Full search/ })).toBeVisible();
});
