// The puzzle in play: what is written in, the hints so far, and the ways to change those.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { engine, parse } from "./library.js";
import { type Game, type Hint, state } from "./state.js";

const MOST_UNDOS = 100;

/** Goes on with this puzzle where it was left, or starts it. */
export function play(text: string): void {
  const read = parse(text);
  state.view = "play";
  state.playing = "puzzle" in read ? read.puzzle : text;
  if (!("puzzle" in read)) return;
  const game = state.games.find(({ puzzle }) => puzzle === read.puzzle) ?? { puzzle: read.puzzle, entered: " ".repeat(read.cells.length), checked: "", hints: [] };
  state.games = [game, ...state.games.filter((other) => other !== game)];
}

export function currentGame(): Game {
  return state.games.find(({ puzzle }) => puzzle === state.playing) as Game;
}

/** A whole-number box is a cell with a text, and then cells with none. */
export function spanOf({ cells }: Puzzle, cell: number): number {
  let end = cell + 1;
  while (cells[cell]?.kind === "box" && cells[end]?.kind === "box" && !cells[end]?.text) end++;
  return end - cell;
}

/** Those that the grid draws for the player to fill. */
export function openCells({ cells }: Puzzle): number[] {
  return [...cells.entries()].filter(([, { kind, text }]) => text && kind !== "digit" && kind !== "constant").map(([cell]) => cell);
}

export function isShared({ cells }: Puzzle, cell: number): boolean {
  return cells[cell]?.kind === "letter" || (cells[cell]?.kind === "box" && cells[cell].text !== "*");
}

/** A step that Undo takes back. */
export function changeGame(change: Partial<Game>): void {
  const game = currentGame();
  const earlier = [...(game.earlier ?? []), { entered: game.entered, hints: game.hints }].slice(-MOST_UNDOS);
  Object.assign(game, { earlier, changedAt: Date.now() }, change);
}

export function undo(): void {
  const game = currentGame();
  Object.assign(game, game.earlier?.pop(), { plan: undefined, changedAt: Date.now() });
}

export function startAgain(): void {
  changeGame({ entered: " ".repeat(currentGame().entered.length), checked: "", hints: [], plan: undefined, answer: "" });
}

/** A letter has the same value wherever it stands. False if the value is too long for its box. */
export function enter(cell: number, value: string): boolean {
  const game = currentGame();
  const puzzle = engine.parse(game.puzzle);
  const span = spanOf(puzzle, cell);
  const entered = [...game.entered];
  if (value.length > span) return false;
  for (const [other, { text }] of puzzle.cells.entries())
    if (other === cell || (isShared(puzzle, cell) && text === puzzle.cells[cell]?.text)) entered.splice(other, span, ...value.padStart(span, value ? "0" : " "));
  changeGame({ entered: entered.join("") });
  return true;
}

/** A step that only narrows a cell comes again in each new plan, but is not given twice. */
export function isNews({ entered, hints }: Game, { rule, cells }: Hint): boolean {
  const fills = cells.some(({ cell, digits }) => digits.length === 1 && entered[cell] === " ");
  return fills || !cells.length || hints.every((old) => JSON.stringify([old.rule, old.cells]) !== JSON.stringify([rule, cells]));
}

export function takeHint([step, ...later]: Hint[]): void {
  const game = currentGame();
  const filled = [...game.entered];
  if (!step) return;
  for (const { cell, digits } of step.cells) if (digits.length === 1) filled[cell] = digits;
  const entered = filled.join("");
  changeGame({ entered, hints: [step, ...game.hints], plan: { entered, steps: later } });
}
