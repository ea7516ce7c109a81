// All that the page knows. Every view is drawn from this, and it is saved after each change.
import type { List, Problem, Step } from "../../bindings/js/src/types.js";
import { load, save } from "./storage.js";
import type { Phrase } from "./words.js";

export const VIEWS = ["set", "play", "print"] as const;
export type View = (typeof VIEWS)[number];

/** Options by name, as a form holds them. An empty one is left to the library. */
export type Fields = Record<string, string>;

/** A value with a history. The values are never changed in place. */
export interface Track<Value> { now: Value; past: Value[]; future: Value[] }

export interface Draft {
  text: string;
  /** The numbers that Repair leaves alone, counted from 1. */
  locks: number[];
  /** By cell: what Repair or Minimize found there. */
  was: Record<number, string>;
  remark?: Phrase;
  /** What Repair started from, whose other repairs are offered. */
  unrepaired?: Draft;
}

/** It is step `index` of the explanation of the grid `from`, so it can be worded again. */
export interface Hint extends Step { from?: string; index?: number; lang?: string }

export interface Game {
  puzzle: string;
  /** Fills: what is written in now, and what was when it was last checked. */
  entered: string;
  checked: string;
  /** The latest first. */
  hints: Hint[];
  /** The next hints, which hold while the grid is as it was. */
  plan?: { entered: string; steps: Hint[] };
  /** For Undo. */
  earlier?: Pick<Game, "entered" | "hints">[];
  answer?: string;
  /** When it last changed, in any tab. */
  changedAt?: number;
}

export interface Item {
  puzzle: string;
  heading?: string;
  /** The request that made it, and its place in that plan. */
  origin?: { request: Fields; index: number };
}

/** A document. The request form only says what its buttons will add to it, or put in its place. */
export interface Sheet { items: Item[]; look: Fields }

export interface Saved {
  /** Of the storage. The first two had no number. */
  version?: number;
  /** Empty until the user chooses one. */
  lang: string;
  view: View;
  draft: Track<Draft>;
  sheet: Track<Sheet>;
  /** The text of the puzzle in play, or nothing. */
  playing: string;
  playRequest: Fields;
  printRequest: Fields;
  /** The latest first. */
  games: Game[];
  /** Puzzles that are being typed for the sheet. */
  typed: string;
  /** The two forms that find puzzles, and what the last search found. */
  compose: Fields;
  discover: Fields;
  found?: List & { isOld?: boolean };
  /** What other tabs had saved, and this one would have overwritten. */
  otherDrafts: Draft[];
  otherSheets: Sheet[];
}

/** What is said about the last action, until the next. */
interface Notices { link?: Phrase; remark?: Phrase | Problem; rules?: Problem; request?: Phrase | Problem; notes?: string[]; shared?: { url: string; isCopied: boolean } }

const MOST_UNDOS = 100;
const TYPING_PAUSE_MS = 1000;

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

function track<Value>(now: Value): Track<Value> {
  return { now, past: [], future: [] };
}

const loaded = load();
export const wasRestored = loaded !== undefined;
export const state: Saved = {
  lang: "",
  view: "set",
  draft: track({ text: "6*3 x *7 [4**1, *5**] = 3***1", locks: [], was: {} }),
  sheet: track({ items: [], look: {} }),
  playing: "",
  playRequest: {},
  printRequest: { count: "12" },
  otherDrafts: [],
  otherSheets: [],
  games: [],
  typed: "",
  compose: { words: "Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Sun, Moon, Star, Space", terms: "2-3" },
  discover: { kind: "long-divide", digits: "5,2", sort: "clues", value: "1" },
  ...loaded,
};
export let notices: Notices = {};

let draw = (): void => {};
let lastTyping = { field: "", at: 0 };

export function drawWith(drawPage: () => void): void {
  draw = drawPage;
}

/** For news that is not part of the state, such as a job's progress. */
export function redraw(): void {
  draw();
}

/** The one way to change the state. The last action's notices give way to these. */
export function update(change: () => void, said: Notices = {}): void {
  notices = said;
  change();
  save(state);
  draw();
}

export function announce(said: Notices): void {
  update(() => {}, said);
}

/** A step that can be undone. Unbroken typing in one field is one step. */
export function record<Value>(history: Track<Value>, value: Value, typedField = ""): void {
  const goesOn = typedField && typedField === lastTyping.field && performance.now() - lastTyping.at < TYPING_PAUSE_MS;
  lastTyping = { field: typedField, at: performance.now() };
  if (!goesOn) history.past = [...history.past, history.now].slice(-MOST_UNDOS);
  history.now = value;
  history.future = [];
}

/** Undoes a step from the past, or redoes one from the future. */
export function travel<Value>(history: Track<Value>, to: "past" | "future"): void {
  update(() => {
    const value = history[to].pop();
    if (value === undefined) return;
    history[to === "past" ? "future" : "past"].push(history.now);
    history.now = value;
    lastTyping.field = "";
  });
}
