// What pages before version 2.0 stored. They kept everything in one text, and there a lone blank or
// shape was one digit, where now it is a box.
import { withRule } from "./edits.js";
import { newGame, valuesIn } from "./game.js";
import { type Track, addStep, takeStep } from "./history.js";
import { parse } from "./library.js";
import {
  type Draft,
  type Fields,
  type Hint,
  type Item,
  SETTINGS,
  type Settings,
  type Sheet,
  type View,
  remember,
  state,
  touch,
  trackFor,
} from "./state.js";

const STORAGE_KEY = "digitpuzzle-1";
const BOX_RULE = /whole|any-number/;

interface History<Value> {
  now: Value;
  past: Value[];
  future: Value[];
}
interface OldGrid {
  entered: string;
  hints: Hint[];
}
interface OldGame extends OldGrid {
  puzzle: string;
  answer?: string;
  earlier?: OldGrid[];
}
/** Storage 1 kept the request inside the sheet, where a count of 0 meant that none was wanted. */
interface OldSheet {
  items: (Item & { origin?: { request: Fields } })[];
  look: Fields;
  request?: Fields;
}
interface OldState extends Settings {
  view: View;
  playing: string;
  draft: History<Draft>;
  sheet: History<OldSheet>;
  games: OldGame[];
  otherDrafts?: Draft[];
  otherSheets?: OldSheet[];
}

/** A canonical line of today names its boxes' rule, so it is left as it is. */
function withDigits(text: string): string {
  const read = parse(text);
  const gainsBoxes = "puzzle" in read && BOX_RULE.test(read.rules) && !BOX_RULE.test(text);
  return gainsBoxes ? withRule(text, "from=0-9") : text;
}

/** For a link or a saved sheet, which has a puzzle or a heading on each line. */
export function upgradedLines(text: string): string {
  return text.split(/\r?\n/).map(withDigits).join("\n");
}

function upgradedSheet({ items, look }: OldSheet): Sheet {
  const requestOf = (fields: Fields) =>
    Object.entries(fields)
      .map(([name, value]) => (value ? ` --${name}=${value}` : ""))
      .join("")
      .replace(" --kind=", " ")
      .replace("=on", "");
  return {
    items: items.map(({ puzzle, heading, origin }) => ({
      puzzle,
      heading,
      request: origin && `# digitpuzzle generate${requestOf(origin.request)}`,
    })),
    look,
  };
}

/** A track that has been used since is left as it is. */
function replay<Value>(track: Track<Value>, values: Value[], undone = 0): Track<Value> {
  if (track.past.length || track.future.length) return track;
  for (const [index, value] of values.entries())
    if (index) addStep(track, value);
    else track.now = value;
  for (let step = 0; step < undone; step++) takeStep(track, "past");
  return touch(track);
}

function takeHistory<Kind extends "draft" | "sheet", Old>(
  kind: Kind,
  { past, now, future }: History<Old>,
  upgraded: (old: Old) => (typeof state)[Kind]["now"],
) {
  const value = upgraded(now) as never;
  const track = trackFor(kind, value, (other) => JSON.stringify(other) === JSON.stringify(value));
  return replay<unknown>(
    track,
    [...past, now, ...[...future].reverse()].map(upgraded),
    future.length,
  ) as (typeof state)[Kind];
}

function takeGame({ puzzle, earlier = [], answer = "", ...last }: OldGame): void {
  const read = parse(puzzle);
  if (!("puzzle" in read)) return;
  const track = newGame(read.puzzle);
  const grids = [...earlier, last].map(({ entered, hints }) => ({
    ...track.now,
    values: valuesIn(read, entered),
    answer,
    hints,
  }));
  replay(track, grids);
}

function takeState(old: OldState): void {
  const alone = <Value>(now: Value) => ({ now, past: [], future: [] });
  for (const draft of old.otherDrafts ?? []) takeHistory("draft", alone(draft), (same) => same);
  for (const sheet of old.otherSheets ?? []) takeHistory("sheet", alone(sheet), upgradedSheet);
  for (const game of old.games.reverse()) takeGame(game);
  const { request } = old.sheet.now;
  if (request)
    old.printRequest ??= {
      ...request,
      count: Number(request.count) ? (request.count as string) : "12",
      seed: "",
    };
  for (const name of [...SETTINGS, "view", "playing"] as const)
    Object.assign(state, { [name]: old[name] ?? state[name] });
  state.draft = takeHistory("draft", old.draft, (same) => same);
  state.sheet = takeHistory("sheet", old.sheet, upgradedSheet);
}

/** The old text stays for the old page, and is taken in again if that page changes it. */
export function takeEarlierStorage(): boolean {
  let wasTaken = false;
  for (const name of ["localStorage", "sessionStorage"] as const) {
    try {
      const text = window[name].getItem(STORAGE_KEY);
      if (!text || !remember(name, text)) continue;
      takeState(
        JSON.parse(text, function (this: object, key, value: unknown) {
          const isPuzzle =
            key === "puzzle" || key === "playing" || (key === "text" && "locks" in this);
          return isPuzzle && typeof value === "string" ? withDigits(value) : value;
        }) as OldState,
      );
      wasTaken = true;
    } catch {
      // The storage is forbidden, or the text is not ours. Either way it is left alone.
    }
  }
  return wasTaken;
}
