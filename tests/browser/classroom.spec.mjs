import { execFileSync } from "node:child_process";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { editInOffice } from "./office.mjs";
import { downloaded, enter, expect, expectAccessible, go, load, numericCsv, paste, preset, press, ready, state, storedNames, tab, test, train, TWELVE_CLASSES, visit, weights } from "./support.mjs";

const HOSTILE = "<img src=x onerror=alert(1)></script>]]>&";
const BIRDS = "class\twings\ttail\tbeak\tengine\twheels\tfins\tsail\nbird\t1\t1\t1\t0\t0\t0\t0\nplane\t1\t1\t0\t1\t1\t0\t0\nglider\t1\t1\t0\t0\t1\t0\t0\ncar\t0\t0\t0\t1\t1\t0\t0\nfish\t0\t1\t0\t0\t0\t1\t0\nyacht\t0\t0\t0\t0\t0\t0\t1\n";
const NO_ICON = '<link rel="icon" href="data:,">';
const html = (body) => ({ type: "text/html; charset=utf-8", body });
const frameOf = async (page) => (await page.locator("iframe").elementHandle()).contentFrame();
const teach = (page, count) => page.evaluate(async (count) => {
  for (let row = 0; row < count; row++) await lab.teach(row);
}, count);

async function exported(page, kind) {
  const save = (kind) => lab.export(kind).then((blob) => Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: "file" }).click());
  return (await downloaded(page, () => page.evaluate(save, kind))).buffer;
}

async function written(info, name, buffer) {
  await mkdir(info.outputDir, { recursive: true });
  await writeFile(info.outputPath(name), buffer);
  return info.outputPath(name);
}

async function desk(page, files) {
  await go(page, "More", "Teacher’s desk");
  await page.locator("input[type=file][multiple]").setInputFiles(files);
  await expect(page.locator(".desk tbody tr")).toHaveCount(files.length);
  return page.locator(".desk tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

test("a whole assignment gives a report that the desk scores, also after LibreOffice has edited it", async ({ app, site, stranger }, info) => {
  test.slow();
  await tab(app, "Assignment");
  await press(app, "Empty 8 × 8 table");
  await app.locator(".editor .scroller").focus();
  await paste(app, BIRDS);
  await press(app, "Open the table");
  await expect.poll(async () => (await state(app)).classes.length).toBe(6);
  await press(app, "Take me there");
  for (const name of ["bird", "plane", "glider"]) await press(app, `Teach this example: ${name}`);
  await press(app, "Take me there");
  await press(app, "Examine them all");
  await press(app, "Take me there");
  await press(app, "Train to the end");
  await expect(app.locator(".strip")).toContainText("differs from every row");
  await press(app, "Take me there");
  for (const name of ["wings: yes", "engine: yes", "fins: yes"]) await press(app, name);
  await app.locator(".object-panel .primary").click();
  for (const seen of [0, 1]) {
    await expect(app.locator(".strip")).toContainText(`Geometry tab: ${seen} of 2`);
    await press(app, "Take me there");
  }
  await expect(app.locator(".strip")).toContainText("Write your conclusions");
  await press(app, "Take me there");
  await app.getByRole("textbox", { name: "Conclusions" }).fill("The matrix learned all six classes, though it first forgot the glider twice.");
  await expect(app.getByText("7 of 7 done, score 100")).toBeVisible();
  await press(app, "Go to the report");
  await enter(app.getByRole("textbox", { name: "Your name" }), "=1+1");
  const report = await downloaded(app, () => press(app, "Download the report (DOCX)"));

  const editedFile = await written(info, "edited.docx", report.buffer);
  editInOffice(editedFile, "forgot the glider twice", "never erred");
  expect(execFileSync("unzip", ["-p", editedFile, "word/document.xml"]).toString()).toContain("never erred");

  const teacher = await stranger(site.url);
  const before = await storedNames(teacher);
  const edited = { ...report, name: "edited.docx", buffer: await readFile(editedFile) };
  const rows = await desk(teacher, [report, edited, { ...report, name: "broken.docx", buffer: report.buffer.subarray(0, 900) }]);
  const scored = rows.filter(([name]) => name === "=1+1");
  expect(scored.map((row) => row.slice(2, 6))).toEqual(Array(2).fill(["7 of 7", "6 × 7", "0", "100"]));
  expect(scored[0][6], "one student's two files are no copy").toBe("");
  expect((await downloaded(teacher, () => press(teacher, "Export CSV"))).buffer.toString()).not.toMatch(/^\W?"?=1\+1/m);
  await press(teacher, "Open: =1+1");
  await expect(teacher.getByText("7 of 7 done")).toBeVisible();
  expect(await weights(teacher)).toEqual(await weights(app));
  expect(await storedNames(teacher)).toEqual(before);
  expect(await app.evaluate(async () => (await lab.export("json")).text())).not.toContain("=1+1");
});

test("a slip in the next matrix is named, and the right numbers pass", async ({ app }) => {
  await load(app, "class,a,b\nleft,1,0\nright,0,1\n");
  await go(app, "Assignment", "Do it yourself");
  const cell = (name) => app.getByRole("textbox", { name, exact: true });
  await enter(cell("a, left"), "1");
  await enter(cell("a, right"), "1");
  for (const language of [/^RU/, /^EN/]) await press(app, language);
  await press(app, "Check my numbers");
  await expect(app.getByText("a, right: this class is punished")).toBeVisible();
  await enter(cell("a, right"), "-1");
  await press(app, "Check my numbers");
  await press(app, "Make this correction");
  expect(await weights(app)).toEqual([[1, 0], [-1, 0]]);
});

test("each student gets their own variant, and the desk reads their pasted links", async ({ app, stranger }) => {
  await preset(app, "Animals");
  await go(app, "More", "Set a task");
  await app.getByRole("checkbox", { name: "Give each student a variant" }).check();
  await app.getByRole("checkbox", { name: "Show the frame as a student will see it" }).check();
  await expect(app.frameLocator("iframe").getByText("1 of 7 done")).toBeVisible();
  await expect(app.frameLocator("iframe").getByText("does not let the page save")).toHaveCount(0);
  const [task, lines, classes] = [await app.getByRole("textbox", { name: "Link", exact: true }).inputValue(), [], []];
  for (const name of ["Student A", "Student B"]) {
    const student = await stranger(task);
    await enter(student.getByRole("textbox", { name: "Your name" }), name);
    await expect(student.getByText("To get your own variant")).toHaveCount(0);
    await train(student);
    classes.push((await state(student)).classes);
    lines.push(`${name}: ${await student.evaluate(() => lab.link())}`);
  }
  expect(classes[0]).not.toEqual(classes[1]);
  await go(app, "More", "Teacher’s desk");
  await app.locator("summary").click();
  await app.locator("textarea").fill([...lines, lines[0].slice(11, -30)].join("\n"));
  await press(app, "Check the links");
  await expect(app.locator(".desk tbody tr")).toHaveText([/^link 3/, /^Student A2 of 7/, /^Student B2 of 7/]);
});

test("a table brought into a task keeps its classes and conclusions, and the task's link leads to it", async ({ app, stranger }) => {
  await go(app, "More", "Set a task");
  await app.getByRole("combobox", { name: "Students start with" }).selectOption("an empty table");
  await app.getByRole("checkbox", { name: "Give each student a variant" }).check();
  const task = await app.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const student = await stranger(task);
  await student.getByRole("textbox", { name: "Conclusions" }).fill("An early thought");
  await load(student, TWELVE_CLASSES);
  await visit(student, task.replace("#", "?again#"));
  await tab(student, "Assignment");
  await enter(student.getByRole("textbox", { name: "Your name" }), "Student A");
  await expect(student.getByText("To get your own variant")).toHaveCount(0);
  expect((await state(student)).classes).toHaveLength(12);
  await expect(student.getByRole("textbox", { name: "Conclusions" })).toHaveValue("An early thought");
});

test("a task's hidden tabs stay closed, and locked cures are not offered", async ({ app, stranger }) => {
  await preset(app, "Exclusive OR");
  await go(app, "More", "Set a task");
  await app.getByRole("checkbox", { name: "Data", exact: true }).uncheck();
  await app.getByRole("checkbox", { name: "Lock the other settings" }).check();
  const student = await stranger(await app.getByRole("textbox", { name: "Link", exact: true }).inputValue());
  await press(student, /^Go: Describe/);
  await expect(student.getByText("The teacher has hidden that tab.")).toBeVisible();
  await train(student);
  await tab(student, "Analysis");
  await expect(student.getByText("Some cures need settings")).toBeVisible();
  await expect(student.getByText(/Checked: it learns|Try it on/)).toHaveCount(0);
});

test("a task's frame works on another origin with storage blocked, and keeps its lock", async ({ app, site }) => {
  await go(app, "More", "Set a task");
  await app.getByRole("checkbox", { name: "Lock the step h" }).check();
  await app.getByRole("checkbox", { name: "Geometry", exact: true }).uncheck();
  site.pages.set("/host", html(`${NO_ICON}<script>addEventListener("message", (event) => (window.told = event.data))</script>${await app.getByRole("textbox", { name: "Code to embed" }).inputValue()}`));
  await app.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
  });
  await app.goto(`${site.origin.replace("127.0.0.1", "localhost")}/host`);
  const [frame, entries] = [await frameOf(app), await app.evaluate(() => history.length)];
  await ready(frame);
  await expect(frame.getByRole("navigation").getByRole("button", { name: "Geometry" })).toHaveCount(0);
  expect(await frame.evaluate(() => lab.set({ step: 2 }).catch((error) => error.message))).toContain("locked");
  await load(frame, BIRDS);
  expect(await frame.evaluate(() => lab.set({ step: 2 }).catch((error) => error.message)), "an own table stays within the task").toContain("locked");
  await tab(frame, "Train");
  expect(await train(frame)).toMatchObject({ outcome: "learned" });
  expect(await app.evaluate(() => history.length)).toBe(entries);
  await expect.poll(() => app.evaluate(() => JSON.stringify(window.told))).toContain("lti.frameResize");
  const [opened] = await Promise.all([app.context().waitForEvent("page"), press(frame, "Open in a new tab")]);
  await ready(opened);
  expect(await weights(opened)).toEqual(await weights(frame));
});

test("the single file works from a disk and in a strict sandbox, and its names stay text", async ({ app, site, stranger }, info) => {
  await load(app, `class,a,b\n${HOSTILE},1,0\n=1+1,0,1\n`);
  const file = await exported(app, "html");
  site.pages.set("/single.html", html(file));
  site.pages.set("/sandbox", html(NO_ICON + '<iframe sandbox="allow-scripts" src="/single.html" width="1200" height="700"></iframe>'));
  await app.goto(`${site.origin}/sandbox`);
  for (const page of [await frameOf(app), await stranger(pathToFileURL(await written(info, "task.html", file)).href)]) {
    await ready(page);
    await tab(page, "Train");
    expect(await train(page)).toMatchObject({ outcome: "learned" });
    await expect(page.locator(".examples")).toContainText(HOSTILE);
    expect(await page.evaluate(async () => (await lab.export("docx")).slice(0, 2).text())).toBe("PK");
    await go(page, "Assignment", "Report");
    await page.evaluate(() => (window.print = () => {}));
    await press(page, "Print or save as PDF");
    await expect(page.locator(".report")).toContainText(HOSTILE);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  }
});

test("after one visit the app reloads offline, with its work and its other tabs", async ({ site, stranger }) => {
  const page = await stranger(site.url, { serviceWorkers: "allow" });
  await train(page);
  const trained = await weights(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await ready(page);
  expect(await weights(page)).toEqual(trained);
  await load(page, TWELVE_CLASSES);
  await preset(page, "Iris");
  expect((await state(page)).rows).toBe(150);
});

test("an update arrives at the next visit, and keeps the work", async ({ site, stranger }) => {
  const page = await stranger(site.url, { serviceWorkers: "allow" });
  await train(page);
  const trained = await weights(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [path, current] = [new URL(site.url).pathname, await (await page.request.get(site.url)).text()];
  site.pages.set(path, html(current.replace("<html", "<html data-updated")));
  await page.reload().finally(() => site.pages.delete(path));
  await ready(page);
  await expect(page.locator("html[data-updated]")).toHaveCount(1);
  expect(await weights(page)).toEqual(trained);
});

test("every classroom page is accessible on a phone", async ({ site, stranger }) => {
  const page = await stranger(site.url, { viewport: { width: 360, height: 740 } });
  for (const [section, name] of [["Assignment", "Checklist"], ["Assignment", "Do it yourself"], ["Assignment", "Report"], ["More", "Set a task"], ["More", "Teacher’s desk"]]) {
    await go(page, section, name);
    await expect(page.locator(".page .card").first()).toBeVisible();
    await expectAccessible(page);
  }
});

test("a SCORM package resumes in a clean profile, keeps students apart, and never lowers a score", async ({ app, site, stranger }, info) => {
  test.slow();
  await load(app, BIRDS);
  await go(app, "More", "Set a task");
  await enter(app.getByRole("textbox", { name: "Title" }), HOSTILE);
  execFileSync("unzip", ["-q", await written(info, "package.zip", await exported(app, "scorm")), "-d", info.outputPath("package")]);
  const manifest = await readFile(info.outputPath("package", "imsmanifest.xml"), "utf8");
  expect(await app.evaluate((xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("title").textContent, manifest)).toBe(HOSTILE);
  for (const name of await readdir(info.outputPath("package"))) {
    const body = await readFile(info.outputPath("package", name));
    site.pages.set(`/lms/files/7/content/${name}`, name.endsWith(".html") ? html(body) : { type: "application/octet-stream", body });
  }
  site.pages.set("/lms/api.js", { type: "text/javascript", body: await readFile(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url)) });
  site.pages.set("/lms/player", html(NO_ICON + '<script src="api.js"></script><script>window.lab = {}</script>'));
  const launch = async (page, student, kept = {}) => {
    await visit(page, `${site.origin}/lms/player`);
    await page.evaluate(([student_id, { suspend_data = "", score = "" }]) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ suspend_data, core: { student_id, student_name: student_id, score: { raw: score } } }, "cmi");
      document.body.innerHTML = '<iframe src="files/7/content/index.html" width="1200" height="700"></iframe>';
    }, [student, kept]);
    const frame = await frameOf(page);
    await ready(frame);
    return frame;
  };
  const leave = (page) => page.evaluate(async () => {
    const frame = document.querySelector("iframe");
    await new Promise((resolve) => ([frame.onload, frame.src] = [resolve, "about:blank"]));
    const { suspend_data, core } = JSON.parse(JSON.stringify(window.API.cmi));
    return { suspend_data, score: core.score.raw, status: core.lesson_status, finished: window.API.isTerminated() };
  });

  let frame = await launch(app, "first");
  const untaught = await weights(frame);
  await teach(frame, 3);
  await train(frame);
  const [trained, kept] = [await weights(frame), await leave(app)];
  // Three of the seven steps: describing, correcting by hand and retraining.
  expect(kept).toMatchObject({ score: "42", status: "incomplete", finished: true });
  expect(kept.suspend_data.length).toBeLessThanOrEqual(4096);
  expect(await weights(await launch(app, "second"))).toEqual(untaught);

  const clean = await stranger(`${site.origin}/lms/player`);
  frame = await launch(clean, "first", kept);
  expect(await weights(frame)).toEqual(trained);
  await frame.evaluate(() => lab.undo());
  await tab(frame, "Assignment");
  await expect(frame.getByText("2 of 7 done")).toBeVisible();
  await press(frame, "Finish with this score");
  expect(await leave(clean)).toMatchObject({ score: "42", status: "completed" });

  frame = await launch(clean, "third");
  await load(frame, numericCsv(300, 8, 6));
  await teach(frame, 3);
  await tab(frame, "Assignment");
  await expect(frame.getByText("has outgrown the 4,096 characters").first()).toBeVisible();
  const [large, overflowed] = [await weights(frame), await leave(clean)];
  expect([overflowed.score, overflowed.suspend_data.length <= 4096]).toEqual(["28", true]);
  expect(await weights(await launch(clean, "third", overflowed))).toEqual(large);
});

test("the empty table's unused rows can be dropped, and a sample leads back to one's own table", async ({ app }) => {
  await go(app, "Assignment", "Checklist");
  await press(app, "Empty 8 × 8 table");
  for (const at of [0, 1, 2]) await app.locator(".grid tbody tr").nth(at).getByRole("checkbox").nth(at).click();
  await tab(app, "Train");
  await press(app, "Remove them");
  expect(await state(app)).toMatchObject({ rows: 3, features: ["Feature 1", "Feature 2", "Feature 3"] });
  expect(await app.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(document.activeElement.tagName), 400)))).not.toBe("BODY");
  await preset(app, "Iris");
  await go(app, "Assignment", "Checklist");
  await press(app, "Back to “My table”");
  await expect.poll(async () => (await state(app)).rows).toBe(3);
});
