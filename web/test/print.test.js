import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE, native } from "./browser.js";
import { HOSTILE, link, open, pageTest, press, puzzles, sees, sheetLink } from "./harness.js";

const PRINT = "#v=1&view=print";
const field = (page, label) => page.locator("#print").getByLabel(label, { exact: true });
const select = (page, name) => page.locator(`#print [name=${name}]`);

async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (name === "seed" || name === "count") await select(page, name).fill(value);
    else await select(page, name).selectOption(value);
  }
}

async function assertShows(page, markup) {
  await puzzles(page);
  const [shown, wanted] = await page.evaluate(
    (text) =>
      [
        document.getElementById("preview").shadowRoot.lastChild,
        new DOMParser().parseFromString(text, "text/html").body,
      ].map((body) => body.innerHTML),
    markup,
  );
  assert.equal(shown, wanted);
}

pageTest(
  "a seed gives the command's sheet, whose puzzles stay when its look changes or the page reloads",
  PRINT,
  async (page) => {
    await open(page, "Kind, size and level");
    await choose(page, { curriculum: "japan", year: "4", seed: "７" });
    await press(page, "New sheet of 12");
    const lines = native([
      "generate",
      "--curriculum",
      "japan",
      "--year",
      "4",
      "--count",
      "12",
      "--seed",
      "7",
    ]);
    await assertShows(page, native(["sheet"], lines));
    await field(page, "Title").fill(HOSTILE);
    await field(page, "Worked steps in the answer key").check();
    const worked = native(["sheet", "--steps", "--title", HOSTILE], lines);
    await assertShows(page, worked);
    await page.reload();
    await assertShows(page, worked);
  },
);

pageTest("the browser prints the sheet alone, and all of it", PRINT, async (page) => {
  await puzzles(page);
  await page.evaluate(
    () =>
      (window.print = () =>
        (window.printed = [
          document.title,
          document.getElementById("preview").shadowRoot.querySelector("h1").textContent,
        ])),
  );
  await field(page, "Title").fill("Monday");
  await page.click("#print-now");
  assert.deepEqual(await (await page.waitForFunction(() => window.printed)).jsonValue(), [
    "Monday",
    "Monday",
  ]);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
  assert.equal(
    (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length,
    2,
  );
});

pageTest(
  "a sheet holds typed, repaired and generated puzzles, and its link carries them",
  link("8 x ** = 8*", "set"),
  async (page) => {
    await press(page, "Repair");
    await sees(page, "#set-remark", "Made 1 change");
    await page.click("#set-add");
    await page.click("#to-print");
    await open(page, "Add your own puzzles");
    await page.fill("#typed", "## Letters\nsend + more = money\n1□ + 25 = 42");
    await page.click("#add-typed");
    const own = ["6 x ** = 8*", "SEND + MORE = MONEY", "1* + 25 = 42"];
    assert.deepEqual(await puzzles(page), own);
    await press(page, "Add 12");
    const made = (await puzzles(page)).slice(3);
    await open(page, "Move, replace or remove puzzles");
    await press(page, "Move puzzle 2 down");
    await press(page, "Remove puzzle 4");
    for (const [place, old] of [
      [1, own[0]],
      [4, made[1]],
    ]) {
      await press(page, `Draw puzzle ${place} afresh`);
      await page.locator("#items").getByText(old, { exact: true }).waitFor({ state: "detached" });
    }
    const arranged = await puzzles(page);
    assert.deepEqual(
      [...arranged.slice(1, 3), ...arranged.slice(4)],
      [own[2], own[1], ...made.slice(2)],
    );
    await press(page, "Remove all");
    await press(page, "Undo");
    await press(page, "Share");
    await page.locator("#print-link").waitFor();
    const stranger = await page.context().browser().newPage();
    await stranger.goto(await page.inputValue("#print-link input"));
    assert.deepEqual(await puzzles(stranger), arranged);
    await sees(stranger, "#preview h2 >> nth=0", "Letters");
    await stranger.close();
  },
);

pageTest(
  "a choice that cannot work is greyed, and one choice resets no other",
  PRINT,
  async (page) => {
    await open(page, "Kind, size and level");
    await choose(page, { digits: "3,2", blanks: "2", kind: "add" });
    await page
      .locator('#print [name=level] option[value="4"]:disabled')
      .waitFor({ state: "attached" });
    await press(page, "New sheet of 12");
    for (const puzzle of await puzzles(page))
      assert.match(puzzle, /^(?=[^*]*\*[^*]*\*[^*]*$)... \+ .. =/);
  },
);

pageTest(
  "a link of version 2 always opens",
  "#v=2&view=print&title=Monday&length=16&puzzles=%23%23+A%0A1%2A+%2B+2+%3D+14",
  async (page) => {
    assert.deepEqual(await puzzles(page), ["1* + 2 = 14"]);
    await sees(page, "#preview h1 >> nth=0", "Monday");
  },
);

pageTest("only the buttons change the sheet, and a link waits for them", PRINT, async (page) => {
  const first = await puzzles(page);
  await open(page, "Move, replace or remove puzzles");
  await press(page, "Remove puzzle 1");
  await choose(page, { count: "１" });
  assert.deepEqual(await puzzles(page), first.slice(1));
  await press(page, "Add 1");
  assert.deepEqual((await puzzles(page)).slice(0, 11), first.slice(1));
  await choose(page, { count: "30" });
  await page.evaluate(() =>
    ["make-sheet", "print-share"].forEach((id) => document.getElementById(id).click()),
  );
  await page.locator("#print-link").waitFor();
  assert.equal(
    new URLSearchParams(await page.inputValue("#print-link input")).get("puzzles").split("\n")
      .length,
    31,
  );
  await press(page, "Undo");
  assert.deepEqual((await puzzles(page)).slice(0, 11), first.slice(1));
});

pageTest(
  "a year starts the folded choices afresh, after a link too",
  sheetLink(["1* + 2 = 14"]),
  async (page) => {
    await open(page, "Kind, size and level");
    await choose(page, { kind: "long-multiply", curriculum: "", age: "6" });
    await press(page, "New sheet of 12");
    assert.match((await puzzles(page)).join(), /^[^x]{100,}$/);
  },
);

pageTest(
  "the country follows the language",
  PRINT,
  async (page) => {
    assert.equal(await select(page, "curriculum").inputValue(), "china");
  },
  { locale: "zh-CN" },
);

pageTest(
  "a request that fails says so in view, and leaves the sheet",
  sheetLink(["1* + 2 = 14"]),
  async (page) => {
    await open(page, "Kind, size and level");
    await choose(page, { kind: "add", max: "10", count: "200" });
    await press(page, "New sheet of 200");
    await sees(page, "#request-outcome", /different puzzles.*Puzzles.*The sheet is as it was/s);
    await page.locator("#sheet-unchanged").waitFor();
    assert.ok((await page.locator("#sheet-unchanged").boundingBox()).y < 600);
    assert.deepEqual(await puzzles(page), ["1* + 2 = 14"]);
  },
  { viewport: { width: 390, height: 600 } },
);

pageTest(
  "version B follows the sheet as it was edited, and is no harder",
  sheetLink(["## A", "4* + 28 = 73", "*61 x 5 = 130*", "9 @ 3 @ 2 = 5"]),
  async (page) => {
    const first = await puzzles(page);
    await press(page, "Make version B");
    await sees(page, "#preview h1 >> nth=0", "version B");
    const second = await puzzles(page);
    assert.equal(new Set([...first, ...second]).size, 6);
    assert.deepEqual(
      second.map((puzzle) => puzzle.split(" =")[0].replace(/[\d*]/g, "n")),
      ["nn + nn", "nnn x n", "n @ n @ n"],
    );
    assert.deepEqual(
      second.map((puzzle) => puzzle.split("*").length - 1),
      [1, 2, 0],
    );
    await sees(page, "#preview h2 >> nth=0", "A");
  },
);

pageTest(
  "headings are added, renamed, moved and removed",
  sheetLink(["1* + 2 = 14", "2* + 2 = 24"]),
  async (page) => {
    await open(page, "Move, replace or remove puzzles");
    await press(page, "Put a heading above puzzle 1");
    await page.keyboard.type("Easy");
    await press(page, "Move the heading above puzzle 1 down");
    await page.waitForURL(
      (url) => new URLSearchParams(url.hash).get("puzzles") === "1* + 2 = 14\n## Easy\n2* + 2 = 24",
    );
    await press(page, "Remove the heading above puzzle 2");
    await page.locator("#preview h2").first().waitFor({ state: "detached" });
  },
);

pageTest(
  "pasted lines that are left out get a note, and a bad puzzle is named",
  PRINT,
  async (page) => {
    await puzzles(page);
    await open(page, "Add your own puzzles");
    await page.fill("#typed", "1* + 2* = 3*\nTom has 12 apples and eats 5\n2* + 2 = 24");
    await page.click("#add-typed");
    await sees(page, "#print-notes", /line 2|Tom/i);
    await sees(page, "#doubtful", "Puzzle 13 ");
  },
);

pageTest(
  "a link keeps the sheet's language, and one that is cut in its title opens no sheet",
  sheetLink(["1* + 2 = 14"], { lang: "ja", title: "Monday" }),
  async (page) => {
    await sees(page, "#preview body", "名前");
    await page.goto(`${PAGE}#v=2&view=print&title=Mon`);
    await sees(page, "#link-problem", "cut off");
    await page.locator("#no-puzzles").waitFor();
  },
);

pageTest(
  "a sheet is saved as a file, which the command and the page read",
  sheetLink(["## A", "1* + 2 = 14"], { title: "月曜 & co" }),
  async (page) => {
    await open(page, "Save or open a file");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save the sheet"),
    ]);
    assert.match(native(["check"], readFileSync(await download.path())), /^1\* \+ 2 = 14\nGood/);
    await field(page, "Title").fill("Other");
    await press(page, "New sheet of 12");
    await puzzles(page);
    await page.setInputFiles("#open-file", await download.path());
    await sees(page, "#preview h1 >> nth=0", "月曜 & co");
    assert.deepEqual(await puzzles(page), ["1* + 2 = 14"]);
  },
);

pageTest("a link carries the request, so version B is of the same year", PRINT, async (page) => {
  await choose(page, { curriculum: "england", year: "2" });
  await press(page, "New sheet of 12");
  const first = await puzzles(page);
  await press(page, "Share");
  const stranger = await page.context().browser().newPage();
  await page.locator("#print-link").waitFor();
  await stranger.goto(`${await page.inputValue("#print-link input")}).`);
  assert.deepEqual(await puzzles(stranger), first);
  await press(stranger, "Make version B");
  await sees(stranger, "#preview h1 >> nth=0", "Puzzles (version B)");
  const second = await puzzles(stranger);
  assert.equal(new Set([...first, ...second]).size, 24);
  assert.deepEqual(
    second.filter((puzzle) => /\/ (?!(2|5|10|[1*][0*]|\*) )|[\d*]{4}/.test(puzzle)),
    [],
  );
  await press(stranger, "New sheet of 12");
  await puzzles(stranger);
  assert.doesNotMatch(await stranger.locator("#preview h1").first().textContent(), /version/);
  await stranger.close();
});

pageTest("Add 12 adds 12, with the same seed too", PRINT, async (page) => {
  await open(page, "Kind, size and level");
  await choose(page, { seed: "3" });
  for (const name of ["New sheet of 12", "Add 12", "Add 12"]) {
    await press(page, name);
    await puzzles(page);
  }
  assert.equal(new Set(await puzzles(page)).size, 36);
});

pageTest(
  "a puzzle that is edited takes its old place",
  sheetLink(["1* + 2 = 14", "2* + 2 = 24"]),
  async (page) => {
    await open(page, "Move, replace or remove puzzles");
    await press(page, "Open puzzle 1 under Set");
    await page.fill("#source", "3* + 2 = 34");
    await press(page, "Replace puzzle 1 of the sheet");
    await sees(page, "#set-add", "Add to sheet");
    await page.click("#to-print");
    assert.deepEqual(await puzzles(page), ["3* + 2 = 34", "2* + 2 = 24"]);
  },
);

pageTest(
  "a link's language goes with its puzzles, and a file must be UTF-8",
  sheetLink(["1* + 2 = 14"], { lang: "ja" }),
  async (page) => {
    await press(page, "New sheet of 12");
    await sees(page, "#preview body", "Name");
    await page.setInputFiles("#open-file", {
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from([0x31, 0x81, 0xa0, 0x2b]),
    });
    await sees(page, "#print-problem", "UTF-8");
  },
);

pageTest("a week of one times table, with the teacher's own words", PRINT, async (page) => {
  await open(page, "Kind, size and level");
  await open(page, "Layout");
  await choose(page, {
    curriculum: "england",
    year: "4",
    table: "7",
    sheets: "5",
    count: "6",
    seed: "1",
  });
  await field(page, "Your own instructions").fill("No calculators.");
  await field(page, "No lines for a name and a date").check();
  await press(page, "5 new sheets of 6");
  const lines = native(
    "generate --curriculum england --year 4 --table 7 --sheets 5 --count 6 --seed 1".split(" "),
  );
  await assertShows(
    page,
    native(["sheet", "--instructions", "No calculators.", "--no-name"], lines),
  );
});

pageTest(
  "a choice for a part that is left out does not stop the sheet",
  sheetLink(["1* + 2 = 14"], { steps: "on", part: "puzzles", title: "Monday" }),
  (page) => sees(page, "#preview h1 >> nth=0", "Monday"),
);
