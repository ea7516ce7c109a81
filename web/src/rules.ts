// The controls for a puzzle's rules, which live in its text, and for the numbers that Repair leaves.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { create, element, setChildren, showFields, showProblem, watchFields } from "./dom.js";
import { withRules, withoutRules } from "./edits.js";
import { parse } from "./library.js";
import { figureIn } from "./others.js";
import { type Fields, announce, notices, record, state, update } from "./state.js";

/** Each rule has a field of its own name, but the classes share one. */
function fieldsOf({ rules }: Puzzle): Fields {
  const fields: Fields = {};
  for (const rule of rules.slice(1, -1).split(", ").filter(Boolean)) {
    const [name = "", value = "on"] = rule.split("=");
    if (/^[a-z-]+$/.test(name)) fields[name] = value;
    else fields.classes = fields.classes ? `${fields.classes}, ${rule}` : rule;
  }
  return fields;
}

function changeRule(name: string, value: string): void {
  const draft = state.draft.now;
  const puzzle = parse(draft.text);
  if (!("puzzle" in puzzle)) return;
  const rules = Object.entries({ ...fieldsOf(puzzle), [name]: value.trim() })
    .filter(([, set]) => set)
    .map(([rule, set]) => (rule === "classes" ? set : set === "on" ? rule : `${rule}=${set}`));
  const meant = parse(withoutRules(puzzle) + (rules.length ? ` {${rules.join(", ")}}` : ""));
  if ("puzzle" in meant)
    update(() =>
      record(state.draft, {
        text: withRules(draft.text, puzzle, meant),
        locks: draft.locks,
        was: {},
      }),
    );
  else announce({ rules: meant });
}

function changeLock(name: string, value: string): void {
  const draft = state.draft.now;
  const locks = [
    ...draft.locks.filter((number) => number !== Number(name)),
    ...(value ? [Number(name)] : []),
  ];
  update(() => record(state.draft, { ...draft, locks }));
}

export function showRules(puzzle: Puzzle, locks: number[]): void {
  showFields("rules", fieldsOf(puzzle));
  element("rules").classList.toggle("of-figure", Boolean(figureIn(puzzle.puzzle)));
  showProblem("rules-problem", notices.rules);
  if (!element<HTMLDetailsElement>("rules-and-locks").open) return;
  const numbers = puzzle.numbers.map(({ first, length }) =>
    puzzle.cells
      .slice(first, first + length)
      .map(({ text, point }) => text.replace("*", "□") + (point ? "." : ""))
      .join(""),
  );
  setChildren(element("locks"), numbers, () =>
    numbers.map((number, index) =>
      Object.assign(
        create(
          "label",
          Object.assign(create("input"), { type: "checkbox", name: String(index + 1) }),
          number,
        ),
        { className: "tick" },
      ),
    ),
  );
  showFields("locks", Object.fromEntries(locks.map((number) => [number, "on"])));
}

export function startRules(): void {
  watchFields("rules", "change", changeRule);
  watchFields("locks", "change", changeLock);
}
