import assert from "node:assert/strict";
import { native, nativeJson } from "./browser.js";
import { VERDICTS, cell, cells, link, open, pageTest, press, sees } from "./harness.js";

const COLUMNS = "Week 3\n\n  6□3\n×  □7\n-----\n 4□□1\n□5□□\n-----\n3□□□1\n";
const SLOW = "*********** x ********** = 100000000000000000039";
const source = (page) => page.inputValue("#source");

pageTest("the verdict follows the text and the grid, and a repair shows what it changed", "", async (page) => {
  await page.fill("#source", "8 × □□ = 8□");
  await sees(page, "#set-verdict", VERDICTS.many);
  assert.equal(await page.locator("#set-grid .marked").count(), 2);
  await press(page, "Repair");
  await sees(page, "#set-remark", "Made 1 change, the fewest possible");
  assert.equal(await source(page), "6 × □□ = 8□");
  assert.equal(await page.getByLabel("Row 1, cell 1 of 1, marked, was 8").inputValue(), "6");
  await press(page, "Undo");
  await cell(page, 1, 1).press("ArrowDown");
  await page.keyboard.press("3");
  await sees(page, "#set-verdict", VERDICTS.none);
  assert.equal(await source(page), "8 × □3 = 8□");
});

pageTest("Undo takes back one digit, and Redo exists, after a reload too", link("*** + *** = ****", "set"), async (page) => {
  await cell(page, 1, 1).pressSequentially("478695");
  await page.reload();
  await press(page, "Undo");
  assert.equal(await source(page), "478 + 69* = ****");
  await page.keyboard.press("Control+z");
  assert.equal(await cells(page), "4786......");
  await press(page, "Redo");
  await press(page, "Redo");
  assert.equal(await source(page), "478 + 695 = ****");
});

pageTest("editing a cell or reloading changes nothing else in the text", "", async (page) => {
  for (const [text, key, wanted] of [
    [COLUMNS, "4", COLUMNS.replace("6□3", "643")],
    ["Q1) １□ + ２５ = ４２", "7", "Q1) １７ + ２５ = ４２"],
    ["Sums\n\n13 + 2? = 42 # easy", "Delete", "Sums\n\n1? + 2? = 42 # easy"],
    ["Sums\n\n1[] + 25 = 42\n", "7", "Sums\n\n17 + 25 = 42\n"],
  ]) {
    await page.fill("#source", text);
    await cell(page, 1, 2).press(key);
    await page.reload();
    await sees(page, "#set-verdict", /solution/);
    assert.equal(await source(page), wanted);
  }
});

pageTest("a 0 at the front of a division's row gets a remark, and no cell is lost", "", async (page) => {
  const text = "     **\n  -----\n**)****\n   ***\n   ---\n    ***\n    ***\n    ---\n      0";
  await page.fill("#source", text);
  for (const row of [1, 3]) {
    await cell(page, row, 1).press("0");
    await sees(page, "#set-remark", /starts? with 0/);
    assert.equal((await cells(page)).length, 17);
  }
});

pageTest("after Cancel, the grid and the link are those of the new text", "", async (page) => {
  await page.fill("#source", SLOW);
  await press(page, "Cancel");
  await sees(page, "#set-verdict", "Cancelled");
  assert.match(await cells(page), /^\.{20}1844/);
  await press(page, "Share");
  assert.equal(new URLSearchParams((await page.inputValue("#set-link input")).split("#")[1]).get("puzzle"), SLOW);
});

pageTest("Cancel keeps the best repair so far", link("******** x ******** = ****************", "set"), async (page) => {
  await sees(page, "#set-verdict", VERDICTS.many);
  await press(page, "Repair");
  await sees(page, "#busy-time", "1 s");
  await press(page, "Cancel");
  await sees(page, "#set-remark", "the best found so far");
  await sees(page, "#set-verdict", VERDICTS.unique);
});

pageTest("rules and locks are controls", "", async (page) => {
  await page.fill("#source", COLUMNS);
  await open(page, "Rules and locks");
  await page.getByLabel("A one-digit number may be 0").check();
  await page.getByLabel("All blanks differ").check();
  await page.getByLabel("A one-digit number may be 0").uncheck();
  assert.equal(await source(page), `${COLUMNS}{distinct}`);
  await page.getByLabel("Base").fill("99");
  await page.keyboard.press("Enter");
  await sees(page, "#set-remark", "26");
  await page.fill("#source", "8 x ** = 8*");
  await page.locator("#locks").getByLabel("8", { exact: true }).check();
  await press(page, "Repair");
  await sees(page, "#set-remark", "Made 1 change");
  assert.equal(await source(page), nativeJson(["repair", "--lock", "1", "8 x ** = 8*"])[0].repaired);
  await page.fill("#source", "12 + 3 = 16");
  assert.equal(await page.locator("#set-grid .locked").count(), 0);
});

pageTest("minimize, a classic chosen twice, and an error whose caret is in view", link("864 x 98 = 84672", "set"), async (page) => {
  await press(page, "Minimize");
  await sees(page, "#set-remark", "Kept 5 clues");
  for (let times = 0; times < 2; times++) {
    await page.selectOption("#starts", { label: "Odds and evens, set with six solutions (H. E. Dudeney)" });
    await sees(page, "#set-remark", "Each O is an odd digit");
    await page.fill("#source", `${"1* + ".repeat(12)}7 & ** = 8*`);
  }
  await sees(page, "#set-problem", "Unknown symbol '&'");
  const [caret, quote] = await Promise.all(["pre span", "pre"].map((part) => page.locator(`#set-problem ${part}`).boundingBox()));
  assert.ok(caret.x > quote.x && caret.x < quote.x + quote.width);
  assert.equal(await cells(page), "");
  assert.deepEqual((await page.locator("#classics option").allTextContents()).filter((name) => !name), []);
});

pageTest("verdicts and repairs are those of the native build", "", async (page) => {
  const damaged = ["subtract", "long-multiply", "long-divide"].map((kind) =>
    native(["generate", kind, "--count", "6", "--seed", "5"]).replace(/[4-6]/g, (digit) => (digit === "4" ? "*" : "7")));
  const puzzles = damaged.join("") + native(["cases", "--count", "16", "--seed", "5"]);
  const repairs = nativeJson(["repair"], puzzles);
  assert.equal(repairs.length, 34);
  for (const [index, { puzzle, verdict }] of nativeJson(["check"], puzzles).entries()) {
    await page.fill("#source", puzzle);
    await sees(page, "#set-verdict", VERDICTS[verdict]);
    await press(page, "Repair");
    await sees(page, "#set-remark", /fewest possible|already good/);
    assert.equal(await source(page), repairs[index].repaired);
  }
});

pageTest("Repair gives a letter's value where no cell can change", link("TWO + TWO = FOUR", "set"), async (page) => {
  await press(page, "Repair");
  await sees(page, "#set-remark", "value of 1 letter");
  assert.equal(await source(page), "TWO + TWO = FOUR; O = 4");
});

pageTest("what is found is the command's list, and can be opened, played or added to a sheet", "", async (page) => {
  const found = () => page.locator("#found code").allTextContents();
  await open(page, "Find puzzles with few clues");
  await page.click("#find-sparse");
  await sees(page, "#found-status", "Found 80, and there is no other");
  assert.deepEqual(await found(), native(["discover", "long-divide", "--digits", "5,2", "--clues", "1"]).trim().split("\n"));
  await open(page, "Find sums of words");
  await page.fill("#compose textarea", "send, more, money, R2D2");
  await page.click("#find-sums");
  await sees(page, "#found-status", "R2D2");
  await page.reload();
  await press(page, "Open");
  assert.equal(await source(page), "SEND + MORE = MONEY");
  await press(page, "Add to sheet");
  await press(page, "Play it");
  await sees(page, "#play-verdict", "Level 4");
  await page.click("#to-print");
  assert.deepEqual(await page.locator("#items code").allTextContents(), ["SEND + MORE = MONEY"]);
});
