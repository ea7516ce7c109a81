// Changes a puzzle in the user's own text, and as little else as can be. Each way of doing it is
// tried in turn, and counts only if the library reads it back as the puzzle that was meant.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { engine, parse } from "./library.js";

const FULL_WIDTH_OFFSET = "！".charCodeAt(0) - "!".charCodeAt(0);
const LAST_BRACES = /\s*[{｛][^{}｛｝]*[}｝](?![^]*[{｛])/;

function firstReadingAs(line: string, texts: string[]): string | undefined {
  return texts.find((text) => {
    const read = parse(text);
    return "puzzle" in read && read.puzzle === line;
  });
}

function charactersOf(text: string): string[][] {
  return text.split("\n").map((line) => [...line]);
}

function fullWidth(character: string): string {
  return String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_OFFSET);
}

/** By cell. */
function typedCharacters(text: string, { cells }: Puzzle): string[] {
  const lines = charactersOf(text);
  return cells.map(({ line, column }) => lines[line - 1]?.[column - 1] ?? "");
}

/** Writes the fill over the cells' own characters. */
export function overwritten(
  text: string,
  puzzle: Puzzle,
  fill: string,
  glyphFor: (value: string) => string,
): string {
  const lines = charactersOf(text);
  for (const [cell, { line, column }] of puzzle.cells.entries()) {
    const value = fill[cell] ?? " ";
    if (value !== " ") lines[line - 1]?.splice(column - 1, 1, glyphFor(value));
  }
  return lines.map((line) => line.join("")).join("\n");
}

/** The drawing in place of the puzzle's lines: with what stands below them, and without. */
function replaced(text: string, puzzle: Puzzle, drawing: string): string[] {
  const lines = text.split("\n");
  const above = lines.slice(0, puzzle.line - 1);
  const below = lines.slice(Math.max(...puzzle.cells.map(({ line }) => line)));
  return [[...above, drawing, ...below].join("\n"), [...above, drawing].join("\n")];
}

/** The text with these cells changed, or nothing if no text reads as that puzzle. */
export function withFill(text: string, puzzle: Puzzle, fill: string): string | undefined {
  const typed = typedCharacters(text, puzzle);
  const ownBlank = typed[puzzle.cells.findIndex(({ kind }) => kind === "blank")];
  const isWide = typed.some((character) => /[０-９Ａ-Ｚ]/.test(character));
  const glyph = (value: string) => (isWide ? fullWidth(value) : value);
  const blanks = [ownBlank ?? glyph("*"), "□"];
  return firstReadingAs(engine.draw(text, { fill }), [
    ...blanks.map((blank) =>
      overwritten(text, puzzle, fill, (value) => (value === "*" ? blank : glyph(value))),
    ),
    ...replaced(text, puzzle, engine.draw(text, { style: "typed", fill })),
  ]);
}

function overwrittenSquares(
  text: string,
  { cells }: Puzzle,
  values: Record<number, string>,
): string {
  const lines = charactersOf(text);
  const changes = [...cells.entries()]
    .filter(([cell]) => cell in values)
    .sort(([, one], [, other]) => other.column - one.column);
  for (const [cell, { line, column }] of changes) {
    const characters = lines[line - 1] ?? [];
    const [old = ""] = /^(-?\d+|_+|\[ ?\]|\S)/.exec(characters.slice(column - 1).join("")) ?? [];
    characters.splice(column - 1, old.length, values[cell] ?? "");
  }
  return lines.map((line) => line.join("")).join("\n");
}

/** Likewise for a figure, whose squares take whole numbers. The values are by cell. */
export function withSquares(
  text: string,
  puzzle: Puzzle,
  values: Record<number, string>,
): string | undefined {
  const meant = parse(overwrittenSquares(puzzle.puzzle, engine.parse(puzzle.puzzle), values));
  if (!("puzzle" in meant)) return undefined;
  const drawn = replaced(text, puzzle, engine.draw(meant.puzzle, { style: "typed" }));
  return (
    firstReadingAs(meant.puzzle, [overwrittenSquares(text, puzzle, values), ...drawn]) ??
    meant.puzzle
  );
}

/** The text with a canonical line in place of its puzzle. */
function asLine(text: string, puzzle: Puzzle, line: string): string {
  return firstReadingAs(line, replaced(text, puzzle, line)) ?? line;
}

/** The text with the letter hints of this line, which differs from its puzzle in those alone. */
export function withHints(text: string, puzzle: Puzzle, line: string): string {
  const [old = [], wanted = []] = [puzzle.puzzle, line].map((one) =>
    one.replace(/ \{.*/, "").split("; "),
  );
  const added = wanted.filter((part) => !old.includes(part));
  const kept = old
    .filter((part) => !wanted.includes(part))
    .reduce(
      (rest, hint) =>
        rest.replace(new RegExp(`[;,]?\\s*${hint.replace(" = ", " *= *")}(?!\\d)`, "i"), ""),
      text,
    );
  const last = puzzle.cells.reduce((one, other) =>
    other.line > one.line || (other.line === one.line && other.column > one.column) ? other : one,
  );
  const inserted = (column: number, gap: string) =>
    charactersOf(kept)
      .map((characters, index) =>
        (index + 1 === last.line
          ? [
              ...characters.slice(0, column),
              ...added.map((part) => gap + part),
              ...characters.slice(column),
            ]
          : characters
        ).join(""),
      )
      .join("\n");
  const isOneLine = puzzle.cells.every((cell) => cell.line === last.line);
  return (
    firstReadingAs(line, [
      ...(isOneLine ? [inserted(last.column, "; ")] : []),
      inserted(Infinity, "\n"),
      [kept.trimEnd(), ...added].join("\n"),
    ]) ?? asLine(text, puzzle, line)
  );
}

/** It need not read as a puzzle. */
export function withRule(text: string, rule: string): string {
  if (/\s[{｛][^{}｛｝]*[}｝]\s*$/.test(text))
    return text.replace(LAST_BRACES, (braces) => braces.replace(/.$/, `, ${rule}$&`));
  return `${text.trimEnd()}${/[\n#]/.test(text.trim()) ? "\n" : " "}{${rule}}`;
}

export function withoutRules({ puzzle, rules }: Puzzle): string {
  return puzzle.slice(0, puzzle.length - rules.length).trimEnd();
}

/** The text with other rules in its braces. `meant` is the puzzle with those. */
export function withRules(text: string, puzzle: Puzzle, meant: Puzzle): string {
  const bare = (puzzle.rules ? text.replace(LAST_BRACES, "") : text).trimEnd();
  const isOneLine = puzzle.cells.every(({ line }) => line === puzzle.line);
  const joined = (isOneLine ? [" ", "\n"] : ["\n"]).map((gap) =>
    (bare + gap + meant.rules).trimEnd(),
  );
  return firstReadingAs(meant.puzzle, joined) ?? asLine(text, puzzle, meant.puzzle);
}
