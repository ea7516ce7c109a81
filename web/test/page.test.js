import assert from "node:assert/strict";
import axe from "axe-core";
import { PAGE } from "./browser.js";
import { HOSTILE, VERDICTS, cells, link, pageTest, press, sees } from "./harness.js";

pageTest(
  "share: a link opens the same puzzle, rules and all",
  link("PPP x PP [PPPP, PPPP] = PPPPP {P=2357}", "set"),
  async (page) => {
    await sees(page, "#set-verdict", VERDICTS.unique);
    await press(page, "Share");
    const url = await page.inputValue("#set-link input");
    await page.goto("about:blank");
    await page.goto(url);
    await sees(page, "#play-rules", "Each P is 2, 3, 5 or 7");
  },
);

pageTest(
  "share: a link of version 1 always opens",
  "#v=1&view=play&puzzle=7+x+%2A%2A+%3D+8%2A",
  async (page) => {
    await sees(page, "#play-grid", "7×8");
    await page.goto(PAGE + "#v=99&puzzle=1");
    await sees(page, "#link-problem", "later version");
  },
);

pageTest("a hostile fragment stays text", link(`1 + 1 = ${HOSTILE}`), async (page) => {
  await sees(page, "#play-problem", "<img src=x");
  await page.goto(`${PAGE}#view=__proto__&puzzle=%E0%A4%A=%00${HOSTILE}`);
  await sees(page, "#set-verdict", "not a puzzle");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest(
  "a link that was cut off says so, even if it still reads as a puzzle",
  link("1* + 2 = 14"),
  async (page) => {
    await press(page, "Share");
    await page.goto((await page.inputValue("#play-link input")).slice(0, -1));
    await sees(page, "#link-problem", "cut off");
    assert.equal(await cells(page), "");
    await page.goto(PAGE + link("1* + 2 ="));
    await sees(page, "#play-problem", /\w/);
    assert.equal(await cells(page), "");
  },
);

pageTest(
  "the language follows the browser, until another is chosen",
  link("* + 5 = 5", "set"),
  async (page) => {
    await sees(page, "#set-verdict", "答えがありません");
    await page.selectOption("#language", "zh");
    await page.reload();
    await sees(page, "#set-remark", "一位数");
    assert.doesNotMatch(await page.textContent("#set-remark"), /--/);
  },
  { locale: "ja-JP" },
);

pageTest(
  "quick typing writes to the history seldom, and the address catches up",
  "",
  async (page) => {
    await sees(page, "#set-verdict", VERDICTS.unique);
    const writes = await page.evaluate(() => {
      const [source, write] = [
        document.getElementById("source"),
        history.replaceState.bind(history),
      ];
      let count = 0;
      history.replaceState = (...parts) => ++count && write(...parts);
      for (let total = 100; total <= 250; total++)
        Object.assign(source, { value: `*** + 1 = ${total}` }).dispatchEvent(new Event("input"));
      return count;
    });
    assert.ok(writes <= 1);
    await page.waitForURL(/250$/);
  },
);

pageTest("a browser that cannot start the page is told which can", "", async (page) => {
  await page.locator("#cannot-start").waitFor({ state: "detached" });
  const old = await page.context().newPage();
  await old.addInitScript(() => delete window.DecompressionStream);
  await old.goto(PAGE);
  await old.getByText("Safari 16.4, or a later version").waitFor();
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  pageTest(
    `axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`,
    link("1*** / ** [***, ***, **8] = A*", "set"),
    async (page) => {
      await page.evaluate(axe.source);
      for (const [view, ready] of [
        ["set", "#set-grid input"],
        ["play", "#play-grid input"],
        ["print", "#print-now:enabled"],
      ]) {
        await page.click(`#to-${view}`);
        await page.locator(ready).first().waitFor();
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((details) => (details.open = true)),
        );
        if (view === "play")
          await press(page, "Hint").then(() => page.locator("#hints li").waitFor());
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`),
          [],
        );
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

// Straight to the worker, as drawing ten thousand boxes would take far longer than solving them.
pageTest("the largest puzzles fit the worker's stack", "", async (page) => {
  const product = "9999999999 x 9999999999 = 9999999998000000000*";
  for (const text of [Array(240).fill(product).join("; "), "* + ".repeat(9994) + "* = 9995"]) {
    const outcome = await page.evaluate(async (text) => {
      const source = (id) => globalThis.document.getElementById(id).textContent;
      const packed = new Blob([
        Uint8Array.from(atob(source("engine")), (byte) => byte.charCodeAt(0)),
      ]);
      const inflated = new Response(
        packed.stream().pipeThrough(new DecompressionStream("deflate")),
      );
      const module = await WebAssembly.compile(await inflated.arrayBuffer());
      const worker = new globalThis.Worker(URL.createObjectURL(new Blob([source("worker")])));
      worker.postMessage({ module, name: "improve", ask: { text, task: "repair", options: {} } });
      const seen = {};
      return new Promise(
        (resolve) =>
          (worker.onmessage = ({ data }) => Object.assign(seen, data).isDone && resolve(seen)),
      );
    }, text);
    assert.deepEqual([outcome.problem, outcome.value?.cost], [undefined, 0]);
  }
});
