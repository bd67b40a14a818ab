import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../server.mjs";

export { expect };

/** Every test gets the site, and fails if any of its pages logs an error or contacts another host. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: [async ({}, use) => serve().then((site) => use(site).finally(site.close)), { scope: "worker" }],
  faults: async ({ context }, use) => {
    const faults = [];
    watch(context, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },
  /** A page in a profile of its own, as another person would have. */
  stranger: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (url, options = {}) => {
      contexts.push(await browser.newContext({ serviceWorkers: "block", ...options }));
      watch(contexts.at(-1), faults);
      return visit(await contexts.at(-1).newPage(), url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  app: async ({ page, site, faults }, use) => faults && use(await visit(page, site.url)),
});

function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(http:\/\/(127\.0\.0\.1|localhost):|blob:|data:|file:)/.test(request.url()) || faults.push(request.url()));
}

export const ready = (page) => page.waitForFunction(() => window.lab);

export async function visit(page, url) {
  await page.goto(url);
  await ready(page);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
export const press = (page, name) => button(page, name).click();
export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const link = (page) => page.evaluate(() => lab.link());
export const state = (page) => page.evaluate(() => lab.state());
export const weights = async (page) => (await state(page)).weights;
export const train = (page) => page.evaluate(() => lab.train());
export const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
export async function go(page, section, name) {
  await tab(page, section);
  await page.locator(".pages").getByRole("button", { name, exact: true }).click();
}

export const refusal = (page, call, argument) => page.evaluate(call, argument).then(() => "no refusal", (error) => error.message);

export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export async function library(page) {
  await page.locator("button.menu").click();
  await page.locator(".library").waitFor();
}

export async function preset(page, name) {
  await library(page);
  await page.locator(".library > div").last().getByRole("button", { name, exact: true }).click();
  await expect(page.locator("dialog")).toBeHidden();
}

export async function storedNames(page) {
  await library(page);
  const names = await page.locator(".entry input").evaluateAll((fields) => fields.map((field) => field.value));
  await page.keyboard.press("Escape");
  return names.sort();
}

export const load = (page, text, name = "table.csv", options = undefined) =>
  page.evaluate(([text, name, options]) => lab.load(new File([text], name), options), [text, name, options]);

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()), mimeType: "application/octet-stream" };
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Seeded numbers around a centre for each class. The larger `spread`, the more the classes overlap. */
export function numericCsv(rows, features, classes, spread = 3) {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const centres = Array.from({ length: classes }, () => Array.from({ length: features }, random));
  const row = (_, index) => `${centres[index % classes].map((centre) => (centre + spread * (random() - 0.5)).toFixed(3))},k${index % classes}`;
  return [`${centres[0].map((_, index) => `f${index}`)},class`, ...Array.from({ length: rows }, row)].join("\n");
}

/** Twelve classes of one example each, as a spreadsheet would copy them. */
export const TWELVE_CLASSES = [
  "class\ta\tb\tc\td\te\tf",
  ...Array.from({ length: 12 }, (_, index) => `kind ${index}\t${[...((index * 5 + 3) % 64).toString(2).padStart(6, "0")].join("\t")}`),
].join("\n");

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), "the page scrolls sideways").toBeLessThanOrEqual(0);
}
