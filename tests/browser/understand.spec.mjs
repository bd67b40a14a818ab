import { TWELVE_CLASSES, enter, expect, go, load, numericCsv, preset, press, ready, state, tab, test, train, weights } from "./support.mjs";

const diagnose = (page) => page.evaluate(() => lab.diagnose());
const card = (page, name) => page.getByRole("region", { name, exact: true });
const pixels = (page, chart) => page.locator(`.chart.${chart} canvas`).evaluate((canvas) => canvas.toDataURL());

test("XOR is diagnosed, and each remedy cures it and can be undone", async ({ app }) => {
  await preset(app, "Exclusive OR");
  await train(app);
  await expect(app.locator(".intro")).toContainText("No flat boundaries can part even these examples");
  expect(await diagnose(app)).toEqual({ separable: false, causes: [{ kind: "zero", rows: [0] }, { kind: "inseparable", rows: [0, 1, 2, 3] }] });
  const before = await state(app);
  await press(app, "Why, and what to do");
  for (const cure of ["Add a feature", /^Split “/, "Add products and squares"]) {
    await card(app, "Diagnosis").getByRole("button", { name: cure }).click();
    await expect(card(app, "Diagnosis")).toContainText("Every example is recognised");
    const features = (await state(app)).features.length;
    expect((await app.evaluate((values) => lab.examine(values), [0, 1, 0].slice(0, features))).winner).toBe("different");
    await app.evaluate(() => lab.undo());
    expect(await state(app)).toEqual(before);
  }
});

test("a stalled rule is cured from the Train tab; Iris is inseparable and Wine is not", async ({ app }) => {
  const rows = "001011:2 101001:0 100001:0 011100:2 110000:1 101100:0 011111:2 111111:2 100101:0 110111:2 111001:2 010010:1 000010:1 100011:1 001111:2 101000:0 111101:2 011110:2 001000:2 010100:2 111110:1 001110:0 010101:2 100111:0";
  await load(app, ["a,b,c,d,e,f,class", ...rows.split(" ").map((row) => [...row.replace(":", "")].join())].join("\n"));
  await train(app);
  expect(await diagnose(app)).toMatchObject({ separable: true, causes: [{ kind: "stall" }] });
  await press(app, /only the rivals/);
  await expect(app.locator(".intro")).toContainText("Learned in 13 passes and 56 corrections");
  for (const [name, separable] of [["Iris", false], ["Wine", true]]) {
    await preset(app, name);
    expect((await diagnose(app)).separable).toBe(separable);
  }
});

test("the step study leaves the training alone, and pinned runs are kept", async ({ app }) => {
  await train(app);
  await press(app, /^Pin this curve/);
  const before = await weights(app);
  await go(app, "Analysis", "Step study");
  await expect(card(app, "Passes against h").locator("tbody td:nth-of-type(1) .figure")).toHaveText(Array(5).fill("3 (20/20)"));
  await press(app, "Pin: h = 0.01, Random start");
  await app.reload().then(() => ready(app));
  await expect(card(app, "Pinned runs").getByRole("button", { name: /^Delete/ })).toHaveText(["h = 1", "h = 0.01, Random start"]);
  expect(await weights(app)).toEqual(before);
});

test("a consultation assumes wings and tail, and compression leaves two features", async ({ app }) => {
  await train(app);
  await go(app, "Analysis", "Consultation");
  await expect(card(app, "Consultation")).toContainText("Assumed, since every example agrees: wings: yes; tail: yes.");
  const asked = [];
  while (await app.locator(".answers").isVisible()) {
    asked.push(await app.locator(".headline").textContent());
    await press(app, /beak|feathers/.test(asked.at(-1)) ? "yes" : "no");
    await expect(app.locator(".headline")).not.toHaveText(asked.at(-1));
  }
  await expect(app.locator(".headline")).toHaveText("bird");
  expect(asked.join()).toMatch(/^((beak|feathers|engine|landing gear)\?,?)+$/);
  await go(app, "Analysis", "What matters");
  await press(app, "Compress and retrain");
  await expect.poll(async () => (await state(app)).features).toEqual(["beak", "engine"]);
  expect((await app.evaluate(() => lab.examine([0, 0]))).winner).toBe("glider");
});

test("merging an experiment with its copy doubles the weights", async ({ app }) => {
  await train(app);
  await app.locator("button.menu").click();
  await press(app, /^Duplicate/);
  await app.keyboard.press("Escape");
  await go(app, "Analysis", "Merge");
  await expect(card(app, "Merged matrix").locator("tbody tr").first().locator("td")).toHaveText(["wings", "−6", "−6", "−2"]);
  await expect(card(app, "Examine").locator(".good")).toHaveCount(6);
});

test("the lecture's geometry: distances, circles, regression and logic", async ({ app }) => {
  await app.evaluate(async () => {
    for (const row of [0, 1, 2, 2]) await lab.teach(row);
    await lab.normalise();
  });
  await tab(app, "Geometry");
  const firstRows = app.locator(".square tbody tr:first-child td");
  await expect(firstRows).toHaveText(["0", "4", "2", "0", "8", "6"]);
  await expect(app.getByText(/The best fit is \(1\.352; −?1\.785\), with a residual of 0\.19\./)).toBeVisible();
  await app.getByRole("slider").fill("1");
  await expect(firstRows).toHaveText(["0", "4", "2", "0", "8", "8"]);
  await app.getByRole("slider").fill("5");

  await go(app, "Geometry", "Regression");
  await expect(card(app, "Equation")).toContainText("Y = −4·x₃ + 4·x₄ + 4");
  await expect(card(app, "A region as inequalities").locator(".formula")).toHaveText(["4·x₃ − 4·x₄ > 0", "4·x₃ > 2"]);
  await app.getByRole("checkbox", { name: "Keep a constant feature" }).check();
  await expect(card(app, "Equation")).toContainText(/Y = 2·x₁\s−\s4·x₃\s\+\s4·x₄\s\+\s2.*Underdetermined/);
  await go(app, "Geometry", "Other languages");
  await expect(card(app, "Logic").locator(".formula")).toHaveText(["beak", "engine", "NOT beak AND NOT engine"]);
  await expect(app.getByText("Checked: 3 of 3 examples are right.")).toHaveCount(2);
});

test("the view of many dimensions turns, and shows the gallery", async ({ app }) => {
  await go(app, "Geometry", "Many dimensions");
  await press(app, "Iris");
  await expect(app.locator(".space canvas")).toHaveAccessibleName(/sepal length.*150 points/);
  const changes = [
    () => press(app, "See it edge-on"),
    () => app.getByRole("slider", { name: "Turn" }).fill("40"),
    () => app.getByRole("combobox", { name: "Show" }).selectOption("a plane by its equation"),
    () => enter(app.getByRole("textbox", { name: "Equation" }), "x1 + x2 + 2x3 = 2"),
    () => press(app, "Tour"),
  ];
  for (const change of changes) {
    const before = await pixels(app, "space");
    await change();
    await expect.poll(() => pixels(app, "space")).not.toBe(before);
  }
  await enter(app.getByRole("textbox", { name: "Equation" }), "x + 3q");
  await expect(app.getByText("“3q” is not a term")).toBeVisible();
});

for (const [name, table] of [["12 classes", TWELVE_CLASSES], ["a large table", numericCsv(6000, 12, 3)], ["one feature", "x,class\n0.5,a\n1.5,b\n,a\n"]]) {
  test(`every page works with ${name}, before and after training`, async ({ app }) => {
    test.slow();
    await load(app, table);
    for (const isTrained of [false, true]) {
      if (isTrained) await train(app);
      for (const section of await app.locator("nav .tab").all()) {
        await section.click();
        for (const page of await app.locator(".pages button").all()) {
          await page.click();
          await expect(app.locator(".page, .prose")).toBeVisible();
          await expect(app.locator(".loading, .busy")).toHaveCount(0, { timeout: 60_000 });
          await expect(app.getByRole("button", { name: "Try again" })).toHaveCount(0);
        }
      }
    }
  });
}
