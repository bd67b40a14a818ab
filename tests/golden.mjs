// An experiment that uses every method, with the answers that it gave when its format was released.
import { readFile } from "node:fs/promises";

/** `{fragment, file, stored, answers}`. It is never regenerated. */
export const golden = JSON.parse(await readFile(new URL("fixtures/format-1-methods.json", import.meta.url), "utf8"));

/** Runs in the page. */
export async function answers() {
  return {
    matrix: (await lab.state()).weights,
    network: (await lab.learn("network")).weights,
    tree: await lab.learn("tree"),
    cases: await lab.learn("cases"),
    clusters: (await lab.learn("clusters")).centres,
    compare: await lab.compare(),
    spa: await lab.selectFeatures("spa", 2),
    robot: await lab.robot(),
  };
}
