import { expect, expectAccessible, paste, preset, test, train, TWELVE_CLASSES } from "./support.mjs";

const SCREENS = [
  ["English, light, laptop", { locale: "en-GB", colorScheme: "light" }, "Vehicles"],
  ["Russian, dark, phone", { locale: "ru-RU", colorScheme: "dark", viewport: { width: 360, height: 740 } }, "Транспорт"],
];

for (const [name, options, table] of SCREENS) {
  test.describe(name, () => {
    test.use(options);

    test("every tab is accessible and fits the width", async ({ app }) => {
      test.slow();
      await expect(app.locator("html")).toHaveAttribute("lang", options.locale.slice(0, 2));
      await preset(app, table);
      await train(app);
      await app.evaluate(() => lab.examine([0, 1, 0, 1, 0, 1, 0, null]));
      for (const tab of await app.locator("nav .tab").all()) {
        await tab.click();
        const pages = await app.locator(".pages button").all();
        for (const page of pages.length > 0 ? pages : [tab]) {
          await page.click();
          await expect(app.locator(".loading, .busy")).toHaveCount(0);
          await expectAccessible(app);
        }
      }
    });

    test("every dialog is accessible", async ({ app }) => {
      const openers = [...(await app.locator("button.menu, button.wordless").all()).map((opener) => () => opener.click()), () => paste(app, TWELVE_CLASSES)];
      expect(openers).toHaveLength(5);
      for (const open of openers) {
        await open();
        await app.locator(".dialog-body > :not(.loading)").waitFor();
        await expectAccessible(app);
        await app.keyboard.press("Escape");
      }
    });
  });
}

test("a shell paints before the wasm arrives, and the first screen loads nothing else", async ({ page, site }) => {
  const requested = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/127\.0\.0\.1.*\.wasm$/, (route) => held.then(() => requested.push(route.request().url()) && route.continue()));
  await page.goto(site.url);
  await expect(page.getByText("Loading the laboratory")).toBeVisible();
  release();
  await expect(page.getByRole("button", { name: "Step", exact: true })).toBeVisible();
  expect(requested).toEqual([expect.stringMatching(/\/page_bg-[\d-]+\.wasm$/)]);
});

test("a browser that cannot run it gets a sentence", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("This browser cannot run the laboratory")).toBeVisible();
});
