// Hints, which start from the grid as it stands.
import type { Puzzle, Step } from "../../bindings/js/src/types.js";
import { create, element, setChildren } from "./dom.js";
import { changeGame, currentGame, fillOf, openCells, spanOf, twinsOf, valuesIn } from "./game.js";
import type { Reply } from "./jobs.js";
import { voice } from "./library.js";
import { Runner } from "./runner.js";
import { type Game, type Hint, update } from "./state.js";
import { language, say } from "./words.js";

const [hinter, translator] = [new Runner("hints"), new Runner("explain", true)];
/** The next hints, which hold while the game is as the last one left it. */
let plan: { game: Game; steps: Hint[] } | undefined;

/** The step that lights up the grid. */
export function freshHint(game: Game): Hint | undefined {
  return plan?.game.hints[0]?.text === game.hints[0]?.text && isPlanned(game)
    ? game.hints[0]
    : undefined;
}

function isPlanned({ puzzle, values }: Game): boolean {
  return (
    plan?.game.puzzle === puzzle && JSON.stringify(plan.game.values) === JSON.stringify(values)
  );
}

function filledBy(puzzle: Puzzle, { cells }: Hint): Game["values"] {
  const fill = puzzle.cells.map(() => " ");
  for (const { cell, digits } of cells) if (digits.length === 1) fill[cell] = digits;
  return puzzle.rules.includes("brackets") ? {} : valuesIn(puzzle, fill.join(""));
}

/** A step that fills no cell comes again in each new plan, but is not given twice. */
function isNews(puzzle: Puzzle, { values, hints }: Game, step: Hint): boolean {
  const keyOf = ({ rule, cells, text }: Hint) =>
    JSON.stringify([rule, cells.length ? cells : text]);
  return (
    Object.keys(filledBy(puzzle, step)).some((cell) => !values[Number(cell)]) ||
    hints.every((old) => keyOf(old) !== keyOf(step))
  );
}

/** Where no step is forced, any digit that leads to a solution will do. The answer comes last. */
function lastResort(
  puzzle: Puzzle,
  { values }: Game,
  { example = "", answers }: Reply<"hints">,
): Hint[] {
  const first = puzzle.rules.includes("brackets")
    ? undefined
    : openCells(puzzle).find((cell) => !values[cell]);
  if (first === undefined)
    return answers ? [{ rule: "reply", text: answers.join(", "), cells: [], reads: [] }] : [];
  const starts = twinsOf(puzzle, first);
  const cells = [...example]
    .map((digits, cell) => ({ cell, digits }))
    .filter(({ cell }) =>
      starts.some((start) => cell >= start && cell < start + spanOf(puzzle, start)),
    );
  return [
    {
      rule: "choice",
      text: valuesIn(puzzle, example)[first] ?? "",
      cells,
      reads: [],
      lang: language(),
    },
  ];
}

function hintsFrom(puzzle: Puzzle, game: Game, from: string, reply: Reply<"hints">): Hint[] {
  const steps = reply.steps.map((step, index) => ({ ...step, from, index, lang: language() }));
  const leadsOn =
    reply.answers ||
    puzzle.rules.includes("brackets") ||
    steps.some((step) => Object.keys(filledBy(puzzle, step)).length);
  const news = steps.filter((step) => isNews(puzzle, game, step));
  return news.length && (leadsOn || !reply.example)
    ? news
    : lastResort(puzzle, game, reply).filter((step) => isNews(puzzle, game, step));
}

function take(puzzle: Puzzle, [step, ...steps]: Hint[]): void {
  if (!step) return;
  const { values, hints } = currentGame().now;
  update(() => {
    changeGame({ values: { ...values, ...filledBy(puzzle, step) }, hints: [step, ...hints] });
    plan = { game: currentGame().now, steps };
  });
}

export async function giveHint(puzzle: Puzzle): Promise<void> {
  const game = currentGame().now;
  if (freshHint(game) && plan?.steps.length) return take(puzzle, plan.steps);
  const { fill } = fillOf(puzzle, game);
  const { value } = await hinter.run({
    text: game.puzzle,
    options: { ...voice(), entered: fill.trimEnd() && fill },
  });
  if (value && JSON.stringify(currentGame().now) === JSON.stringify(game))
    take(puzzle, hintsFrom(puzzle, game, fill, value));
}

function hintItem({ text, steps = [] }: Step): HTMLElement {
  const cases = steps.map((suppose) =>
    create("p", [suppose, ...(suppose.steps ?? [])].map((step) => step.text).join(" ")),
  );
  return create(
    "li",
    text,
    cases.length ? create("details", create("summary", say("theCases")), ...cases) : "",
  );
}

/** Hints that were given in another language are asked for again. */
export function drawHints({ puzzle: text, hints }: Game): void {
  const grids = [
    ...new Set(hints.flatMap(({ from, lang }) => (from && lang !== language() ? [from] : []))),
  ];
  const questions = grids.map((fill) => ({
    text,
    options: { ...voice(), entered: fill.trimEnd() && fill },
  }));
  const stories = grids.length ? translator.answerTo(questions).value : undefined;
  const worded = hints.map((old) => {
    if (old.rule === "reply") return { ...old, text: say("theAnswerIs", old.text) };
    if (old.rule === "choice" && old.lang) return { ...old, text: say("freeChoice", old.text) };
    return stories?.[grids.indexOf(old.from ?? "")]?.[old.index ?? 0] ?? old;
  });
  setChildren(
    element("hints"),
    worded.map((step) => step.text),
    () => worded.map(hintItem),
  );
}
