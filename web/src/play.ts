// The Play view: fill a puzzle in, with hints from `explain`.
import { counted, create, element, setStatus, showProblem } from "./dom";
import { run } from "./engine";
import { Grid } from "./grid";
import type { Ask, Reply } from "./jobs";
import type { Step } from "./library";
import { addRequestFields, settingsFrom } from "./request";
import { remember, share } from "./share";

const form = element<HTMLFormElement>("play-form");
const grid = new Grid(element("play-grid"), { editsAll: false, accepts: /[0-9A-F]/, onChange: () => setStatus("play-verdict", "plain", "") });
let game: Reply<"prepareToPlay"> | undefined;
let nextStep = 0;

async function start(ask: Ask<"prepareToPlay">): Promise<void> {
  const { reply, problem } = await run("prepareToPlay", ask);
  showProblem("play-problem", problem);
  if (!reply) return;
  game = reply;
  nextStep = 0;
  grid.show(reply.grid);
  element("play-board").hidden = false;
  element("play-link").hidden = true;
  element("hints").replaceChildren();
  element("play-rules").textContent = `Write one digit in each box so that the calculation is right. ${reply.rules}`;
  const warning = reply.verdict === "unknown" ? "It is not known whether this puzzle has a solution."
    : `This puzzle has ${reply.verdict === "none" ? "no solution" : "more than one solution"}.`;
  setStatus("play-verdict", "plain", reply.verdict === "unique" ? `Level ${reply.level} of 5.` : warning);
  remember({ view: "play", puzzle: reply.line });
}

function check(): void {
  if (!game) return;
  const entered = grid.read(" ");
  const misses = (solution: string) => [...entered].filter((digit, cell) => digit !== " " && digit !== solution[cell]).length;
  const nearest = [...game.solutions].sort((one, other) => misses(one) - misses(other))[0];
  if (nearest === undefined || (misses(nearest) && !game.complete))
    return setStatus("play-verdict", "plain", game.complete ? "This puzzle has no solution." : "This is none of the solutions found, but not all were found.");
  let empty = 0;
  grid.forEach((input, cell) => {
    empty += Number(input.value === "");
    input.ariaInvalid = String(input.value !== "" && input.value !== nearest[cell]);
  });
  if (misses(nearest)) setStatus("play-verdict", "bad", `Not yet: look again at the ${counted(misses(nearest), "marked digit")}.`);
  else setStatus("play-verdict", "good", empty ? `Right so far, with ${counted(empty, "cell")} to go.` : "Solved. Well done!");
}

function isEntered(fill: string): boolean {
  let entered = true;
  grid.forEach((input, cell) => (entered &&= fill[cell] === " " || fill[cell] === input.value));
  return entered;
}

function hintFor(step: Step, inner: Step[]): HTMLElement {
  const item = create("li", step.text);
  if (inner.length) {
    const cases = item.appendChild(create("details"));
    cases.append(create("summary", "The cases"));
    for (const { text, depth } of inner) cases.appendChild(create("p", text)).className = `depth${depth}`;
  }
  return item;
}

function hint(): void {
  const steps = game?.steps ?? [];
  // Skip to just after the last step whose digits the player already has.
  steps.forEach(({ fill }, index) => fill && isEntered(fill) && (nextStep = Math.max(nextStep, index + 1)));
  while (steps[nextStep]?.depth) nextStep++;
  const step = steps[nextStep++];
  if (!step) return setStatus("play-verdict", "plain", "There are no more hints.");
  const first = nextStep;
  while (steps[nextStep]?.depth) nextStep++;
  element("hints").appendChild(hintFor(step, steps.slice(first, nextStep))).scrollIntoView({ block: "nearest" });
  grid.forEach((input, cell) => {
    const digit = step.fill?.[cell] ?? " ";
    if (digit !== " ") Object.assign(input, { value: digit, ariaInvalid: "false" });
  });
}

export function startPlay(): void {
  addRequestFields(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    void start(settingsFrom(form));
  };
  element("check").onclick = check;
  element("hint").onclick = hint;
  element("play-share").onclick = () => void share("play-link", game?.line ?? "");
}

export async function openPlay(puzzle: string): Promise<void> {
  if (puzzle || !game) await start(puzzle || settingsFrom(form));
  else remember({ view: "play", puzzle: game.line });
}
