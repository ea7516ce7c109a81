// What the tests of the views share.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PAGE, launch } from "./browser.js";

export const HOSTILE = `"><img src=x onerror=alert(1)></title><script>alert(2)</script>`;
export const VERDICTS = {
  unique: /^One solution/,
  none: /^No solution/,
  many: /^More than one solution/,
};
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Runs `use` on the page, and fails on any error, dialog or request that it causes. */
export function pageTest(name, fragment, use, options = {}) {
  test(name, async () => {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    page.setDefaultTimeout(20000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(PAGE + fragment);
    await use(page);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

export const sees = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const link = (puzzle, view = "play") => "#" + new URLSearchParams({ v: 1, view, puzzle });
export const open = (page, summary) =>
  page.getByText(summary, { exact: true }).locator("visible=true").click();
export const cell = (page, row, place) =>
  page.getByLabel(`Row ${row}, cell ${place} of`).locator("visible=true");
/** What the grid in view holds, with a dot for an empty cell. */
export const cells = (page) =>
  page
    .locator(".paper input:visible")
    .evaluateAll((inputs) => inputs.map(({ value }) => value || ".").join(""));

export const sheetLink = (lines, fields = {}) =>
  "#" + new URLSearchParams({ v: 2, view: "print", ...fields, puzzles: lines.join("\n") });

export async function hint(page) {
  const before = await page.locator("#hints li").count();
  await press(page, "Hint");
  await page.locator("#hints li").nth(before).waitFor();
}

/** Those of the sheet, once it has settled. */
export async function puzzles(page) {
  await page.locator("#print-now:enabled").waitFor();
  await page.locator("#preview-holder[aria-busy=false]").waitFor();
  return page.locator("#items code").allTextContents();
}
