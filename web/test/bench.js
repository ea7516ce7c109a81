// Times the page from a keystroke to its verdict, on classroom puzzles.
import { PAGE, launch, native } from "./browser.js";

const puzzles = ["add", "multiply", "long-multiply", "long-divide"].flatMap((kind) =>
  native(["generate", kind, "--count", "25", "--seed", "1"]).trim().split("\n").slice(1),
);
const browser = await launch();
const page = await browser.newPage();
await page.goto(PAGE);
await page.locator("#set-verdict[data-tone=good]").waitFor();
const times = [];
for (const puzzle of puzzles) {
  times.push(
    await page.evaluate(
      (text) =>
        new Promise((resolve) => {
          const [source, verdict] = ["source", "set-verdict"].map((id) =>
            document.getElementById(id),
          );
          const started = performance.now();
          source.value = text;
          source.dispatchEvent(new Event("input"));
          new MutationObserver(
            () => verdict.dataset.tone === "plain" || resolve(performance.now() - started),
          ).observe(verdict, { childList: true });
        }),
      puzzle,
    ),
  );
}
await browser.close();
times.sort((a, b) => a - b);
console.log(
  `\nKeystroke to verdict: median ${times[times.length / 2].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms.`,
);
