// What callers pass as text. Not all of them are watched by a type checker.
import type { Puzzles, Texts } from "./types.js";

export function checkedText(text: unknown): string {
  if (typeof text === "string") return text;
  const advice =
    text && typeof text === "object" && "puzzle" in text ? "; its text is in .puzzle" : "";
  throw new TypeError(`expected a string, not ${typeof text}${advice}`);
}

export function textOfWords(words: Texts): string {
  return typeof words === "object" && Symbol.iterator in words
    ? Array.from(words, checkedText).join("\n")
    : checkedText(words);
}

/** A result stands for its puzzle, and a repair or a minimum for the one that it made. */
export function textOfPuzzles(puzzles: Puzzles): string {
  if (typeof puzzles !== "object") return checkedText(puzzles);
  if (Symbol.iterator in puzzles) return Array.from(puzzles, textOfPuzzles).join("\n\n");
  if ("puzzles" in puzzles) return textOfPuzzles(puzzles.puzzles);
  return (
    (puzzles.comment ? `${puzzles.comment}\n` : "") +
    checkedText(puzzles.repaired ?? puzzles.minimized ?? puzzles.puzzle)
  );
}
