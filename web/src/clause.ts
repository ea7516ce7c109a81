// A clause of the text that is not understood: it is marked, and a button leaves it out.
import { orError } from "../../bindings/js/src/engine.js";
import type { Problem } from "../../bindings/js/src/types.js";
import { create, element, setChildren } from "./dom.js";
import { engine, voice } from "./library.js";
import { record, state, update } from "./state.js";

/** Up to a stop that is not inside a number. */
const CLAUSE = /^(?:[^\n.,;?!。，；？！]|[.,](?=\d))*[.,;?!。，；？！]?/;

/** The text before the clause, the clause, and the rest. */
function cutAtClause(text: string, { line, column, message }: Problem): string[] | undefined {
  const skipping = orError(() => engine.parse(text, { ...voice(), skipText: true }));
  if (!line || ("message" in skipping && skipping.message === message)) return undefined;
  const lines = text.split("\n");
  const before = [
    ...lines.slice(0, line - 1),
    [...(lines[line - 1] ?? "")].slice(0, column - 1).join(""),
  ].join("\n");
  const [clause = ""] = CLAUSE.exec(text.slice(before.length)) ?? [];
  return clause ? [before, clause, text.slice(before.length + clause.length)] : undefined;
}

/** The marks lie behind the text box, which cannot style its own text. Returns whether there is one. */
export function drawClause(text: string, problem?: Problem): boolean {
  const [before = "", clause, after = ""] = (problem && cutAtClause(text, problem)) ?? [];
  setChildren(element("source-marks"), [before, clause, after], () =>
    clause ? [before, create("mark", clause), after] : [],
  );
  element("leave-out").hidden = !clause;
  element("leave-out").onclick = () =>
    update(() =>
      record(state.draft, { text: before + after.replace(/^ +/, ""), locks: [], was: {} }),
    );
  return Boolean(clause);
}
