import assert from "node:assert/strict";
import { cell, cells, hint, link, pageTest, press, sees } from "./harness.js";

const SEND = link("SEND + MORE = MONEY");

pageTest(
  "a hint points at a wrong digit, and otherwise starts from the grid",
  link("** x 7 = *1"),
  async (page) => {
    await sees(page, "#play-rules", "No number starts with 0");
    await cell(page, 1, 2).press("4");
    await press(page, "Hint");
    await sees(page, "#play-verdict", "look again at the marked box");
    assert.equal(await cells(page), ".4.");
    await cell(page, 1, 2).press("3");
    await press(page, "Check");
    await sees(page, "#play-verdict", "2 cells to go");
    await hint(page);
    assert.match(await page.textContent("#hints"), /□3/);
    assert.ok(await page.locator("#play-grid .read").count());
    await cell(page, 3, 1).press("8");
    await sees(page, "#play-verdict", "Not yet");
    await cell(page, 3, 1).press("9");
    await sees(page, "#play-verdict", "Solved");
  },
);

for (const puzzle of ["SEND + MORE = MONEY", "** + ** = 1**", "*** x *7 [4***, **6*] = 67***"]) {
  pageTest(
    `hints finish the grid, and leave it and their button in place: ${puzzle}`,
    link(puzzle),
    async (page) => {
      await hint(page);
      const place = await page.locator("#hint").boundingBox();
      while ((await cells(page)).includes(".")) await hint(page);
      await sees(page, "#play-verdict", "Solved");
      assert.deepEqual(await page.locator("#hint").boundingBox(), place);
    },
  );
}

pageTest("any of very many solutions is accepted", link("*** + *** = ***"), async (page) => {
  await cell(page, 1, 1).pressSequentially("876123999");
  await sees(page, "#play-verdict", "Solved");
});

pageTest(
  "digits and hints outlast a reload, Back and Forward, and another puzzle",
  SEND,
  async (page) => {
    await cell(page, 1, 1).press("9");
    await hint(page);
    const [digits, hints] = [await cells(page), await page.textContent("#hints")];
    const isAsItWas = async () => {
      await sees(page, "#hints", hints);
      assert.equal(await cells(page), digits);
    };
    await page.reload();
    await isAsItWas();
    await page.click("#to-set");
    await page.goBack();
    await isAsItWas();
    await page.goForward();
    await press(page, "Play it");
    await page.goBack();
    await page.goBack();
    await isAsItWas();
    await press(page, "New puzzle");
    await press(page, "SEND + MORE = MONEY");
    await isAsItWas();
  },
);

pageTest(
  "typing moves on, pasting spreads, and a stray key changes nothing",
  link("*** + *** = ****"),
  async (page) => {
    await cell(page, 1, 1).focus();
    await page.keyboard.insertText("４7 8");
    await page.keyboard.type("6");
    await cell(page, 1, 2).pressSequentially("q-");
    assert.equal(await cells(page), "4786......");
    await page.keyboard.press("Backspace");
    assert.equal(await cells(page), "4.86......");
    assert.equal(await cell(page, 1, 1).getAttribute("inputmode"), "numeric");
  },
);

pageTest(
  "a keyboard that composes enters each digit once",
  link("*** + *** = ****"),
  async (page) => {
    const keyboard = await page.context().newCDPSession(page);
    await cell(page, 1, 1).focus();
    for (const text of ["４", "４７"])
      await keyboard.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await keyboard.send("Input.insertText", { text: "４７" });
    await page.keyboard.press("8");
    assert.equal(await cells(page), "478.......");
  },
);

pageTest(
  "a tap on a letter enters its box, and the digit goes to all of its boxes",
  SEND,
  async (page) => {
    const { x, y, width, height } = await page
      .locator("#play-grid i", { hasText: "E" })
      .first()
      .boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.keyboard.press("5");
    assert.equal(await cells(page), ".5.....5...5.");
  },
  { hasTouch: true },
);

pageTest(
  "a puzzle that is wider than a phone says so",
  link(`${"*".repeat(20)} + 1 = 1${"0".repeat(20)}`),
  async (page) => {
    await page.locator("#play .scroll-note").waitFor();
  },
  { viewport: { width: 360, height: 700 } },
);

pageTest(
  "Undo takes back a digit or a hint, and a solved puzzle can be started again",
  link("4* + 28 = 7*"),
  async (page) => {
    await cell(page, 1, 2).press("2");
    await hint(page);
    await sees(page, "#play-verdict", "Solved");
    await press(page, "Undo");
    assert.deepEqual([await cells(page), await page.textContent("#hints")], ["2.", ""]);
    await hint(page);
    await press(page, "Start again");
    await page.reload();
    await page.locator("#start-again:disabled").waitFor();
    assert.deepEqual([await cells(page), await page.textContent("#hints")], ["..", ""]);
  },
);

pageTest(
  "hints change their language, and none comes twice",
  link("*** x *7 [4***, **6*] = 67***"),
  async (page) => {
    await hint(page);
    await cell(page, 5, 5).press("9");
    await cell(page, 5, 5).press("Delete");
    await hint(page);
    await page.reload();
    await hint(page);
    assert.equal(new Set(await page.locator("#hints li").allTextContents()).size, 3);
    await page.selectOption("#language", "ja");
    await page.waitForFunction(
      () => !/[a-z]{3}/.test(document.getElementById("hints").textContent),
    );
  },
);

pageTest(
  "typing passes over a letter that is filled in, and Backspace takes back the last digit",
  link("DONALD + GERALD = ROBERT"),
  async (page) => {
    await cell(page, 1, 1).pressSequentially("52648");
    await page.keyboard.press("Backspace");
    assert.match(await cells(page), /^5264\.5\./);
    await page.keyboard.type("81");
    assert.match(await cells(page), /^5264851/);
  },
);

pageTest(
  "on a phone, a hint leaves the boxes their size, and a new puzzle is in view",
  link("*9** / 4* [**, ***, ***, **6, ***] = **6"),
  async (page) => {
    const width = async () => (await cell(page, 1, 1).boundingBox()).width;
    const before = await width();
    await hint(page);
    assert.equal(await width(), before);
    await press(page, "New puzzle");
    await page.locator("#play-others button").waitFor();
    assert.ok((await page.locator("#play-grid").boundingBox()).y >= 0);
  },
  { viewport: { width: 390, height: 600 } },
);

pageTest(
  "whole-number boxes, and a question",
  link("△ + △ = 24; △ + ○ = 130; find △ + ○ + ○ {whole}"),
  async (page) => {
    await sees(page, "#play-rules", "Find △ + ○ + ○");
    await cell(page, 1, 1).pressSequentially("13");
    await press(page, "Check");
    await sees(page, "#play-verdict", "Not yet");
    await cell(page, 1, 1).fill("１２");
    await hint(page);
    await sees(page, "#play-verdict", "Now answer the question");
    assert.equal(await cells(page), "121212118");
    for (const [answer, verdict] of [
      ["247", "not the answer"],
      ["２４８", "That is the answer"],
    ]) {
      await page.getByLabel("Your answer").fill(answer);
      await press(page, "Check");
      await sees(page, "#play-verdict", verdict);
    }
  },
);

pageTest("missing signs, by keys, by buttons and by hints", link("9 @ 3 @ 2 = 5"), async (page) => {
  await cell(page, 2, 1).press("*");
  await press(page, "+");
  await sees(page, "#play-verdict", "Not yet");
  assert.equal(await cells(page), "×+");
  await press(page, "Start again");
  while ((await cells(page)).includes(".")) await hint(page);
  await sees(page, "#play-verdict", "Solved");
  assert.equal(await cells(page), "÷+");
});

async function says(page, verdict) {
  await press(page, "Check");
  await sees(page, "#play-verdict", verdict);
}

pageTest(
  "the 24 game is judged by what was written, by touch too",
  link("1 @ 5 @ 5 @ 5 = 24 {any-order, brackets, fractions}"),
  async (page) => {
    for (const key of "5×(5−1÷5+")
      await page.locator("#expression-keys").getByText(key).first().tap();
    await press(page, "Take back the last");
    await says(page, "does not make 24");
    await page.locator("#expression-keys").getByText(")").tap();
    await sees(page, "#play-verdict", "Solved");
    for (const [text, verdict] of [
      ["5 * 5 - 1", "each of the numbers"],
      ["5*5 - 1^5", "one of the signs"],
      ["5 / 5 - 1 / 5", "does not make"],
      ["5 * [5 - 1/5] = 24", "Solved"],
      ["5", "each of the numbers"],
    ]) {
      await page.fill("#expression", text);
      await says(page, verdict);
    }
    await hint(page);
    await sees(page, "#hints", "Work back from 24");
  },
  { hasTouch: true },
);

pageTest(
  "an answer is right in any spelling",
  link("A = 4; find (A + 20) / 5 {fractions}"),
  async (page) => {
    for (const [answer, verdict] of [
      ["4.8", "That is the"],
      ["4,8", "just the number"],
      ["48/10", "That is the"],
      ["48", "not the"],
      ["4 4/5", "That is the"],
    ]) {
      await page.getByLabel("Your answer").fill(answer);
      await says(page, verdict);
    }
  },
);

pageTest(
  "a box keeps what was typed, and is not blamed halfway",
  link("100 + * = 7000 {whole}"),
  async (page) => {
    const box = page.locator("#play-grid input");
    await box.pressSequentially("6");
    await sees(page, "#play-verdict", /^$/);
    assert.equal(await page.locator("#play-grid .wrong").count(), 0);
    for (const [text, verdict] of [
      ["6,900", "Solved"],
      ["6.900", "Not yet"],
      ["6900.0", "Solved"],
      ["-6900", "Not yet"],
      ["06900", "Solved"],
      ["1000000006900", "Not yet"],
    ]) {
      await box.fill(text);
      await says(page, verdict);
      assert.equal(await box.inputValue(), text);
    }
  },
);

pageTest(
  "an empty circle may be a join, and the sign buttons start again too",
  link("1 @ 2 @ 3 = 15 {join}"),
  async (page) => {
    await page.locator("#play-grid input").last().press("+");
    await says(page, "Solved");
    await press(page, "Start again");
    await press(page, "Join");
    await press(page, "+");
    assert.equal(await cells(page), "‿+");
  },
);

pageTest(
  "a question with no equation has hints, and only its best will do",
  link("find largest *** x ** {cards=12345}"),
  async (page) => {
    await hint(page);
    await sees(page, "#hints", "largest cards go in front");
    await page.locator("#play-grid input").first().pressSequentially("54321");
    await sees(page, "#play-verdict", "Not yet");
    await press(page, "Start again");
    while (!(await page.textContent("#hints")).includes("The answer is 22412")) await hint(page);
  },
);

pageTest(
  "the way back to a game shows no notation",
  link("1* x 2 = 2*; find blanks {distinct}"),
  async (page) => {
    await page.locator("#play-grid input").first().press("2");
    await page.click("#new-puzzle");
    await sees(page, "#play-others button", /^1□ × 2 = 2□$/);
  },
  { locale: "ja-JP" },
);
