// A value with its Undo and Redo. A step holds only the piece of the value's JSON that it changes.

/** `text` takes the place of `length` characters from `at` on. */
interface Patch {
  at: number;
  length: number;
  text: string;
}

/** One record of the storage. Its value is never changed in place. */
export interface Track<Value> {
  key: string;
  changedAt: number;
  now: Value;
  past: Patch[];
  future: Patch[];
}

export type Direction = "past" | "future";

const MOST_UNDOS = 100;

export function newTrack<Value>(key: string, now: Value): Track<Value> {
  return { key, changedAt: 0, now, past: [], future: [] };
}

function patchBetween(from: unknown, to: unknown): Patch {
  const [old, wanted] = [JSON.stringify(from), JSON.stringify(to)];
  const shorter = Math.min(old.length, wanted.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === wanted[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === wanted.at(-1 - end)) end++;
  return {
    at: start,
    length: old.length - start - end,
    text: wanted.slice(start, wanted.length - end),
  };
}

export function addStep<Value>(track: Track<Value>, value: Value): void {
  track.past = [...track.past, patchBetween(value, track.now)].slice(-MOST_UNDOS);
  track.now = value;
  track.future = [];
}

/** Undoes a step from the past, or redoes one from the future. */
export function takeStep<Value>(track: Track<Value>, to: Direction): void {
  const patch = track[to].pop();
  if (!patch) return;
  const text = JSON.stringify(track.now);
  const value = JSON.parse(
    text.slice(0, patch.at) + patch.text + text.slice(patch.at + patch.length),
  ) as Value;
  track[to === "past" ? "future" : "past"].push(patchBetween(value, track.now));
  track.now = value;
}
