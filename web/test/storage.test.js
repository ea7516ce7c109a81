import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "./browser.js";
import {
  VERDICTS,
  cell,
  cells,
  hint,
  link,
  open,
  pageTest,
  press,
  puzzles,
  sees,
  sheetLink,
} from "./harness.js";

const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const holds = (page, wanted) =>
  page.waitForFunction(
    (text) =>
      [...document.querySelectorAll("#play-grid input")]
        .map(({ value }) => value || ".")
        .join("") === text,
    wanted,
  );

async function newTab(page, fragment = "") {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + fragment);
  return tab;
}

async function withOldStorage(page, text) {
  await page.evaluate((stored) => localStorage.setItem("digitpuzzle-1", stored), text);
  return newTab(page);
}

pageTest("storage 1 opens whole", "", async (page) => {
  await sees(page, "#set-verdict", VERDICTS.unique);
  const stored = sample("storage-1.json");
  const tab = await withOldStorage(page, stored);
  await sees(tab, "#preview h1 >> nth=0", "Monday");
  assert.deepEqual(await tab.locator("#items code").allTextContents(), [
    "1* + 25 = 42",
    "4* + 28 = 73",
  ]);
  assert.deepEqual(
    await Promise.all(
      [".heading", "#print [name=age]", "#print [name=kind]"].map((one) => tab.inputValue(one)),
    ),
    ["Mine", "9", "add"],
  );
  assert.ok(await tab.isVisible("#print [name=kind]"));
  await tab.click("#to-play");
  await sees(tab, "#hints", "must end in 1");
  assert.equal(await cells(tab), ".3.");
  await tab.click("#to-set");
  await press(tab, "Undo");
  assert.equal(await tab.inputValue("#source"), "8 x ** = 8*");
});

pageTest(
  "lone shapes and blanks that an earlier page stored stay digits",
  link("△ + △ = 26"),
  async (page) => {
    await sees(page, "#play-rules", /digit/);
    assert.match(decodeURIComponent(page.url()), /from=0/);
    const stored = JSON.parse(sample("storage-1.json"));
    stored.draft.now = { text: "38 + ? = 91", locks: [], was: {} };
    stored.sheet.now.items[0].puzzle = "○ x ○ = 49";
    const tab = await withOldStorage(page, JSON.stringify(stored));
    const hasItem = (text) =>
      tab.locator("#items code", { hasText: text }).waitFor({ state: "attached" });
    await hasItem("○ x ○ = 49 {from=0-9}");
    const file = `# digitpuzzle #v=1&view=print\n☆ + ☆ = 8\n☆ + ☆ = 88 {whole}\n`;
    await tab.setInputFiles("#open-file", {
      name: "old.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(file),
    });
    await hasItem("☆ + ☆ = 8 {from=0123456789}");
    await hasItem("☆ + ☆ = 88 {whole}");
    await tab.click("#to-set");
    await sees(tab, "#set-verdict", VERDICTS.none);
    await tab.fill("#source", "38 + ? = 91");
    await tab.reload();
    await sees(tab, "#set-verdict", VERDICTS.unique);
  },
);

pageTest("storage 2 opens whole, and only once", "", async (page) => {
  const tab = await withOldStorage(page, sample("storage-2.json"));
  assert.deepEqual(await puzzles(tab), ["67 + * = 71", "24 - * = 17", "* / 2 = 2", "71 + 1* = 87"]);
  assert.match(new URLSearchParams(tab.url()).get("puzzles"), /--curriculum=england.*--year=2/);
  await press(tab, "Tuesday (1)");
  await tab.reload();
  assert.deepEqual(await puzzles(tab), ["2* + 2 = 24"]);
  await tab.click("#to-set");
  await press(tab, "Redo");
  assert.equal(await tab.inputValue("#source"), "5* + 2 = 54");
  await press(tab, "7 × □□ = 8□");
  await tab.click("#to-play");
  await sees(tab, "#play-verdict", "Solved");
  await press(tab, "Undo");
  assert.equal(await cells(tab), "2.");
  await press(tab, "△ + △ = 24; △ + ○ = 130");
  assert.deepEqual([await cells(tab), await tab.inputValue("#answer")], ["121212.", "248"]);
});

pageTest(
  "a saved sheet of version 1 opens whole, and its version B is as easy",
  sheetLink(["1* + 2 = 14"]),
  async (page) => {
    await puzzles(page);
    await page.setInputFiles("#open-file", {
      name: "old.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(sample("saved-sheet-1.txt")),
    });
    await sees(page, "#preview h1 >> nth=0", "Monday");
    await press(page, "Make version B");
    await sees(page, "#preview h1 >> nth=0", "Monday (version B)");
    assert.match((await puzzles(page))[2], /^[\d*]{1,2} \/ [2*] =/);
  },
);

pageTest("a long game of hints outlasts a reload", "", async (page) => {
  await page.selectOption("#starts", {
    label: "Odds and evens, set with six solutions (H. E. Dudeney)",
  });
  await press(page, "Play it");
  while ((await cells(page)).includes(".")) await hint(page);
  const digits = await cells(page);
  await page.reload();
  await sees(page, "#play-verdict", "Solved");
  assert.equal(await cells(page), digits);
});

pageTest(
  "Undo holds the changes to a large sheet, not copies of it",
  sheetLink(Array.from({ length: 600 }, (_, n) => `${n + 10} + * = ${n + 11}`)),
  async (page) => {
    await puzzles(page);
    await page.evaluate(() => {
      for (let edit = 0; edit < 65; edit++)
        document.querySelector("#items li:last-child .remove").click();
    });
    await page.reload();
    await press(page, "Undo");
    assert.equal((await puzzles(page)).length, 536);
    const size = await page.evaluate(async () => {
      const outcome = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await outcome(indexedDB.open("digitpuzzle"));
      return JSON.stringify(
        await outcome(database.transaction("records").objectStore("records").getAll()),
      ).length;
    });
    assert.ok(size < 40000, size);
  },
);

pageTest(
  "two tabs on one puzzle see each other's digits, and its new start",
  link("*** + *** = ****"),
  async (page) => {
    await cell(page, 1, 1).pressSequentially("478695");
    const tab = await newTab(page, link("*** + *** = ****"));
    await holds(tab, "478695....");
    await cell(tab, 3, 1).press("1");
    await holds(page, "4786951...");
    await press(page, "Start again");
    await holds(tab, "..........");
    await press(tab, "Undo");
    await holds(page, "4786951...");
  },
);

pageTest(
  "a link in a second tab leaves the first one's sheet alone",
  sheetLink(["## A", "1* + 2 = 14"], { title: "One" }),
  async (page) => {
    await puzzles(page);
    const tab = await newTab(page, sheetLink(["1* + 2 = 14"], { title: "Two" }));
    await tab.getByLabel("Title").fill("Three");
    await sees(page, "#print-others", "Three (1)");
    await page.reload();
    await sees(page, "#preview h1 >> nth=0", "One");
    await sees(page, "#preview h2 >> nth=0", "A");
  },
);

pageTest(
  "a typed answer outlasts Back, and Start again with Undo",
  link("AB + BA = 132; find A + B"),
  async (page) => {
    await page.getByLabel("Your answer").fill("12");
    await press(page, "New puzzle");
    await page.locator("#play-others button").waitFor();
    await page.goBack();
    await press(page, "Start again");
    await press(page, "Undo");
    assert.equal(await page.inputValue("#answer"), "12");
  },
);

pageTest(
  "a failed save is shown with a way to save a file, until one succeeds",
  "",
  async (page) => {
    await sees(page, "#set-verdict", VERDICTS.unique);
    await page.evaluate(() => {
      window.commit = IDBTransaction.prototype.commit;
      IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    });
    await page.fill("#source", "2* + 2 = 24");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save this as a file"),
    ]);
    assert.equal(readFileSync(await download.path(), "utf8"), "2* + 2 = 24");
    await page.evaluate(() => void (IDBTransaction.prototype.commit = window.commit));
    await open(page, "Find sums of words");
    await page.fill("#compose textarea", "a");
    await page.locator("#not-saved").waitFor({ state: "hidden" });
    const tab = await newTab(page);
    await sees(tab, "#set-verdict", VERDICTS.unique);
    assert.equal(await tab.inputValue("#source"), "2* + 2 = 24");
  },
);
