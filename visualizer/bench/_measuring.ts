// What the benchmarks in Chromium share.
import type { Locator } from "playwright-core";
import type { Picture } from "../tests/browser/driving.ts";

const RUNS = 5;

export function row(what: string, value: number, unit: string, target: string): void {
  const figure = value.toFixed(value < 10 ? 2 : 0).padStart(8);
  console.log(`${what.padEnd(64)}${figure} ${unit.padEnd(9)}${target}`);
}

export async function repeated<T>(measure: () => Promise<T>): Promise<T[]> {
  const values: T[] = [];
  while (values.length < RUNS) values.push(await measure());
  return values;
}

export const middle = (values: number[]): number =>
  values.sort((a, b) => a - b)[RUNS >> 1] ?? Number.NaN;
export const median = async (measure: () => Promise<number>) => middle(await repeated(measure));

/** Milliseconds, on the page's clock, from pressing Run until the new picture is painted. */
export async function timeRun(scope: Locator, picture: Picture): Promise<number> {
  const run = await scope.getByRole("button", { name: "Run", exact: true }).elementHandle();
  return picture.root.evaluate(async (root, button) => {
    const start = performance.now();
    button.click();
    await new Promise((resolve) => {
      const check = () => root.dataset.state === "ready" && requestAnimationFrame(resolve);
      new MutationObserver(check).observe(root, { attributeFilter: ["data-state"] });
    });
    return performance.now() - start;
  }, run);
}
