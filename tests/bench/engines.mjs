// The main journey in Firefox and WebKit. No driver is needed: a script in the page does the clicking, and reports back.
import { deepStrictEqual } from "node:assert";
import { spawn, spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { json } from "node:stream/consumers";
import { answers, golden } from "../golden.mjs";

const ENGINES = {
  Firefox: ["command -v firefox-esr || command -v firefox", (program, url, home) => [program, "--headless", "--profile", home, url]],
  WebKit: ["command -v xvfb-run >/dev/null && ls /usr/lib/*/webkit2gtk-*/MiniBrowser", (program, url) => ["xvfb-run", "-a", program, url]],
};

/** Runs in the page, before and after a reload. */
async function journey(answers) {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const click = async (button) => {
    button.click();
    do await pause();
    while (document.querySelector(".busy, .loading"));
  };
  while (!window.lab) await pause();
  const before = JSON.parse(sessionStorage.getItem("journey"));
  if (before) return { ...before, reloaded: (await lab.state()).weights };

  const [usable, answered] = [performance.now(), await answers()];
  await lab.load(new File(["вид;крылья;вес\nсова;да;1,5\nкот;нет;4\nшмель;да;0,001"], "мои.csv"));
  await click(all("[aria-keyshortcuts=S]")[0]);
  await click(all("[aria-keyshortcuts=T]")[0]);
  const { winner } = await lab.examine(["нет", 5]);
  let pages = 0;
  for (const tab of all("nav .tab").keys()) {
    await click(all("nav .tab")[tab]);
    for (const page of all(".pages button").keys()) await click(all(".pages button")[page]).then(() => pages++);
  }
  const files = [];
  for (const kind of ["docx", "xlsx", "scorm"]) files.push(await (await lab.export(kind)).slice(0, 2).text());
  sessionStorage.setItem("journey", JSON.stringify({ usable, answered, winner, pages, files, faults, weights: (await lab.state()).weights }));
  location.reload();
  return new Promise(() => {});
}

export async function engines({ site, report }) {
  const [page, desk] = [await readFile(new URL("../../dist/index.html", import.meta.url), "utf8"), createServer()];
  await new Promise((resolve) => desk.listen(0, "127.0.0.1", resolve));
  const send = `(outcome) => fetch("http://127.0.0.1:${desk.address().port}", { method: "POST", mode: "no-cors", body: JSON.stringify(outcome) })`;
  const script = `<script>(${journey})(${answers}).catch((error) => ({ faults: [String(error)] })).then(${send})</script>`;
  site.pages.set("/course/lab/journey.html", { type: "text/html; charset=utf-8", body: page + script });
  for (const [name, [search, commandFor]] of Object.entries(ENGINES)) {
    const [program] = spawnSync("sh", ["-c", search], { encoding: "utf8" }).stdout.split("\n");
    if (!program) {
      console.log(`${name} is not installed`);
      continue;
    }
    const home = await mkdtemp(`${tmpdir()}/pandemonium-`);
    const [command, ...parameters] = commandFor(program, `${site.url}journey.html#${golden.fragment}`, home);
    const browser = spawn(command, parameters, { env: { ...process.env, HOME: home }, detached: true, stdio: "ignore" });
    const outcome = await new Promise((resolve) => {
      desk.once("request", (request, response) => json(request).then(resolve).then(() => response.end()));
      setTimeout(resolve, 60_000, { faults: ["no answer"] }).unref();
    });
    process.kill(-browser.pid, "SIGKILL");
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
    const { usable, pages, weights, faults, ...checked } = outcome;
    if (faults.length > 0) throw new Error(`${name}: ${faults}`);
    deepStrictEqual(checked, { answered: golden.answers, winner: "кот", files: ["PK", "PK", "PK"], reloaded: weights });
    report(`${name}: the same answers, and ${pages} pages without a fault; usable after`, usable, "ms");
  }
  desk.close().closeAllConnections();
}
