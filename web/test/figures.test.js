import assert from "node:assert/strict";
import { native } from "./browser.js";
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
} from "./harness.js";

const PHONE = { viewport: { width: 360, height: 700 } };

pageTest(
  "a figure is set in its squares, in the user's own text, and repaired",
  "",
  async (page) => {
    await page.fill("#source", "Magic square\n8 1 6\n3 5 7\n4 9 2");
    await cell(page, 3, 3).focus();
    await page.keyboard.type("13");
    await sees(page, "#set-verdict", VERDICTS.none);
    assert.equal(await page.inputValue("#source"), "Magic square\n8 1 6\n3 5 7\n4 9 13");
    await press(page, "Repair");
    await sees(page, "#set-verdict", VERDICTS.unique);
    assert.equal(await page.getByLabel("marked, was 13").inputValue(), "");
    assert.equal(await page.inputValue("#source"), "Magic square\n8 1 6\n3 5 7\n4 9 *");
  },
);

for (const kind of ["crossword", "pyramid", "arithmagon", "magic"]) {
  const [, puzzle] = native(["generate", kind, "--count", "1", "--seed", "1"]).split("\n");

  pageTest(
    `a ${kind} is played with hints, and printed, on a phone`,
    link(puzzle),
    async (page) => {
      await page.locator("#play-grid input").first().fill("999");
      await press(page, "Hint");
      await sees(page, "#play-verdict", "Not yet");
      await press(page, "Start again");
      while ((await cells(page)).includes(".")) await hint(page);
      await sees(page, "#play-verdict", "Solved");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.click("#to-print");
      await open(page, "Kind, size and level");
      await page.selectOption("#print [name=kind]", kind);
      await page.fill("#print [name=count]", "2");
      await press(page, "New sheet of 2");
      const first = await puzzles(page);
      await press(page, "Make version B");
      const all = [...first, ...(await puzzles(page))];
      assert.equal(new Set(all.filter((line) => line.startsWith(kind))).size, 4);
    },
    PHONE,
  );
}
