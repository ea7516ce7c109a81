import assert from "node:assert/strict";
import { native, nativeJson } from "./browser.js";
import { VERDICTS, cell, cells, link, open, pageTest, press, sees } from "./harness.js";

const COLUMNS = "Week 3\n\n  6□3\n×  □7\n-----\n 4□□1\n□5□□\n-----\n3□□□1\n";
const SLOW = "************* x ************* = 10000000000000000000000013";
const source = (page) => page.inputValue("#source");

pageTest(
  "the verdict follows the text and the grid, and a repair shows what it changed",
  "",
  async (page) => {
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
  },
);

pageTest(
  "Undo takes back one digit, and Redo exists, after a reload too",
  link("*** + *** = ****", "set"),
  async (page) => {
    await cell(page, 1, 1).pressSequentially("478695");
    await page.reload();
    await press(page, "Undo");
    assert.equal(await source(page), "478 + 69* = ****");
    await page.keyboard.press("Control+z");
    assert.equal(await cells(page), "4786......");
    await press(page, "Redo");
    await press(page, "Redo");
    assert.equal(await source(page), "478 + 695 = ****");
  },
);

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

pageTest(
  "a 0 at the front of a division's row gets a remark, and no cell is lost",
  "",
  async (page) => {
    const text = "     **\n  -----\n**)****\n   ***\n   ---\n    ***\n    ***\n    ---\n      0";
    await page.fill("#source", text);
    for (const row of [1, 3]) {
      await cell(page, row, 1).press("0");
      await sees(page, "#set-remark", /starts? with 0/);
      assert.equal((await cells(page)).length, 17);
    }
  },
);

pageTest("after Cancel, the grid and the link are those of the new text", "", async (page) => {
  await page.fill("#source", SLOW);
  await press(page, "Cancel");
  await sees(page, "#set-verdict", "Cancelled");
  assert.match(await cells(page), /^\.{26}1000/);
  await press(page, "Share");
  assert.equal(
    new URLSearchParams((await page.inputValue("#set-link input")).split("#")[1]).get("puzzle"),
    SLOW,
  );
});

pageTest(
  "Cancel keeps the best repair so far",
  link("******** x ******** = ****************", "set"),
  async (page) => {
    await sees(page, "#set-verdict", VERDICTS.many);
    await press(page, "Repair");
    await sees(page, "#busy-time", "1 s");
    await press(page, "Cancel");
    await sees(page, "#set-remark", "the best found so far");
    await sees(page, "#set-verdict", VERDICTS.unique);
  },
);

pageTest("rules and locks are controls", "", async (page) => {
  await page.fill("#source", COLUMNS);
  await open(page, "Rules and locks");
  await page.getByLabel("A one-digit number may be 0").check();
  await page.getByLabel("All blanks differ").check();
  await page.getByLabel("A one-digit number may be 0").uncheck();
  assert.equal(await source(page), `${COLUMNS}{distinct}`);
  await page.getByLabel("Base").fill("９９");
  await page.keyboard.press("Enter");
  await sees(page, "#rules-problem", "26");
  await page.fill("#source", "8 x ** = 8*");
  await page.locator("#locks").getByLabel("8", { exact: true }).check();
  await press(page, "Repair");
  await sees(page, "#set-remark", "Made 1 change");
  assert.equal(
    await source(page),
    nativeJson(["repair", "--lock", "1", "8 x ** = 8*"])[0].repaired,
  );
  await page.fill("#source", "12 + 3 = 16");
  assert.equal(await page.locator("#set-grid .locked").count(), 0);
});

pageTest(
  "minimize, a classic chosen twice, and an error whose caret is in view",
  link("864 x 98 = 84672", "set"),
  async (page) => {
    await press(page, "Minimize");
    await sees(page, "#set-remark", "Kept 5 clues");
    for (let times = 0; times < 2; times++) {
      await page.selectOption("#starts", {
        label: "Odds and evens, set with six solutions (H. E. Dudeney)",
      });
      await sees(page, "#set-remark", "Each O is an odd digit");
      await page.fill("#source", `${"1* + ".repeat(12)}7 & ** = 8*`);
    }
    await sees(page, "#set-problem", "Unknown symbol '&'");
    const [caret, quote] = await Promise.all(
      ["pre span", "pre"].map((part) => page.locator(`#set-problem ${part}`).boundingBox()),
    );
    assert.ok(caret.x > quote.x && caret.x < quote.x + quote.width);
    assert.equal(await cells(page), "");
    assert.deepEqual(
      (await page.locator("#classics option").allTextContents()).filter((name) => !name),
      [],
    );
  },
);

pageTest("verdicts and repairs are those of the native build", "", async (page) => {
  const damaged = ["subtract", "long-multiply", "long-divide"].map((kind) =>
    native(["generate", kind, "--count", "6", "--seed", "5"]).replace(/[4-6]/g, (digit) =>
      digit === "4" ? "*" : "7",
    ),
  );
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

pageTest(
  "Repair gives a letter's value where no cell can change",
  link("TWO + TWO = FOUR", "set"),
  async (page) => {
    await press(page, "Repair");
    await sees(page, "#set-remark", "value of 1 letter");
    assert.equal(await source(page), "TWO + TWO = FOUR; O = 4");
  },
);

pageTest(
  "what is found is the command's list, and can be opened, played or added to a sheet",
  "",
  async (page) => {
    const found = () => page.locator("#found code").allTextContents();
    await open(page, "Find puzzles with few clues");
    await page.click("#find-sparse");
    await sees(page, "#found-status", "Found 80, and there is no other");
    assert.deepEqual(
      await found(),
      native(["discover", "long-divide", "--digits", "5,2", "--clues", "1"]).trim().split("\n"),
    );
    await open(page, "Find sums of words");
    await page.fill("#compose textarea", "send, more, money, R2D2");
    await page.click("#find-sums");
    await sees(page, "#found-status", "R2D2");
    await page.reload();
    await press(page, "Open");
    assert.equal(await source(page), "SEND + MORE = MONEY");
    await press(page, "Add to sheet");
    await press(page, "Play it");
    await sees(page, "#play-verdict", "Level 3");
    await page.click("#to-print");
    assert.deepEqual(await page.locator("#items code").allTextContents(), ["SEND + MORE = MONEY"]);
  },
);

pageTest(
  "locks stay with their puzzle, and Minimize says when they are why",
  link("64 x 98 = 6272", "set"),
  async (page) => {
    await open(page, "Rules and locks");
    for (const lock of await page.locator("#locks input").all()) await lock.check();
    await press(page, "Minimize");
    await sees(page, "#set-remark", "outside the locked numbers");
    await page.fill("#source", "23 x 57 = 1311");
    assert.equal(await page.locator("#set-grid .locked").count(), 0);
  },
);

pageTest(
  "a hint can be asked for, keeps columns and comments, and is dropped if needless",
  "",
  async (page) => {
    const text = "# mine\n  TWO\n+ TWO\n-----\n FOUR\n# end";
    await page.fill("#source", text);
    await press(page, "Letter hints");
    await sees(page, "#set-verdict", VERDICTS.unique);
    assert.equal(await source(page), text.replace("FOUR", "FOUR\nO = 4"));
    await page.fill("#source", "SEND + MORE = MONEY; M = 1 # old");
    await press(page, "Minimize");
    await sees(page, "#set-remark", "Dropped 1 hint");
    assert.equal(await source(page), "SEND + MORE = MONEY # old");
  },
);

pageTest(
  "a row that was found stays while the search goes on, and when it ends",
  "",
  async (page) => {
    await open(page, "Find puzzles with few clues");
    await page.fill("#discover [name=digits]", "８，３");
    await page.click("#find-sparse");
    const first = await page.locator("#found li").first().elementHandle();
    await page.locator("#found li").nth(1).waitFor();
    assert.ok(await first.evaluate((row) => row.isConnected));
    await page.locator("#found-status", { hasNotText: "so far" }).waitFor();
    assert.ok(await first.evaluate((row) => row.isConnected));
    await page.locator("#found").getByRole("button", { name: "Open" }).first().click();
    assert.match(await source(page), /^\S{8} \/ \S{3} \[/);
  },
);

pageTest("messages name no control that the page lacks", "", async (page) => {
  for (const [text, place, wanted] of [
    ["1& + 2 = 14", "#set-problem", "write *."],
    ["1X + X = 16", "#set-remark", "write *."],
  ]) {
    await page.fill("#source", text);
    await sees(page, place, wanted);
  }
  await page.fill("#source", "* + * = 9 {base=16}");
  await press(page, "Repair");
  await sees(page, "#set-remark", "do not take it.");
});

pageTest("a near reading is a button", "", async (page) => {
  for (const [text, name, wanted] of [
    ["1X + X = 16", "Each X is a blank", "1* + * = 16"],
    ["38 + * = 91", "A lone box or letter is a whole number", "38 + * = 91 {whole}"],
    ["4 □ 3 + 2 = 14", "The blanks between digits are signs", "4 @ 3 + 2 = 14"],
  ]) {
    await page.fill("#source", text);
    await press(page, name);
    assert.equal(await source(page), wanted);
  }
});

pageTest("any of the best repairs can be chosen", link("8 x ** = 8*", "set"), async (page) => {
  const [{ repairs }] = nativeJson(["repair", "--all", "8 x ** = 8*"]);
  await press(page, "Repair");
  await open(page, `All ${repairs.length} ways to repair it with as few changes`);
  await press(page, repairs.at(-1));
  assert.equal(await source(page), repairs.at(-1));
});

pageTest(
  "a question has its answer, and boxes and signs their solutions",
  link("AB + BA = 132; find A + B", "set"),
  async (page) => {
    await sees(page, "#set-verdict", "One answer: 12.");
    await press(page, "Repair");
    await sees(page, "#set-remark", "already good");
    await page.fill("#source", "38 + * = 191 {whole}");
    await open(page, "Its solution");
    await sees(page, "#set-solutions-grids", "38+153=191");
    await page.fill("#source", "3 @ 3 @ 8 @ 8 = 24 {any-order, brackets, fractions}");
    await sees(page, "#set-solutions-grids", "8÷(3−8÷3)");
  },
);

pageTest("a clause that is not understood is marked, and can be left out", "", async (page) => {
  await page.fill(
    "#source",
    "A and B are different digits and AB + BA = 132. A is twice my dog's age. What is A + B?",
  );
  await sees(page, "#set-verdict[data-tone=bad]", "not understood");
  assert.equal(await page.textContent("#source-marks mark"), "A is twice my dog's age.");
  assert.ok(
    await page.$eval(
      "#source",
      (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight,
    ),
  );
  await press(page, "Leave out the marked words");
  await sees(page, "#set-verdict", "One answer: 12.");
});

pageTest(
  "letters can be typed into the grid one after another",
  link("*** + *** = ****", "set"),
  async (page) => {
    await cell(page, 2, 1).focus();
    await page.keyboard.type("ab7");
    assert.equal(await source(page), "*** + AB7 = ****");
  },
);

pageTest(
  "retyping a digit keeps the locks, and their loss is said",
  link("8 x ** = 84", "set"),
  async (page) => {
    await open(page, "Rules and locks");
    await page.locator("#locks input").first().check();
    for (const text of [" x ** = 84", "7 x ** = 84", "7 x ** = 8", "7 x ** = 85"])
      await page.fill("#source", text);
    assert.equal(await page.locator("#set-grid .locked").count(), 1);
    await page.fill("#source", "1* + 2 = 14");
    await sees(page, "#set-remark", "locks were cleared");
  },
);

pageTest("an empty field of a search is asked for in the form's own words", "", async (page) => {
  await open(page, "Find puzzles with few clues");
  await page.fill("#discover [name=value]", "");
  await page.click("#find-sparse");
  await sees(page, "#find-problem", "Fill in both boxes");
});
