// The main flows in Debian's Firefox, or the one that FIREFOX names.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { PAGE } from "./browser.js";

let browser;
before(async () => {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1100, height: 900 },
  });
});
after(() => browser.close());

async function opened(fields) {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#${new URLSearchParams({ v: 1, ...fields })}`);
  return page;
}

const sees = (page, id, text) =>
  page.waitForFunction(
    (id, text) => document.getElementById(id).textContent.includes(text),
    {},
    id,
    text,
  );
const values = (page, selector) =>
  page.$$eval(selector, (inputs) => inputs.map(({ value }) => value || ".").join(""));

test("Firefox: set, repair and undo", async () => {
  const page = await opened({ view: "set", puzzle: "8 x ** = 8*" });
  await sees(page, "set-verdict", "More than one");
  await page.click("#repair");
  await sees(page, "set-verdict", "One solution");
  await page.click("#set-undo");
  await page.type("#set-grid input", "71");
  assert.equal(await values(page, "#source"), "7 x 1* = 8*");
});

// No driver can work Firefox's input method, so this sends the events that it sends, in its order.
test("Firefox: play through composition, with a hint and a reload", async () => {
  const page = await opened({ view: "play", puzzle: "** x 7 = *1" });
  await sees(page, "play-verdict", "Level 2");
  await page.$eval("#play-grid input", (input) => {
    const typing = (isComposing) =>
      new InputEvent("input", { data: "１３", inputType: "insertCompositionText", isComposing });
    input.focus();
    input.dispatchEvent(new CompositionEvent("compositionstart"));
    input.value = "１３";
    for (const event of [
      typing(true),
      new CompositionEvent("compositionend", { data: "１３" }),
      typing(false),
    ])
      input.dispatchEvent(event);
  });
  assert.equal(await values(page, "#play-grid input"), "13.");
  await page.click("#hint");
  await sees(page, "play-verdict", "Solved");
  await page.reload();
  await sees(page, "play-verdict", "Solved");
});

test("Firefox: a sheet", async () => {
  const page = await opened({ view: "print" });
  await page.waitForSelector("#preview-holder[aria-busy=false] >>> .card");
  assert.equal(
    await page.$eval("#preview", ({ shadowRoot }) => shadowRoot.querySelectorAll(".card").length),
    24,
  );
});
