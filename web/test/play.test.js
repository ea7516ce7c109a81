import assert from "node:assert/strict";
import { cell, cells, link, pageTest, press, sees } from "./harness.js";

const SEND = link("SEND + MORE = MONEY");

async function hint(page) {
  const before = await page.locator("#hints li").count();
  await press(page, "Hint");
  await page.locator("#hints li").nth(before).waitFor();
}

pageTest("a hint points at a wrong digit, and otherwise starts from the grid", link("** x 7 = *1"), async (page) => {
  await sees(page, "#play-rules", "No number starts with 0");
  await cell(page, 1, 2).press("4");
  await press(page, "Hint");
  await sees(page, "#play-verdict", "look again at the marked digit");
  assert.equal(await cells(page), ".4.");
  await cell(page, 1, 2).press("3");
  await press(page, "Check");
  await sees(page, "#play-verdict", "2 cells to go");
  await hint(page);
  assert.match(await page.textContent("#hints"), /^The second factor is 7/);
  assert.ok(await page.locator("#play-grid .read").count());
  await cell(page, 3, 1).press("8");
  await sees(page, "#play-verdict", "Not yet");
  await cell(page, 3, 1).press("9");
  await sees(page, "#play-verdict", "Solved");
});

for (const puzzle of ["SEND + MORE = MONEY", "** + ** = 1**", "*** x *7 [4***, **6*] = 67***"]) {
  pageTest(`hints finish the grid, and leave it and their button in place: ${puzzle}`, link(puzzle), async (page) => {
    await hint(page);
    const place = await page.locator("#hint").boundingBox();
    while ((await cells(page)).includes(".")) await hint(page);
    await sees(page, "#play-verdict", "Solved");
    assert.deepEqual(await page.locator("#hint").boundingBox(), place);
  });
}

pageTest("any of very many solutions is accepted", link("*** + *** = ***"), async (page) => {
  await cell(page, 1, 1).pressSequentially("876123999");
  await sees(page, "#play-verdict", "Solved");
});

pageTest("digits and hints outlast a reload, Back and Forward, and another puzzle", SEND, async (page) => {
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
});

pageTest("typing moves on, pasting spreads, and a stray key changes nothing", link("*** + *** = ****"), async (page) => {
  await cell(page, 1, 1).focus();
  await page.keyboard.insertText("４7 8");
  await page.keyboard.type("6");
  await cell(page, 1, 2).pressSequentially("q-");
  assert.equal(await cells(page), "4786......");
  await page.keyboard.press("Backspace");
  assert.equal(await cells(page), "4.86......");
  assert.equal(await cell(page, 1, 1).getAttribute("inputmode"), "numeric");
});

pageTest("a keyboard that composes enters each digit once", link("*** + *** = ****"), async (page) => {
  const keyboard = await page.context().newCDPSession(page);
  await cell(page, 1, 1).focus();
  for (const text of ["４", "４７"]) await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await keyboard.send("Input.insertText", { text: "４７" });
  await page.keyboard.press("8");
  assert.equal(await cells(page), "478.......");
});

pageTest("a tap on a letter enters its box, and the digit goes to all of its boxes", SEND, async (page) => {
  const { x, y, width, height } = await page.locator("#play-grid i", { hasText: "E" }).first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.keyboard.press("5");
  assert.equal(await cells(page), ".5.....5...5.");
}, { hasTouch: true });

pageTest("a puzzle that is wider than a phone says so", link(`${"*".repeat(20)} + 1 = 1${"0".repeat(20)}`), async (page) => {
  await page.locator("#play .scroll-note").waitFor();
}, { viewport: { width: 360, height: 700 } });
