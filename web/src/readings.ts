// Other ways to read the text of the Set view, as buttons.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { action, element, setChildren } from "./dom.js";
import { overwritten, withRule } from "./edits.js";
import { parse } from "./library.js";
import { Runner } from "./runner.js";
import { record, state, update } from "./state.js";
import { type Phrase, type Word, say } from "./words.js";

const RULES: Record<string, Word> = {
  fractions: "fractions",
  brackets: "brackets",
  join: "join",
  "lone-zero": "loneZero",
  "equal-letters": "equalLetters",
  whole: "whole",
  "any-number": "anyNumber",
  "leading-zeros": "leadingZeros",
};

interface Reading {
  label: Phrase;
  text: string;
}

const finder = new Runner("firstSolvable", true);

/** Where the reader had to choose, and has said so. */
function doubtsAbout(text: string, puzzle: Puzzle): Reading[] {
  const hasX = puzzle.cells
    .filter(({ kind }) => kind === "letter")
    .every((cell) => cell.text === "X");
  const blanked = overwritten(
    text,
    puzzle,
    puzzle.cells.map((cell) => (hasX && cell.text === "X" ? "*" : " ")).join(""),
    (blank) => blank,
  );
  return [{ label: ["theseAreBlanks", "X"], text: blanked }];
}

function mendsFor(text: string, puzzle: Puzzle): Reading[] {
  const inner = new Set(
    puzzle.numbers.flatMap(({ first, length }) =>
      Array.from({ length: Math.max(length - 2, 0) }, (_, place) => first + place + 1),
    ),
  );
  const gaps = puzzle.cells
    .map(({ kind }, cell) => (kind === "blank" && inner.has(cell) ? "@" : " "))
    .join("");
  return [
    { label: ["theseAreSigns"], text: overwritten(text, puzzle, gaps, (gap) => gap) },
    ...Object.entries(RULES).map(([rule, word]): Reading => ({
      label: [word],
      text: withRule(text, rule),
    })),
  ];
}

/** For a puzzle with no solution, the nearest reading that has one is offered too. */
export function drawReadings(text: string, puzzle: Puzzle, hasNoSolution: boolean): void {
  const isOther = (reading: Reading) => {
    const read = reading.text === text ? puzzle : parse(reading.text);
    return "puzzle" in read && read.puzzle !== puzzle.puzzle;
  };
  const mends = hasNoSolution ? mendsFor(text, puzzle).filter(isOther) : [];
  const solvable = mends.length
    ? mends[finder.answerTo(mends.map((mend) => mend.text)).value ?? -1]
    : undefined;
  const doubts = puzzle.note ? doubtsAbout(text, puzzle).filter(isOther) : [];
  const readings = [
    ...doubts,
    ...(solvable && doubts.every((doubt) => doubt.text !== solvable.text) ? [solvable] : []),
  ];
  setChildren(element("readings"), readings, () =>
    readings.map((reading) =>
      action(say(...reading.label), () =>
        update(() => record(state.draft, { text: reading.text, locks: [], was: {} })),
      ),
    ),
  );
}
