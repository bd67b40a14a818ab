import { readFile } from "node:fs/promises";
import { downloaded, enter, expect, load, numericCsv, paste, preset, press, refusal, state, tab, test, train } from "./support.mjs";

const cell = (page, row, column) => page.locator(`.editor [data-place="${row},${column}"]`);
const csv = (page) => page.evaluate(async () => (await lab.export("csv")).text());
const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

test("a table is made by keyboard alone", async ({ app }) => {
  await preset(app, "Empty 8 × 8 table");
  await app.locator(".editor .scroller").focus();
  const keys = async (...names) => {
    for (const name of names) await (name.startsWith("=") ? app.keyboard.type(name.slice(1)) : app.keyboard.press(name));
  };
  await keys("Enter", "=Rex", "Tab", "=dog", "Tab", "Space", "ArrowRight", "?", "ArrowRight", "7");
  await keys("ArrowUp", "=barks", "Enter", "ArrowDown", "1", "ArrowLeft", "ArrowLeft", "ArrowLeft", "=DOG", "Enter");
  const made = await state(app);
  expect(made).toMatchObject({ rows: 8, missingCells: 1 });
  expect([made.features[2], made.classes[0], made.classes.length]).toEqual(["barks", { name: "dog", count: 2 }, 7]);
  expect(await csv(app)).toMatch(/Rex,dog,1,\?,0\.7,0,0,0,0,0\n,dog,0,0,1,0/);
});

test("deleting the focused row logs no error and can be undone", async ({ app }) => {
  await tab(app, "Data");
  await cell(app, 3, 0).fill("being typed");
  await press(app, "Delete row 3");
  await app.keyboard.press("Space");
  await app.keyboard.press("Space");
  expect((await state(app)).rows).toBe(0);
  await tab(app, "Train");
  await expect(app.getByText("at least two classes")).toBeVisible();
  for (let count = 0; count < 3; count++) await press(app, "Undo");
  await expect(app.locator(".examples")).toContainText("being typed");
});

test("a range is pasted at the focused cell, and a bad value loses nothing", async ({ app }) => {
  await preset(app, "Empty 8 × 8 table");
  await cell(app, 1, 1).focus();
  await paste(app, "cat\t1\t4,5\tgrey\r\ndog\t0\t12\tred\r\n");
  await expect(cell(app, 2, 1)).toHaveValue("dog");
  await expect(cell(app, 2, 3)).toHaveValue("12");
  await expect(cell(app, 2, 4)).toHaveValue("red");
  await enter(cell(app, 1, 3), "heavy");
  await expect(app.getByRole("alert").filter({ hasText: "“Feature 2” takes a number" })).toBeVisible();
  await expect(cell(app, 1, 3)).toHaveValue("heavy");
  expect(await csv(app)).toContain("cat,1,4.5,grey");
});

test("a category can be ordered, and its coded inputs seen", async ({ app }) => {
  await load(app, "size,class\nbig,a\ntiny,b\nfair,a\nbig,b\n");
  await tab(app, "Data");
  await press(app, /^size: category/);
  await app.getByRole("combobox", { name: "Kind" }).selectOption("ordered");
  await press(app, "Move “big” down");
  await press(app, "Move “big” down");
  await app.getByRole("combobox", { name: "Kind" }).selectOption("number");
  await expect(app.locator("dialog")).toContainText("Some values would be lost");
  await app.keyboard.press("Escape");
  await app.getByRole("checkbox", { name: "Show the coded inputs" }).check();
  await expect(app.locator(".coded th")).toHaveText(["Example", "size ≥ fair", "size ≥ big", "constant input"]);
  await expect(app.locator(".coded tbody tr").nth(2).locator("td")).toHaveText(["a #3", "1", "0", "1"]);
});

test("a dropped file is previewed, and every guess can be changed", async ({ app }) => {
  const dataTransfer = await app.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["Title\n;p;q;r\nwings;1;1;0\nfins;0;1;1\nlegs;2;0;4\n"], "lying.csv"));
    return data;
  });
  await app.dispatchEvent("body", "drop", { dataTransfer });
  await expect(app.locator("dialog")).toContainText("skipped: 1 (Title)");
  await app.getByRole("checkbox", { name: /Transpose/ }).check();
  await expect(app.locator("dialog")).toContainText("3 rows, 3 features, 3 classes");
  await app.getByRole("combobox", { name: "fins: Use" }).selectOption("not used");
  await expect(app.locator("dialog")).toContainText("3 rows, 2 features");
  await app.getByRole("combobox", { name: "legs: Kind" }).selectOption("category");
  await expect(app.locator(".columns tr", { hasText: "legs" })).toContainText("3 values");
  await press(app, "Open the table");
  await expect(app.locator(".matrix tbody th")).toHaveText([/wings/, /legs = 2/, /legs = 0/, /legs = 4/, /constant/]);
});

test("workbooks open by the picker, with a choice of sheet", async ({ app }) => {
  await tab(app, "Data");
  for (const name of ["animals.xlsx", "animals.xls", "animals.ods"]) {
    await app.locator("main input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer: await readFile(fixture(name)) });
    await expect(app.locator("dialog")).toContainText(`${name}: 4 rows, 3 features, 2 classes`);
    await app.getByRole("combobox", { name: "Sheet" }).selectOption("Other");
    await expect(app.locator("dialog")).toContainText("3 rows, 1 feature,");
    await app.keyboard.press("Escape");
  }
});

test("a bad file leaves the open experiment as it was", async ({ app }) => {
  await train(app);
  const before = await state(app);
  expect(await refusal(app, () => lab.load(new File(["a,b,class\n1,2,x\n3,y\n4,5,x\n"], "bad.csv")))).toContain("Line 3 has 2 values instead of 3");
  expect(await refusal(app, () => lab.load(new File([new Uint8Array(26 << 20)], "huge.csv")))).toContain("25 MB");
  expect(await refusal(app, () => lab.load(new File(["a,b\n1,2\n"], "t.csv"), { classColumn: "c" }))).toContain("no column “c”");
  expect(await state(app)).toEqual(before);
  await load(app, "a,b,c\nx,1.5,p\ny,,p\nx,2.5,q\n", "t.csv", { classColumn: 1 });
  expect(await state(app)).toMatchObject({ features: ["b", "c"], missingCells: 1, classes: [{ name: "x", count: 2 }, { name: "y", count: 1 }] });
});

test("exports open again with the same content", async ({ app }) => {
  await preset(app, "Animals");
  await train(app);
  const before = await state(app);
  const files = await app.evaluateHandle(async () => [await lab.export("xlsx"), await lab.export("csv"), await lab.export("json")]);
  for (const index of [0, 1, 2]) {
    await preset(app, "Exclusive OR");
    await files.evaluate((files, index) => lab.load(new File([files[index]], "export")), index);
    if (index < 2) await train(app);
    expect(await state(app)).toEqual(before);
  }
});

test("the matrix, the log and the charts download", async ({ app }) => {
  await train(app);
  const png = await downloaded(app, () => app.locator(".regions").getByRole("button", { name: /PNG/ }).click());
  expect([png.name, png.buffer.toString("latin1", 1, 4), png.buffer.readUInt32BE(16)]).toEqual(["Birds and planes-regions.png", "PNG", 1440]);
  const svg = await downloaded(app, () => app.locator(".curve").getByRole("button", { name: /SVG/ }).click());
  expect(svg.buffer.toString()).toMatch(/<svg width="720"[^]*corrections/);
  await press(app, "Export");
  expect((await downloaded(app, () => press(app, "Matrix (CSV)"))).buffer.toString()).toContain("Input,bird,plane,glider\nwings,-3,-3,-1\n");
  expect((await downloaded(app, () => press(app, "Training log (CSV)"))).buffer.toString()).toContain("7,3,0,");
});

test("a long table is drawn only where it is seen", async ({ app }) => {
  await load(app, numericCsv(20000, 40, 3));
  await tab(app, "Data");
  await app.locator(".editor .scroller").evaluate((own) => (own.scrollTop = own.scrollHeight));
  await expect(cell(app, 20000, 1)).toHaveValue("k1");
  expect(await app.locator(".editor tr").count()).toBeLessThan(40);
  await press(app, "Later columns");
  await expect(cell(app, 0, 25)).toHaveValue("f23");
});
