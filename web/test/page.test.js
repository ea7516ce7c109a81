import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { PAGE, launch, native, nativeJson } from "./browser.js";

const HOSTILE = `"><img src=x onerror=alert(1)></title><script>alert(2)</script>`;
const VERDICTS = { unique: /^One solution/, none: /^No solution/, many: /^More than one solution/ };
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Runs `use` on the page, and fails on any error, dialog or request that it causes. */
function pageTest(name, fragment, use, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(PAGE + fragment);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const sees = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const link = (puzzle, view = "play") => "#" + new URLSearchParams({ v: 1, view, puzzle });

pageTest("set: the verdict follows the text and the grid, and repair can be undone", "", async (page) => {
  await page.fill("#source", "8 × □□ = 8□");
  await sees(page, "#set-verdict", VERDICTS.many);
  assert.equal(await page.locator("#set-grid .marked").count(), 2);
  await press(page, "Repair");
  await sees(page, "#set-remark", "Made 1 change, the fewest possible");
  assert.equal(await page.inputValue("#source"), "6 x ** = 8*");
  assert.equal(await page.getByLabel("Row 1, cell 1 of 1, marked").inputValue(), "6");
  await press(page, "Undo");
  await sees(page, "#set-verdict", VERDICTS.many);
  assert.equal(await page.inputValue("#source"), "8 × □□ = 8□");

  await page.getByLabel("Row 1, cell 1 of 1").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("3");
  await sees(page, "#set-verdict", VERDICTS.none);
  assert.equal(await page.inputValue("#source"), "8 x *3 = 8*");
  await page.keyboard.press("1");
  await sees(page, "#set-verdict", VERDICTS.unique);
});

pageTest("set: minimize, classics, and errors beside the text", link("864 x 98 = 84672", "set"), async (page) => {
  await sees(page, "#set-verdict", VERDICTS.unique);
  await press(page, "Minimize");
  await sees(page, "#set-remark", "Kept 5 clues");
  await page.selectOption("#starts", { label: "Odds and evens (H. E. Dudeney)" });
  await sees(page, "#set-remark", "Each O is an odd digit");
  await page.fill("#source", "7 @ ** = 8*");
  await sees(page, "#set-problem", "Unknown symbol '@'");
  assert.equal(await page.textContent("#set-problem pre"), "7 @ ** = 8*\n  ^");
});

pageTest("long work shows progress, and can be cancelled", "", async (page) => {
  await page.fill("#source", "********** x ********** = 18446744073709551557");
  await press(page, "Cancel");
  await sees(page, "#set-verdict", "Cancelled");
  await page.fill("#source", "один + один = много");
  await sees(page, "#set-verdict", VERDICTS.unique);
});

pageTest("play: checking and hints", link("** x 7 = *1"), async (page) => {
  await page.getByLabel("Row 1, cell 2 of 2").fill("4");
  await press(page, "Check");
  await sees(page, "#play-verdict", "1 marked digit");
  await press(page, "Hint");
  await sees(page, "#hints", "only 3 × 7 ends in 1");
  await page.getByLabel("Row 1, cell 1 of 2").fill("1");
  await press(page, "Check");
  await sees(page, "#play-verdict", "1 cell to go");
  await page.getByLabel("Row 3, cell 1 of 2").fill("9");
  await press(page, "Check");
  await sees(page, "#play-verdict", "Solved");
  await press(page, "New puzzle");
  await sees(page, "#play-verdict", "Level 2");
});

pageTest("share: a link opens the same puzzle, rules and all", link("PPP x PP [PPPP, PPPP] = PPPPP {P=2357}", "set"), async (page) => {
  await sees(page, "#set-verdict", VERDICTS.unique);
  await press(page, "Share");
  const url = await page.inputValue("#set-link input");
  await page.goto("about:blank");
  await page.goto(url);
  await sees(page, "#play-rules", "Each P is 2, 3, 5 or 7");
});

pageTest("share: a link of version 1 always opens", "#v=1&view=play&puzzle=7+x+%2A%2A+%3D+8%2A", async (page) => {
  await sees(page, "#play-grid", "7×8");
  await page.goto(PAGE + "#v=99&puzzle=1");
  await sees(page, "#link-problem", "later version");
});

pageTest("a hostile fragment stays text", link(`1 + 1 = ${HOSTILE}`), async (page) => {
  await sees(page, "#play-problem", "<img src=x");
  await page.goto(`${PAGE}#view=__proto__&puzzle=%E0%A4%A=%00${HOSTILE}`);
  await sees(page, "#set-verdict", "not a puzzle");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("print: the native command's sheet, with a hostile title as text", "#v=1&view=print", async (page) => {
  const form = page.locator("#print-form");
  await form.getByLabel("Title").fill(HOSTILE);
  await form.getByLabel("Worked steps").check();
  for (const [seed, kind] of ["add", "subtract", "multiply", "divide", "long-multiply", "long-divide"].entries()) {
    const level = seed < 2 ? "2" : "3";
    await form.getByLabel("Kind").selectOption(kind);
    await form.getByLabel("Level").selectOption(level);
    await form.getByLabel("Seed").fill(String(seed));
    await press(page, "Make sheet");
    await sees(page, "#print-seed", `Seed ${seed} `);
    const puzzles = native(["generate", kind, "--level", level, "--count", "12", "--seed", String(seed)]);
    assert.equal(await page.getAttribute("#preview", "srcdoc"), native(["sheet", "--steps", "--title", HOSTILE], puzzles));
  }
  assert.equal(await page.frameLocator("#preview").locator("h1").first().textContent(), HOSTILE);
  await page.waitForFunction(() => document.getElementById("preview").contentDocument.body?.textContent.includes("divisor"));
  await page.evaluate(() => (document.getElementById("preview").contentWindow.print = () => (document.title = "printed")));
  await press(page, "Print");
  assert.equal(await page.title(), "printed");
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
    assert.equal(await page.inputValue("#source"), repairs[index].repaired);
  }
});

for (const [colorScheme, width] of [["light", 1200], ["dark", 360]]) {
  pageTest(`axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`, link("1*** / ** [***, ***, **8] = A*", "set"), async (page) => {
    await page.evaluate(axe.source);
    for (const [view, ready] of [["set", "#set-grid input"], ["play", "#play-grid input"], ["print", "#print-seed:not(:empty)"]]) {
      await page.click(`#to-${view}`);
      await page.locator(ready).first().waitFor();
      if (view === "play") await press(page, "Hint");
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  }, { colorScheme, viewport: { width, height: 800 } });
}

// Straight to the worker, as drawing ten thousand boxes would take far longer than solving them.
pageTest("the largest puzzles fit the worker's stack", "", async (page) => {
  const product = "9999999999 x 9999999999 = 9999999998000000000*";
  for (const text of [Array(240).fill(product).join("; "), "* + ".repeat(9994) + "* = 9995"]) {
    const outcome = await page.evaluate(async (text) => {
      const source = (id) => globalThis.document.getElementById(id).textContent;
      const packed = new Blob([Uint8Array.from(atob(source("engine")), (byte) => byte.charCodeAt(0))]);
      const inflated = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
      const module = await WebAssembly.compile(await inflated.arrayBuffer());
      const worker = new globalThis.Worker(URL.createObjectURL(new Blob([source("worker")])));
      worker.postMessage({ module, name: "improve", ask: { text, task: "repair" } });
      return new Promise((resolve) => (worker.onmessage = ({ data }) => "seconds" in data || resolve(data)));
    }, text);
    assert.deepEqual([outcome.problem, outcome.reply?.cost], [undefined, 0]);
  }
});
