// The browser's storage. Each tab has its own state, and a new tab starts from the last that was saved.
import type { Fields, Saved, Track } from "./state.js";

const STORAGE_KEY = "digitpuzzle-1";
const MOST_GAMES = 20;
const MOST_FROM_OTHER_TABS = 5;

/** While the shared storage holds this, no other tab has written to it. */
let lastSeen: string | null = null;

/** Storage 1 kept the request inside the sheet, where a count of 0 meant that none was wanted. */
function upgraded(saved: Partial<Saved>): Partial<Saved> {
  const { request } = (saved.sheet?.now ?? {}) as { request?: Fields };
  if (saved.printRequest || !request) return saved;
  return { ...saved, printRequest: { ...request, count: Number(request.count) ? (request.count as string) : "12", seed: "" } };
}

export function load(): Partial<Saved> | undefined {
  try {
    const own = sessionStorage.getItem(STORAGE_KEY);
    const text = own ?? (lastSeen = localStorage.getItem(STORAGE_KEY));
    return text ? upgraded(JSON.parse(text) as Partial<Saved>) : undefined;
  } catch {
    return undefined;
  }
}

/** Those of the values that this tab has never had, without repeats. */
function unknownTo<Value>({ past, now, future }: Track<Value>, values: Value[], keyOf: (value: Value) => string): Value[] {
  const known = new Set(["", ...[...past, now, ...future].map(keyOf)]);
  return values.filter((value) => !known.has(keyOf(value)) && known.add(keyOf(value))).slice(0, MOST_FROM_OTHER_TABS);
}

function takeOver(state: Saved, { games = [], draft, sheet, otherDrafts = [], otherSheets = [] }: Partial<Saved>): void {
  const latestFirst = [...state.games, ...games].sort((one, other) => (other.changedAt ?? 0) - (one.changedAt ?? 0));
  state.games = latestFirst.filter((game) => latestFirst.find(({ puzzle }) => puzzle === game.puzzle) === game);
  state.otherDrafts = unknownTo(state.draft, [...(draft?.past.length ? [draft.now] : []), ...otherDrafts, ...state.otherDrafts], ({ text }) => text);
  state.otherSheets = unknownTo(state.sheet, [...(sheet ? [sheet.now] : []), ...otherSheets, ...state.otherSheets], ({ items }) => items.map(({ puzzle }) => puzzle).join());
}

export function save(state: Saved): void {
  try {
    const shared = localStorage.getItem(STORAGE_KEY);
    if (shared && shared !== lastSeen) takeOver(state, JSON.parse((lastSeen = shared)) as Partial<Saved>);
    state.games = state.games.filter(({ puzzle, entered, hints }, index) => puzzle === state.playing || (index < MOST_GAMES && (entered.trim() || hints.length)));
    const text = JSON.stringify(state);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, text);
    lastSeen = text;
  } catch {
    // Storage is full or forbidden. The address still holds the puzzle or the sheet.
  }
}
