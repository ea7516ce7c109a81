// What a worksheet holds, and the ways to change that. Each can be undone.
import type { Problem, Puzzle } from "../../bindings/js/src/types.js";
import { engine, orError, voice } from "./library.js";
import type { Link } from "./links.js";
import { optionsFrom } from "./request.js";
import { Runner } from "./runner.js";
import { type Fields, type Item, type Sheet, announce, freshSeed, record, state, update } from "./state.js";

const MOST_REDRAWS = 8;

export const maker = new Runner("generate");
const redrawer = new Runner("generate");

export function changeSheet(change: Partial<Sheet>, typedField?: string): void {
  record(state.sheet, { ...state.sheet.now, ...change }, typedField);
}

export function sheetText(): string {
  return state.sheet.now.items.map(({ heading, puzzle }) => (heading ? `## ${heading}\n` : "") + puzzle).join("\n");
}

/** Asks for no puzzles besides those that are kept. */
export function onlyKept(items: Item[]): Partial<Sheet> {
  const request = { ...state.sheet.now.request, count: "0" };
  return { items, request, answered: request };
}

export function addToSheet(puzzles: { puzzle: string; heading?: string | null }[]): void {
  const { items, answered } = state.sheet.now;
  const added = puzzles.map(({ puzzle, heading }) => ({ puzzle, heading: heading ?? undefined, isKept: true }));
  changeSheet(answered ? { items: [...items, ...added] } : onlyKept(added));
}

/** The puzzles that can be read, and what is wrong with the first that cannot. */
export function readPuzzles(text: string): { puzzles: Puzzle[]; problem?: Problem } {
  const read = [orError(() => engine.read(text, voice()))].flat();
  return { puzzles: read.filter((one) => "puzzle" in one), problem: read.find((one) => "message" in one) };
}

export function openSheet({ text, look = {}, fault }: Link): void {
  if (!text && !fault) return;
  // The last line of a link that was cut off may read as another puzzle.
  const { puzzles } = readPuzzles(fault ? text.replace(/.*$/, "") : text);
  changeSheet({ ...onlyKept(puzzles.map(({ puzzle, heading }) => ({ puzzle, heading: heading ?? undefined, isKept: true }))), look });
}

function isAnswered({ request, answered }: Sheet): boolean {
  return JSON.stringify(request) === JSON.stringify(answered);
}

/** Makes the puzzles that the request asks for. That is part of the step that changed the request. */
export function answerRequest(): void {
  const sheet = state.sheet.now;
  if (isAnswered(sheet)) return maker.drop();
  const { request } = sheet;
  const made = Number(request.count) ? maker.answerTo(optionsFrom(request)).value : { complete: true, puzzles: [] };
  if (!made?.complete) return;
  const fresh = made.puzzles.map(({ puzzle }, index) => ({ puzzle, isKept: false, origin: { request, index } }))
    .filter(({ puzzle }) => !sheet.items.some((item) => item.isKept && item.puzzle === puzzle));
  update(() => (state.sheet.now = { ...sheet, items: withFresh(sheet.items, fresh), answered: request }));
}

/** The heading of a puzzle that goes is handed to the next. */
function without(items: Item[], goes: (index: number) => boolean): Item[] {
  let heading: string | undefined;
  return items.flatMap((item, index) => {
    const opened = item.heading ?? heading;
    heading = goes(index) ? opened : undefined;
    return goes(index) ? [] : [{ ...item, heading: opened }];
  });
}

/** New puzzles take the places of those that are not kept, and any more follow the last of them. */
function withFresh(items: Item[], fresh: Item[]): Item[] {
  const places = [...items.keys()].filter((index) => !items[index]?.isKept);
  const filled: Item[] = items.map((item, index) => ({ ...(fresh[places.indexOf(index)] ?? item), heading: item.heading }));
  filled.splice((places.at(-1) ?? items.length) + 1, 0, ...fresh.slice(places.length));
  return without(filled, (index) => places.indexOf(index) >= fresh.length);
}

/** A heading stays where it is, while the puzzles below it change. */
export function moveItem(from: number, to: number): void {
  const { items } = state.sheet.now;
  const swapped = (index: number) => items[index === from ? to : index === to ? from : index] as Item;
  changeSheet({ items: items.map(({ heading }, index) => ({ ...swapped(index), heading })) });
}

export function removeItem(at: number): void {
  changeSheet({ items: without(state.sheet.now.items, (index) => index === at) });
}

/** Another seed has the same plan. A puzzle that came from none keeps its layout. */
function requestLike({ puzzle, origin }: Item): { request: Fields; index: number } {
  if (origin) return origin;
  const fill = engine.parse(puzzle).cells.map(({ kind }) => (kind === "digit" ? "*" : " ")).join("");
  return { request: { like: engine.draw(puzzle, { fill }) }, index: 0 };
}

export async function redrawItem(item: Item): Promise<void> {
  const { request, index } = requestLike(item);
  for (let tries = 0; tries < MOST_REDRAWS; tries++) {
    const { value, problem, status } = await redrawer.run(optionsFrom({ ...request, seed: freshSeed() }));
    const { items } = state.sheet.now;
    const puzzle = value?.puzzles[index]?.puzzle;
    if (status !== "done" || !items.includes(item)) return;
    if (!puzzle) return announce({ remark: problem ?? ["noPuzzleInTime"] });
    if (items.every((other) => other.puzzle !== puzzle))
      return update(() => changeSheet({ items: items.map((other) => (other === item ? { ...item, puzzle } : other)) }));
  }
  announce({ remark: ["noOtherLikeIt"] });
}
