// All that the page knows. Every view is drawn from this, and each change is saved.
import type { List, Problem, Step } from "../../bindings/js/src/types.js";
import { type Direction, type Track, addStep, newTrack, takeStep } from "./history.js";
import { type Entry, loadAll, save, watchOtherTabs } from "./storage.js";
import type { Phrase } from "./words.js";

export const VIEWS = ["set", "play", "print"] as const;
export type View = (typeof VIEWS)[number];

/** Options by name, as a form holds them. An empty one is left to the library. */
export type Fields = Record<string, string>;

export interface Draft {
  text: string;
  /** The numbers that Repair leaves alone, counted from 1. */
  locks: number[];
  /** The last text that could be read, while this one cannot. The locks are on its numbers. */
  lastRead?: string;
  /** By cell: what Repair or Minimize found there. */
  was: Record<number, string>;
  remark?: Phrase;
  /** What Repair started from, whose other repairs are offered. */
  unrepaired?: Draft;
}

/** It is step `index` of the explanation of the grid `from`, so it can be worded again. */
export interface Hint extends Step {
  from?: string;
  index?: number;
  lang?: string;
}

export interface Game {
  puzzle: string;
  /** By cell, as they were typed. */
  values: Record<number, string>;
  /** Under `brackets`, the player writes this in place of the values. */
  expression: string;
  answer: string;
  /** The latest first. */
  hints: Hint[];
}

export interface Item {
  puzzle: string;
  heading?: string;
  /** The two comments that `generate` writes: what was asked for, and that a new sheet starts here. */
  request?: string;
  opening?: string;
}

/** A document. The request form only says what its buttons will add to it, or put in its place. */
export interface Sheet {
  items: Item[];
  look: Fields;
}

interface Documents {
  draft: Draft;
  sheet: Sheet;
  game: Game;
}

/** What is said about the last action, until the next. */
interface Notices {
  link?: Phrase;
  remark?: Phrase | Problem;
  rules?: Problem;
  find?: Phrase;
  request?: Phrase | Problem;
  notes?: string[];
  shared?: { url: string; isCopied: boolean };
}

const FIRST_DRAFT: Draft = { text: "6*3 x *7 [4**1, *5**] = 3***1", locks: [], was: {} };
const TYPING_PAUSE_MS = 1000;
const TAB_KEY = "digitpuzzle-tab";

/** Each is a record of its own. */
const settings = {
  /** Empty until the user chooses one. */
  lang: "",
  playRequest: {} as Fields,
  printRequest: { count: "12" } as Fields,
  /** Puzzles that are being typed for the sheet. */
  typed: "",
  /** The two forms that find puzzles, and what the last search found. */
  compose: {
    words: "Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Sun, Moon, Star, Space",
    terms: "2-3",
  } as Fields,
  discover: { kind: "long-divide", digits: "5,2", sort: "clues", value: "1" } as Fields,
  found: undefined as (List & { isOld?: boolean }) | undefined,
};
export type Settings = typeof settings;
export const SETTINGS = Object.keys(settings) as (keyof Settings)[];

const tracks = new Map<string, Track<unknown>>();

/** Beside the settings, it has what this tab has open. */
export const state = {
  ...settings,
  view: "set" as View,
  /** The text of the puzzle in play, or nothing. */
  playing: "",
  draft: openTrack("draft", "first", FIRST_DRAFT),
  sheet: openTrack("sheet", "first", { items: [], look: {} }),
  /** The puzzle of the sheet that the draft was taken from. */
  editing: "",
};
export let notices: Notices = {};
export let hasFailedToSave = false;

/** By key: what the action in hand has changed. */
const changed = new Map<string, unknown>();
/** The records other than tracks, as they were last saved. */
const stored = new Map<string, unknown>(Object.entries(settings));
let draw = (): void => {};
let lastTyping = { field: "", at: 0 };

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

/** A new one is not saved until it changes. */
export function openTrack<Kind extends keyof Documents>(
  kind: Kind,
  name: string,
  value: Documents[Kind],
): Track<Documents[Kind]> {
  const key = `${kind}:${name}`;
  if (!tracks.has(key)) tracks.set(key, newTrack(key, value));
  return tracks.get(key) as Track<Documents[Kind]>;
}

/** Those that were ever saved, the latest first. */
export function tracksOf<Kind extends keyof Documents>(kind: Kind): Track<Documents[Kind]>[] {
  const found = [...tracks.values()].filter(
    ({ key, changedAt }) => changedAt && key.startsWith(`${kind}:`),
  );
  return found.sort((one, other) => other.changedAt - one.changedAt) as Track<Documents[Kind]>[];
}

/** A link or a file never takes the place of earlier work. `isIt` may find it among that work. */
export function trackFor<Kind extends "draft" | "sheet">(
  kind: Kind,
  value: Documents[Kind],
  isIt: (old: Documents[Kind]) => boolean,
): Track<Documents[Kind]> {
  return tracksOf(kind).find(({ now }) => isIt(now)) ?? touch(openTrack(kind, freshSeed(), value));
}

export function touch<Value>(track: Track<Value>): Track<Value> {
  track.changedAt = Date.now();
  changed.set(track.key, track);
  return track;
}

function takeRecords(records: Entry[]): void {
  for (const [key, value] of records) {
    if (key.includes(":"))
      tracks.set(key, Object.assign(tracks.get(key) ?? {}, value as Track<unknown>));
    else if (key !== "tab") stored.set(key, value);
    if (key in settings) Object.assign(state, { [key]: value });
  }
}

function tabAsText(): string {
  const { view, playing, editing, draft, sheet } = state;
  return JSON.stringify({ view, playing, editing, draft: draft.key, sheet: sheet.key });
}

/** A browser may forbid it, and then a reload goes by the address. */
function withOwnStorage(use: (storage: Storage) => string | null | void): string | null | void {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** A new tab opens what the last one had open. Returns whether anything was stored. */
export async function loadState(): Promise<boolean> {
  const records = await loadAll();
  takeRecords(records);
  const tab = withOwnStorage((own) => own.getItem(TAB_KEY)) ?? new Map(records).get("tab");
  if (typeof tab === "string") {
    const { draft = "", sheet = "", ...place } = JSON.parse(tab) as Fields;
    Object.assign(state, place, {
      draft: tracks.get(draft) ?? state.draft,
      sheet: tracks.get(sheet) ?? state.sheet,
    });
  }
  watchOtherTabs((changes) => {
    takeRecords(changes);
    draw();
  });
  return records.length > 0;
}

/** Whether the record has another value than this, which is then saved with the next change. */
export function remember(key: string, value: unknown): boolean {
  const isNew = stored.get(key) !== value;
  if (isNew) changed.set(key, value);
  stored.set(key, value);
  return isNew;
}

async function saveChanges(): Promise<void> {
  for (const name of SETTINGS) remember(name, state[name]);
  remember("tab", tabAsText());
  withOwnStorage((own) => own.setItem(TAB_KEY, tabAsText()));
  const changes = structuredClone([...changed]);
  changed.clear();
  if (changes.length && (await save(changes)) === hasFailedToSave) {
    hasFailedToSave = !hasFailedToSave;
    draw();
  }
}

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
  queueMicrotask(() => void saveChanges()); // so that a burst of changes is one write
  draw();
}

export function announce(said: Notices): void {
  update(() => {}, said);
}

/** A step that can be undone. Unbroken typing in one field is one step. */
export function record<Value>(track: Track<Value>, value: Value, typedField = ""): void {
  const field = typedField && track.key + typedField;
  if (field && field === lastTyping.field && performance.now() - lastTyping.at < TYPING_PAUSE_MS)
    takeStep(track, "past");
  lastTyping = { field, at: performance.now() };
  addStep(touch(track), value);
}

export function travel<Value>(track: Track<Value>, to: Direction): void {
  lastTyping.field = "";
  update(() => takeStep(touch(track), to));
}
