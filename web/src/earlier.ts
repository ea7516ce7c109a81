// What pages before version 2.0 stored. There a lone blank or shape was one digit, and now it is a box.
import { withRule } from "./edits.js";
import { parse } from "./library.js";
import type { Saved } from "./state.js";

const STORAGE_VERSION = 3;
const BOX_RULE = /whole|any-number/;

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

export function upgradeStorage(state: Saved): void {
  if (state.version === STORAGE_VERSION) return;
  const upgraded = JSON.parse(JSON.stringify(state), function (this: object, key, value: unknown) {
    const isPuzzle = key === "puzzle" || key === "playing" || (key === "text" && "locks" in this);
    return isPuzzle && typeof value === "string" ? withDigits(value) : value;
  }) as Saved;
  Object.assign(state, upgraded, { version: STORAGE_VERSION });
}
