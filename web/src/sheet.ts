// What a worksheet holds, and the ways to change that. Each can be undone.
import { orError } from "../../bindings/js/src/engine.js";
import type { Problem, Puzzle } from "../../bindings/js/src/types.js";
import { upgradedLines } from "./earlier.js";
import { engine, voice } from "./library.js";
import { type Link, type Place, fragmentFor, readFragment } from "./links.js";
import { optionsFrom, requestOf } from "./request.js";
import { Runner } from "./runner.js";
import { type Item, type Sheet, announce, freshSeed, notices, record, redraw, state, update } from "./state.js";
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

export function sheetPlace(): Required<Place> {
  const { items, look } = state.sheet.now;
  const text = items.map(({ heading, puzzle }) => (heading?.trim() ? `## ${heading}\n` : "") + puzzle).join("\n");
  return { view: "print", text, look: items.length ? { ...look, lang: look.lang || language() } : look };
}

function itemsOf(puzzles: { puzzle: string; heading?: string | null }[]): Item[] {
  return puzzles.map(({ puzzle, heading }) => ({ puzzle, heading: heading ?? undefined }));
}

export function addToSheet(puzzles: { puzzle: string; heading?: string | null }[]): void {
  changeSheet({ items: [...state.sheet.now.items, ...itemsOf(puzzles)] });
}

/** The numbers of the lines that the reader took for titles or remarks. A question has no cells to tell it by. */
function linesOfWords(text: string, puzzles: Puzzle[]): number[] {
  const used = new Set(puzzles.flatMap(({ cells, puzzle }) => cells.flatMap(({ line }) => (puzzle.includes("find ") ? [line - 1, line, line + 1] : [line]))));
  return text.split("\n").flatMap((line, index) => (/\p{L}{2}/u.test(line) && !/^\s*[#{\\]/.test(line) && !used.has(index + 1) ? [index + 1] : []));
}

/** The puzzles that can be read, what is wrong with the first that cannot, and what was passed over. */
export function readPuzzles(text: string): { puzzles: Puzzle[]; problem?: Problem; notes: string[] } {
  const read = [orError(() => engine.read(text, voice()))].flat();
  const puzzles = read.filter((one) => "puzzle" in one);
  const problem = read.find((one) => "message" in one);
  const leftOut = problem ? [] : linesOfWords(text, puzzles);
  const notes = [...new Set(puzzles.flatMap(({ note }) => note?.split("\n") ?? []))];
  return { puzzles, problem, notes: leftOut.length ? [say("linesLeftOut", leftOut.length, leftOut.join(", ")), ...notes] : notes };
}

export function openSheet({ text, look = {}, fault }: Link): void {
  const old = sheetPlace().text;
  if (old && old !== text) notices.notes = [say("linkReplacedSheet")];
  // The last line of a link that was cut off may read as another puzzle.
  changeSheet({ items: itemsOf(readPuzzles(fault ? text.replace(/.*$/, "") : text).puzzles), look });
}

export function sheetFile(): string {
  const { text, look } = sheetPlace();
  return `${FILE_MARK}${fragmentFor({ view: "print", text: "", look })}\n${text}\n`;
}

export function openFile(text: string): void {
  const [first = ""] = text.split(/\r?\n/, 1);
  const wasSaved = first.startsWith(FILE_MARK);
  const { look = {} } = wasSaved ? readFragment(first.slice(FILE_MARK.length)) : {};
  const { puzzles, problem, notes } = readPuzzles(wasSaved ? upgradedLines(text) : text);
  update(() => puzzles.length && changeSheet({ items: itemsOf(puzzles), look }), { remark: problem ?? (puzzles.length ? undefined : ["sheetUnchanged"]), notes });
}

/** A request that fails leaves the sheet as it is. */
export async function makePuzzles(how: "add" | "replace"): Promise<void> {
  const fields = requestOf("printRequest");
  const count = Number(fields.count);
  if (!Number.isInteger(count) || count < 1 || count > MOST_NEW) return announce({ request: ["badCount", MOST_NEW] });
  const request = { ...fields, seed: fields.seed || freshSeed() };
  const making = maker.run(optionsFrom(request));
  redraw();
  const { value, problem, status } = await making;
  if (status !== "done") return;
  if (!value?.complete) return announce({ request: problem ?? ["noPuzzleInTime"] });
  const old = how === "add" ? state.sheet.now.items : [];
  const fresh = value.puzzles.map(({ puzzle }, index) => ({ puzzle, origin: { request, index } })).filter(({ puzzle }) => old.every((item) => item.puzzle !== puzzle));
  update(() => changeSheet({ items: [...old, ...fresh] }), { notes: value.note?.split("\n") });
}

/** Exchanges the puzzles at two places, or else the headings. */
export function swap(what: "puzzles" | "headings", one: number, other: number): void {
  const { items } = state.sheet.now;
  changeSheet({ items: items.map((item, index) => {
    const swapped = items[index === one ? other : index === other ? one : index] as Item;
    return what === "puzzles" ? { ...swapped, heading: item.heading } : { ...item, heading: swapped.heading };
  }) });
}

export function setHeading(at: number, heading?: string): void {
  changeSheet({ items: state.sheet.now.items.map((item, index) => (index === at ? { ...item, heading } : item)) }, heading ? `heading ${at}` : "");
}

/** Its heading is handed to the next. */
export function removeItem(at: number): void {
  const { items } = state.sheet.now;
  changeSheet({ items: items.map((item, index) => (index === at + 1 ? { ...item, heading: item.heading ?? items[at]?.heading } : item)).filter((_, index) => index !== at) });
}

/** Puts another puzzle like it in the place of each of these. */
export async function redrawItems(wanted: Item[], isVersion = false): Promise<void> {
  const before = state.sheet.now.items;
  const drawing = redrawer.run({ items: wanted, taken: before.map(({ puzzle }) => puzzle) });
  redraw();
  const { value = [], status, problem } = await drawing;
  if (status !== "done" || before !== state.sheet.now.items) return;
  const items = before.map((item) => ({ ...item, puzzle: value[wanted.indexOf(item)] ?? item.puzzle }));
  const stayed = wanted.filter((_, index) => !value[index]).map((item) => before.indexOf(item) + 1);
  if (stayed.length === wanted.length) return announce({ remark: problem ?? ["noOtherLikeIt"] });
  const { look } = state.sheet.now;
  const notes = [...(isVersion ? [say("madeOtherVersion")] : []), ...(stayed.length ? [say("someStayed", stayed.join(", "))] : [])];
  update(() => changeSheet({ items, look: isVersion ? { ...look, title: say("versionTitle", look.title?.replace(say("versionTitle", ""), "") ?? "").trim() } : look }), { notes });
}
