// The puzzle in play: what is written in, and the ways to change that.
import type { Puzzle } from "../../bindings/js/src/types.js";
import type { Track } from "./history.js";
import { engine, parse } from "./library.js";
import { numberIn } from "./numbers.js";
import { type Game, openTrack, record, state } from "./state.js";

const UNPLAYED = { values: {}, expression: "", answer: "", hints: [] };

export function newGame(puzzle: string): Track<Game> {
  return openTrack("game", puzzle, { puzzle, ...UNPLAYED });
}

export function currentGame(): Track<Game> {
  return newGame(state.playing);
}

/** Goes on with this puzzle where it was left, or starts it. */
export function play(text: string): void {
  const read = parse(text);
  state.view = "play";
  state.playing = "puzzle" in read ? read.puzzle : text;
}

export function isBegun({ values, expression, answer, hints }: Game): boolean {
  return [...Object.values(values), expression, answer].some(Boolean) || hints.length > 0;
}

/** A whole number is a cell with a text, and then cells with none. */
export function spanOf({ cells }: Puzzle, cell: number): number {
  let end = cell + 1;
  while (cells[end]?.kind === cells[cell]?.kind && cells[end]?.text === "") end++;
  return end - cell;
}

/** Those that the grid draws for the player to fill. */
export function openCells({ cells }: Puzzle): number[] {
  const isOpen = (kind: string) => !["digit", "constant", "number", "seat"].includes(kind);
  return [...cells.entries()]
    .filter(([, { kind, text }]) => text && isOpen(kind))
    .map(([cell]) => cell);
}

export function isShared({ cells }: Puzzle, cell: number): boolean {
  return (
    cells[cell]?.kind === "letter" || (cells[cell]?.kind === "box" && cells[cell].text !== "*")
  );
}

/** The cell itself, and the others of its letter. */
export function twinsOf(puzzle: Puzzle, cell: number): number[] {
  const { text } = puzzle.cells[cell] ?? {};
  return isShared(puzzle, cell)
    ? openCells(puzzle).filter((other) => puzzle.cells[other]?.text === text)
    : [cell];
}

export function valuesIn(puzzle: Puzzle, fill: string): Game["values"] {
  const written = (cell: number) => fill.slice(cell, cell + spanOf(puzzle, cell));
  const filled = openCells(puzzle).filter((cell) => /^\S+$/.test(written(cell)));
  return Object.fromEntries(filled.map((cell) => [cell, written(cell).replace(/^0+(?=[^.])/, "")]));
}

/** What is written in, as the library takes it. A misfit is a box whose text it cannot hold. */
export function fillOf(puzzle: Puzzle, { values }: Game): { fill: string; misfits: number[] } {
  const fill = puzzle.cells.map(() => " ");
  const misfits: number[] = [];
  for (const cell of openCells(puzzle).filter((open) => values[open])) {
    const [typed = "", span] = [values[cell], spanOf(puzzle, cell)];
    const value = puzzle.cells[cell]?.kind === "box" ? numberIn(typed) : typed;
    const isWhole = span === 1 || /^\d+$/.test(value ?? "") || puzzle.rules.includes("any-number");
    if (value && value.length <= span && isWhole)
      fill.splice(cell, span, ...value.padStart(span, "0"));
    else misfits.push(cell);
  }
  return { fill: fill.join(""), misfits };
}

export function changeGame(change: Partial<Game>, typedField?: string): void {
  record(currentGame(), { ...currentGame().now, ...change }, typedField);
}

export function startAgain(): void {
  changeGame(UNPLAYED);
}

export function enter(cell: number, value: string): void {
  const puzzle = engine.parse(state.playing);
  const entered = Object.fromEntries(twinsOf(puzzle, cell).map((twin) => [twin, value]));
  const isTypedOn = puzzle.cells[cell]?.kind === "box";
  changeGame(
    { values: { ...currentGame().now.values, ...entered } },
    isTypedOn ? `box ${cell}` : "",
  );
}
