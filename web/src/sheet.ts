// What a worksheet holds, and the ways to change that. Each can be undone.
import { orError } from "../../bindings/js/src/engine.js";
import type { Problem, Puzzle } from "../../bindings/js/src/types.js";
import { upgradedLines } from "./earlier.js";
import { itemsOf, linesOf } from "./items.js";
import { engine, voice } from "./library.js";
import { type Link, type Place, fragmentFor, readFragment } from "./links.js";
import { optionsFrom, requestOf } from "./request.js";
import { Runner } from "./runner.js";
import {
  type Fields,
  type Item,
  type Sheet,
  announce,
  freshSeed,
  record,
  redraw,
  state,
  trackFor,
  update,
} from "./state.js";
import { language, say } from "./words.js";

const MOST_NEW = 300;
/** A saved sheet is a file of puzzles, whose first line is a comment with its look. */
const FILE_MARK = "# digitpuzzle ";

export const maker = new Runner("generate");
export const redrawer = new Runner("alike");

export function changeSheet(change: Partial<Sheet>, typedField?: string): void {
  const { items, look } = state.sheet.now;
  record(state.sheet, { items, look, ...change }, typedField);
}

export function sheetPlace({ items, look }: Sheet): Required<Place> {
  return {
    view: "print",
    text: linesOf(items),
    look: items.length ? { ...look, lang: look.lang || language() } : look,
  };
}

export function addToSheet(puzzles: Parameters<typeof itemsOf>[0]): void {
  changeSheet({ items: [...state.sheet.now.items, ...itemsOf(puzzles)] });
}

export function replaceOnSheet(old: string, puzzle: string): void {
  const { items } = state.sheet.now;
  const at = items.findIndex((item) => item.puzzle === old);
  changeSheet({ items: items.map((item, index) => (index === at ? { ...item, puzzle } : item)) });
}

/** The sheet that was open stays, among the others. */
function openAsSheet(puzzles: Puzzle[], look: Fields): void {
  const sheet = {
    items: itemsOf(puzzles),
    look: { ...look, lang: look.lang === language() ? "" : (look.lang ?? "") },
  };
  const fieldsOf = (one: Sheet) => fragmentFor(sheetPlace(one)).split("&").sort().join();
  state.sheet = trackFor("sheet", sheet, (old) => fieldsOf(old) === fieldsOf(sheet));
}

/** The numbers of the lines that the reader took for titles or remarks. A question has no cells to tell it by. */
function linesOfWords(text: string, puzzles: Puzzle[]): number[] {
  const used = new Set(
    puzzles.flatMap(({ cells, puzzle }) =>
      cells.flatMap(({ line }) => (puzzle.includes("find ") ? [line - 1, line, line + 1] : [line])),
    ),
  );
  return text
    .split("\n")
    .flatMap((line, index) =>
      /\p{L}{2}/u.test(line) && !/^\s*[#{\\]/.test(line) && !used.has(index + 1) ? [index + 1] : [],
    );
}

/** The puzzles that can be read, what is wrong with the first that cannot, and what was passed over. */
export function readPuzzles(text: string): {
  puzzles: Puzzle[];
  problem?: Problem;
  notes: string[];
} {
  const read = [orError(() => engine.read(text, voice()))].flat();
  const puzzles = read.filter((one) => "puzzle" in one);
  const problem = read.find((one) => "message" in one);
  const leftOut = problem ? [] : linesOfWords(text, puzzles);
  const notes = [...new Set(puzzles.flatMap(({ note }) => note?.split("\n") ?? []))];
  return {
    puzzles,
    problem,
    notes: leftOut.length
      ? [say("linesLeftOut", leftOut.length, leftOut.join(", ")), ...notes]
      : notes,
  };
}

export function openSheet({ text, look = {}, fault }: Link): void {
  // The last line of a link that was cut off may read as another puzzle.
  openAsSheet(readPuzzles(fault ? text.replace(/.*$/, "") : text).puzzles, look);
}

export function sheetFile(): string {
  const { text, look } = sheetPlace(state.sheet.now);
  return `${FILE_MARK}${fragmentFor({ view: "print", text: "", look })}\n${text}\n`;
}

function decoded(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function openFile(bytes: ArrayBuffer): void {
  const text = decoded(bytes);
  if (text === undefined) return announce({ remark: ["notUtf8"] });
  const [first = ""] = text.split(/\r?\n/, 1);
  const wasSaved = first.startsWith(`${FILE_MARK}#`);
  const { look = {} } = wasSaved ? readFragment(first.slice(FILE_MARK.length)) : {};
  const { puzzles, problem, notes } = readPuzzles(wasSaved ? upgradedLines(text) : text);
  update(() => puzzles.length && openAsSheet(puzzles, look), {
    remark: problem ?? (puzzles.length ? undefined : ["sheetUnchanged"]),
    notes,
  });
}

/** A request that fails leaves the sheet as it is. */
export async function makePuzzles(how: "add" | "replace"): Promise<void> {
  const fields = requestOf("printRequest");
  const count = Number(fields.count);
  if (!Number.isInteger(count) || count < 1 || count > MOST_NEW)
    return announce({ request: ["badCount", MOST_NEW] });
  const request = {
    ...fields,
    seed: fields.seed || freshSeed(),
    ...(how === "add" && { sheets: "" }),
  };
  const taken = how === "add" ? state.sheet.now.items.map(({ puzzle }) => puzzle) : [];
  const making = maker.run({ options: optionsFrom(request), taken });
  redraw();
  const { value, problem, status } = await making;
  if (status !== "done") return;
  if (!value?.complete) return announce({ request: problem ?? ["noPuzzleInTime"] });
  const { items, look } = state.sheet.now;
  const notes = [
    ...(value.note?.split("\n") ?? []),
    ...(value.puzzles.length < count ? [say("onlySoManyNew", value.puzzles.length)] : []),
  ];
  // A language that came with a link, and the mark of a version, belong to the puzzles that go.
  const change =
    how === "add"
      ? { items: [...items, ...value.puzzles] }
      : { items: value.puzzles, look: { ...look, lang: "", version: "" } };
  update(() => changeSheet(change), { notes });
}

/** Exchanges the puzzles at two places, or else the headings. */
export function swap(what: "puzzles" | "headings", one: number, other: number): void {
  const { items } = state.sheet.now;
  changeSheet({
    items: items.map((item, index) => {
      const swapped = items[index === one ? other : index === other ? one : index] as Item;
      return what === "puzzles"
        ? { ...swapped, heading: item.heading, opening: item.opening }
        : { ...item, heading: swapped.heading };
    }),
  });
}

export function setHeading(at: number, heading?: string): void {
  changeSheet(
    {
      items: state.sheet.now.items.map((item, index) =>
        index === at ? { ...item, heading } : item,
      ),
    },
    heading ? `heading ${at}` : "",
  );
}

/** Its heading, and the start of a sheet, are handed to the next. */
export function removeItem(at: number): void {
  const { items } = state.sheet.now;
  changeSheet({
    items: items
      .map((item, index) =>
        index === at + 1
          ? {
              ...item,
              heading: item.heading ?? items[at]?.heading,
              opening: item.opening ?? items[at]?.opening,
            }
          : item,
      )
      .filter((_, index) => index !== at),
  });
}

/** Puts another puzzle like it in the place of each of these. */
export async function redrawItems(wanted: Item[], isVersion = false): Promise<void> {
  const before = state.sheet.now.items;
  const drawing = redrawer.run({ items: wanted, taken: before.map(({ puzzle }) => puzzle) });
  redraw();
  const { value = [], status, problem } = await drawing;
  if (status !== "done" || linesOf(before) !== linesOf(state.sheet.now.items)) return;
  const items = before.map((item) => ({
    ...item,
    puzzle: value[wanted.indexOf(item)] ?? item.puzzle,
  }));
  const stayed = wanted.filter((_, index) => !value[index]).map((item) => before.indexOf(item) + 1);
  if (stayed.length === wanted.length) return announce({ remark: problem ?? ["noOtherLikeIt"] });
  const { look } = state.sheet.now;
  const notes = [
    ...(isVersion ? [say("madeOtherVersion")] : []),
    ...(stayed.length ? [say("someStayed", stayed.join(", "))] : []),
  ];
  update(() => changeSheet({ items, look: isVersion ? { ...look, version: "B" } : look }), {
    notes,
  });
}
