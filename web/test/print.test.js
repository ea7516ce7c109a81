import assert from "node:assert/strict";
import { native } from "./browser.js";
import { HOSTILE, link, open, pageTest, press, sees } from "./harness.js";

const PRINT = "#v=1&view=print";
const field = (page, label) => page.locator("#print").getByLabel(label, { exact: true });
const select = (page, name) => page.locator(`#print [name=${name}]`);

async function puzzles(page) {
  await page.locator("#print-now:enabled").waitFor();
  return page.locator("#items code").allTextContents();
}

async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (name === "seed") await select(page, name).fill(value).then(() => page.keyboard.press("Enter"));
    else await select(page, name).selectOption(value);
  }
}

async function assertShows(page, markup) {
  await puzzles(page);
  const [shown, wanted] = await page.evaluate((text) =>
    [document.getElementById("preview").shadowRoot.lastChild, new DOMParser().parseFromString(text, "text/html").body].map((body) => body.innerHTML), markup);
  assert.equal(shown, wanted);
}

pageTest("a seed gives the command's sheet, whose puzzles stay when its look changes or the page reloads", PRINT, async (page) => {
  await open(page, "Kind, size and level");
  await choose(page, { age: "10", seed: "7" });
  const lines = native(["generate", "--age", "10", "--count", "12", "--seed", "7"]);
  await assertShows(page, native(["sheet"], lines));
  await field(page, "Title").fill(HOSTILE);
  await field(page, "Worked steps in the answer key").check();
  const worked = native(["sheet", "--steps", "--title", HOSTILE], lines);
  await assertShows(page, worked);
  await page.reload();
  await assertShows(page, worked);
});

pageTest("the browser prints the sheet alone, and all of it", PRINT, async (page) => {
  await field(page, "Title").fill("Monday");
  await puzzles(page);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.click("#print-now");
  assert.equal(await page.title(), "printed");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
  assert.equal((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});

pageTest("a sheet holds typed, repaired and generated puzzles, and its link carries them", link("8 x ** = 8*", "set"), async (page) => {
  await press(page, "Repair");
  await sees(page, "#set-remark", "Made 1 change");
  await page.click("#set-add");
  await page.click("#to-print");
  await open(page, "Add your own puzzles");
  await page.fill("#typed", "## Letters\nsend + more = money\n1□ + 25 = 42");
  await page.click("#add-typed");
  const own = ["6 x ** = 8*", "SEND + MORE = MONEY", "1* + 25 = 42"];
  assert.deepEqual(await puzzles(page), own);
  await press(page, "Add new puzzles");
  const made = (await puzzles(page)).slice(3);
  await open(page, "Move, replace or remove puzzles");
  await press(page, "Move puzzle 2 down");
  await press(page, "Remove puzzle 4");
  for (const [place, old] of [[1, own[0]], [4, made[1]]]) {
    await press(page, `Draw puzzle ${place} afresh`);
    await page.locator("#items").getByText(old, { exact: true }).waitFor({ state: "detached" });
  }
  const arranged = await puzzles(page);
  assert.deepEqual([...arranged.slice(1, 3), ...arranged.slice(4)], [own[2], own[1], ...made.slice(2)]);
  await press(page, "Remove all");
  await press(page, "Undo");
  await press(page, "Share");
  const stranger = await page.context().browser().newPage();
  await stranger.goto(await page.inputValue("#print-link input"));
  assert.deepEqual(await puzzles(stranger), arranged);
  await sees(stranger, "#preview h2 >> nth=0", "Letters");
  await stranger.close();
});

pageTest("a choice that cannot work is greyed, and one choice resets no other", PRINT, async (page) => {
  await open(page, "Kind, size and level");
  await choose(page, { digits: "3,2", blanks: "2", kind: "add" });
  await page.locator('#print [name=level] option[value="4"]:disabled').waitFor({ state: "attached" });
  for (const puzzle of await puzzles(page)) assert.match(puzzle, /^(?=[^*]*\*[^*]*\*[^*]*$)... \+ .. =/);
});

pageTest("a link of version 2 always opens", "#v=2&view=print&title=Monday&length=16&puzzles=%23%23+A%0A1%2A+%2B+2+%3D+14", async (page) => {
  assert.deepEqual(await puzzles(page), ["1* + 2 = 14"]);
  await sees(page, "#preview h1 >> nth=0", "Monday");
});

pageTest("own puzzles keep their place and their heading, and a bad one is named", PRINT, async (page) => {
  await puzzles(page);
  await open(page, "Add your own puzzles");
  await page.fill("#typed", "## Mine\n1* + 2* = 3*");
  await page.click("#add-typed");
  await sees(page, "#doubtful", "Puzzle 13 ");
  for (const count of [14, 2]) {
    await select(page, "count").fill(String(count));
    await page.keyboard.press("Enter");
    await sees(page, "#doubtful", `Puzzle ${count + 1} `);
    assert.match(new URLSearchParams(page.url()).get("puzzles"), /\n## Mine\n1\* \+ 2\* = 3\*$/);
  }
});
