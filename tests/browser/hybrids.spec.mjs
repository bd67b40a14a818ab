import { button, card, downloaded, enter, expect, expectAccessible, field, go, link, load, numericCsv, press, ready, refusal, test } from "./support.mjs";

const adviser = (page) => go(page, "More", "Career adviser");
const editor = (page) => go(page, "More", "Rule editor");

async function assess(page, profession, who = "Begin") {
  await adviser(page);
  await page.getByRole("checkbox", { name: profession, exact: true }).check();
  await card(page, "Assess fitness for a profession").getByRole("button", { name: who }).click();
}

const importBase = (page, buffer) => page.getByLabel("Import").setInputFiles({ name: "base.txt", mimeType: "text/plain", buffer });

test("the robot on the page is the script's, shows its punishment, and travels in a link", async ({ app, stranger }) => {
  const life = await app.evaluate(() => lab.robot({ model: "L", seed: 5 }));
  expect(life.collisionsPerTick).toBeLessThan((await app.evaluate(() => lab.robot({ model: "R" }))).collisionsPerTick);
  expect(await app.evaluate(() => lab.robot({ model: "L", seed: 5 }))).toEqual(life);
  expect(await refusal(app, () => lab.robot({ model: "X" }))).not.toBe("no refusal");
  await go(app, "More", "Robot");
  await expect(card(app, "Collisions so far").getByRole("rowheader")).toHaveText(String(life.collisionsPerTick));
  await press(app, "Next collision");
  await expect(card(app, "The field")).toContainText("Collision! Punishment changed 20 neurons.");
  await expect(card(app, "Neurons at this tick").getByText(/^[01]{4} → [01]{4}$/)).toHaveCount(20);
  await enter(field(app, "Runs of each"), "30");
  await press(app, "Run the experiment");
  await expect(card(app, "Many robots").getByRole("listitem")).toHaveText([/Holds here/, /Not borne out/, /Holds here/]);
  await expectAccessible(app);
  const other = await stranger(await link(app));
  for (const name of ["Neurons at this tick", "Many robots"]) await expect(card(other, name)).toHaveText(await card(app, name).textContent());
});

test("a consultation explains itself, runs a test, outlasts a reload, and leaves nothing behind", async ({ app, stranger }) => {
  await assess(app, "Programmer");
  const fresh = await link(app);
  await app.getByText("Why do you ask?").click();
  await expect(app.locator(".dialogue li")).toHaveText([/THEN programmer = poor fit/, /THEN leaning to signs = low/, /IF P2 = 2 THEN sign points \+= 1/]);
  for (const choice of [/long calculation/, /archive/, /timetable/, /cipher/]) await press(app, choice);
  await press(app, "Pause");
  await expect(app.getByText("Answers so far: 4")).toBeVisible();
  await app.reload();
  await ready(app);
  for (const choice of [/firm’s books/, /sorts letters/, /Proofread/, /survey/, "Partly", "Partly", "Partly"]) await press(app, choice);
  await press(app, "Start the test");
  for (const round of [1, 2, 3]) {
    await expect(app.getByText(`Round ${round} of 3`)).toBeVisible();
    for (const arrow of await app.getByRole("button", { name: /^↗/ }).all()) await arrow.click();
  }
  await expect(card(app, "Programmer")).toContainText("The rules: good fit");
  await press(app, "Take back the last answer");
  await expectAccessible(app);
  await press(app, "Skip the test");
  await expect(card(app, "Programmer")).toContainText("Unknown: concentration");

  expect(await link(app)).toBe(fresh);
  expect(await app.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/answers|p2\b/);
  await expect((await stranger(fresh)).getByText("Profession types: question 1 of")).toBeVisible();
  await app.clock.setFixedTime(Date.now() + 11 * 60_000);
  await app.reload();
  await expect(app.getByText("Profession types: question 1 of")).toBeVisible();
  expect(await app.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/p2\b/);
});

test("editing a rule changes a sample client's advice and its explanation, also for a link's reader", async ({ app, stranger }) => {
  await adviser(app);
  await press(app, "Thinks in numbers");
  await expect(card(app, "Programmer")).toContainText("The rules: good fit");
  await expect(card(app, "The network’s ranking").getByRole("row")).toHaveCount(36);
  await expectAccessible(app);
  await press(app, "Open the rules");
  await field(app, "Search all modules").fill("programmer = GOOD");
  await press(app, /THEN programmer = good fit/);
  await enter(app.getByRole("combobox", { name: "Condition 2: fact" }), "self-reliance");
  await enter(field(app, "Conclusion: value"), "born to it");
  await expect(card(app, "Check of the base")).toContainText("Contradiction");
  await expectAccessible(app);
  await adviser(app);
  const other = await stranger(await link(app));
  await expect(card(other, "Programmer")).toContainText("The rules: born to it");
  await card(other, "Programmer").getByText("How did you conclude that?").click();
  await card(other, "Programmer").getByText("self-reliance = high").click();
  await expect(card(other, "Programmer").getByText("IF self-reliance points ≥ 5 THEN self-reliance = high")).toBeVisible();
});

test("a cycle stops the adviser, and a module can be switched off", async ({ app }) => {
  await assess(app, "Pilot", "Mends everything");
  await editor(app);
  await press(app, /^Grades/);
  await press(app, "Text");
  await field(app, "The module as text").fill("IF pilot = good fit THEN leaning to technology");
  await expect(app.locator(".slip-message")).toContainText("= or += is expected");
  await field(app, "The module as text").fill("IF pilot = good fit THEN leaning to technology = high");
  await expect(card(app, "Check of the base")).toContainText("Cycle");
  await adviser(app);
  await expect(app.getByRole("alert").filter({ hasText: "form a cycle" }).getByRole("listitem")).toHaveCount(2);
  await editor(app);
  await press(app, "Restore the original");
  await expect(card(app, "Check of the base")).toContainText("No faults");
  await app.getByRole("checkbox", { name: "Use Requirements" }).uncheck();
  await expect(card(app, "Check of the base")).toContainText("the profession list has “pilot”");
});

test("the shell runs another base, which goes out and comes back in any encoding", async ({ app }) => {
  await editor(app);
  await app.getByRole("combobox", { name: "Knowledge base" }).selectOption("Houseplants");
  for (const answer of ["drooping", "dry"]) await press(app, answer);
  await expect(card(app, "Run with a trace")).toContainText("advice = water it");
  const text = (await downloaded(app, () => press(app, "Download the base"))).buffer.toString();
  await importBase(app, Buffer.from("IF broken"));
  await expect(app.getByText("Module “Module 1”. Line 1")).toBeVisible();
  await expect(button(app, "Restore the original")).toHaveAttribute("aria-disabled");
  await importBase(app, Buffer.from(`\ufeff${text.replace("water it", "полейте").replaceAll("THEN", "then").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(card(app, "Run with a trace").locator(".prompt")).toHaveText("advice = полейте");
});

test("a late Undo loses no edit, and a link to the rules leaves a large table behind", async ({ app, stranger }) => {
  await load(app, numericCsv(3000, 10, 3));
  await editor(app);
  await press(app, /THEN veterinarian = poor fit/);
  await press(app, "Delete the line");
  await press(app, "Add a rule");
  await app.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await expect(button(app, /THEN conclusion = yes/)).toBeHidden();
  await app.locator(".toast").getByRole("button", { name: "Redo" }).click();
  await expect(button(await stranger(await link(app)), /THEN conclusion = yes/)).toBeAttached();
});
