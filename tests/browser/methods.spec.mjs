import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { card, downloaded, enter, expect, field, go, link, load, numericCsv, preset, press, refusal, state, test } from "./support.mjs";

test("a tree grows split by split, takes the student's choices and travels in a link", async ({ app, stranger }) => {
  await preset(app, "Weather");
  await go(app, "Methods", "Tree");
  await expect(card(app, "Entropy and gain").getByRole("row", { name: /outlook/ })).toContainText("0.247chosen");
  await expect(card(app, "Rules")).toContainText("IF outlook = sunny AND humidity = high THEN stay in");
  await expect(card(app, "Examine").getByRole("listitem")).toHaveText(["outlook = sunny", "humidity = high", /3 of its 3/]);
  await press(app, "Reset");
  await expect(card(app, "Rules")).toContainText("ALWAYS play");
  await press(app, "Choose: wind");
  await press(app, "Step");
  await expect(card(app, "Rules").getByRole("rowheader")).toHaveText([/wind = weak/, /wind = strong/]);
  const other = await stranger(await link(app));
  await expect(card(other, "Rules").getByRole("rowheader")).toHaveText([/wind = weak/, /wind = strong/]);
  const height = () => app.locator(".chart.tree").evaluate((chart) => chart.clientHeight);
  const unfolded = await height();
  await press(app, "Fold");
  await expect.poll(height).toBeLessThan(unfolded);
});

test("the network learns XOR, shows one step's numbers, and predicts a number", async ({ app }) => {
  await preset(app, "Exclusive OR");
  await go(app, "Methods", "Network");
  await expect(card(app, "Learning curve")).toContainText("wrong on 0% of");
  await expect(app.locator(".chart.neurons")).toBeVisible();
  await press(app, "Reset");
  await expect(card(app, "Learning curve")).toContainText("after 0 epochs");
  const figures = async (row) => (await row.getByRole("cell").allTextContents()).map((text) => Number(text.replace("−", "-")));
  const [u, y, target, delta] = await figures(card(app, "One step in numbers").getByRole("row", { name: /^same/ }));
  expect(y).toBeCloseTo(1 / (1 + Math.exp(-u)), 5);
  expect(delta).toBeCloseTo(y * (1 - y) * (target - y), 5);
  await press(app, "To the end");
  await enter(field(app, "Neurons in hidden layers"), "0");
  await expect(card(app, "Learning curve")).toContainText(/2–2 network.*wrong on [2-7]/);
  await enter(field(app, "Neurons in hidden layers"), "8 999");
  await expect(app.getByRole("alert")).toContainText("up to 4 layers");

  await load(app, ["x,z,y", ...Array.from({ length: 60 }, (_, row) => `${row / 7},${(row * 7) % 11},${row / 3 + 0.25}`)].join("\n"), "line.csv");
  const { heldOut } = await app.evaluate(() => lab.learn("network"));
  expect(heldOut.miss).toBeLessThan(0.6);
});

test("a new object goes through the whole cycle of cases", async ({ app }) => {
  await go(app, "Methods", "Cases");
  await expect(card(app, "3. Select").getByRole("row", { name: /%/ })).toHaveText([/plane66.7%/, /glider66.7%/, /bird33.3%/]);
  await enter(field(app, "Weight of landing gear"), "5");
  await expect(card(app, "4. Adapt")).toContainText("rocket →glider");
  await app.getByRole("combobox", { name: "The right answer" }).selectOption("plane");
  await press(app, "Store as a case");
  await expect(card(app, "3. Select").getByRole("row", { name: /%/ }).first()).toHaveText("rocketplane100%");
  expect((await state(app)).classes[1]).toEqual({ name: "plane", count: 2 });
});

test("k-means finds clusters in a table with no classes, and makes them its classes", async ({ app }) => {
  await load(app, numericCsv(90, 2, 3, 0.05).replace(/,(class|k\d)/g, ""));
  await go(app, "Methods", "Without a teacher");
  await enter(field(app, "Clusters k"), "5");
  await press(app, /Take k = 3/);
  await expect(card(app, "Centres")).toContainText("3 clusters settled");
  await press(app, "Make the clusters the table’s classes");
  expect((await state(app)).classes.map(({ count }) => count)).toEqual([30, 30, 30]);
  await expect(card(app, "Against the true classes")).toContainText("100%");
});

test("the decision vector depends on the order, and an endless search is explained and cured", async ({ app }) => {
  const vector = () => app.evaluate(() => lab.decisionVector());
  await preset(app, "Car, dog, man");
  expect(await vector()).toEqual({ vector: [3, 1, 1, 4, 1, 1], ids: [2, 6, 7] });
  await go(app, "Methods", "Decision vector");
  await expect(card(app, "Examine")).toContainText("only by chance");
  await press(app, "Reverse the order");
  expect(await vector()).toEqual({ vector: [1, 0, 0, 1, 0, 0], ids: [2, 1, 0] });
  expect((await downloaded(app, () => press(app, "Transparent workbook (XLSX)"))).name).toMatch(/-vector\.xlsx$/);
  await load(app, "class,a,b,c\nx,0,0,1\ny,1,1,0\nz,0,1,0");
  expect(await refusal(app, () => lab.decisionVector())).toContain("has not stopped in 300 cycles");
  await go(app, "Methods", "Decision vector");
  await press(app, "Start from R = (1, 2, 4, …)");
  expect((await vector()).ids).toEqual([4, 3, 2]);
});

test("the comparison is the script's, bears damage, and goes into the report with the pages visited", async ({ app }, info) => {
  await go(app, "Methods", "Compare");
  await expect(card(app, "Compare")).toContainText("cross-validation means nothing");
  await preset(app, "Iris");
  const clean = await app.evaluate(() => lab.compare());
  for (const name of ["Tree", "Network", "Cases", "Without a teacher", "Decision vector", "Compare"]) {
    await go(app, "Methods", name);
    await app.locator(".page").waitFor();
  }
  await expect(card(app, "Compare").getByRole("row", { name: /^Tree/ })).toContainText(`${Number((clean.tree * 100).toFixed(1))}%`);
  await app.getByRole("combobox", { name: "Wrong values" }).selectOption("60%");
  await expect(card(app, "Compare")).toContainText("Without damage");
  expect((await app.evaluate(() => lab.compare())).cases).toBeLessThan(clean.cases - 0.1);
  await go(app, "Assignment", "Report");
  await app.getByRole("checkbox", { name: "Cases" }).uncheck();
  await writeFile(info.outputPath("report.docx"), (await downloaded(app, () => press(app, "Download the report (DOCX)"))).buffer);
  const words = execFileSync("unzip", ["-p", info.outputPath("report.docx"), "word/document.xml"]).toString();
  for (const expected of ["IF petal length ≤ 2.45 THEN setosa", "4–8–3 network", "3 clusters settled", "have the same values", "60% of the values are wrong"]) expect(words).toContain(expected);
  expect(words).not.toContain("Nothing is generalised");
});

test("long training shows its progress and can be cancelled, and bad options are refused", async ({ app }) => {
  await load(app, numericCsv(5000, 20, 4));
  await go(app, "Methods", "Network");
  await enter(field(app, "Neurons in hidden layers"), "128 128");
  await enter(field(app, "Epochs"), "10000");
  await expect(app.locator(".computing progress[value]")).toBeVisible();
  await press(app, "Cancel");
  await expect(app.getByRole("button", { name: "Try again" })).toBeVisible();
  expect(await refusal(app, () => lab.learn("network", { rate: -1 }))).toContain("out of its range");
  expect(await refusal(app, () => lab.learn("tree", { deep: 1 }))).toContain("depth");
});

test("a table with no classes reports its clusters and its predicted numbers", async ({ app }) => {
  await load(app, ["x,y,z", ...Array.from({ length: 40 }, (_, at) => `${at / 3},${(at * 7) % 11.5},${at * at + 0.5}`)].join("\n"));
  expect((await state(app)).classes).toEqual([]);
  for (const page of ["Without a teacher", "Network", "Cases"]) await go(app, "Methods", page).then(() => app.locator(".transport").waitFor());
  await go(app, "Assignment", "Report");
  await app.evaluate(() => (window.print = () => {}));
  await press(app, /^Print/);
  await expect(app.locator(".report h3")).toContainText(["Network", "Cases", "Without a teacher"]);
});
