// The Set view: write a puzzle, and see at once whether it is good.
import type { Check, Puzzle, Verdict } from "../../bindings/js/src/types.js";
import classics from "../../examples/classics.txt";
import { drawClause } from "./clause.js";
import {
  create,
  element,
  inWords,
  setChildren,
  setEnabled,
  setStatus,
  setText,
  setValue,
  showHistory,
  showProblem,
  watchHistory,
} from "./dom.js";
import { withFill, withSquares } from "./edits.js";
import { play } from "./game.js";
import { Grid, showGrid } from "./grid.js";
import { drawRepairs, improve, improver } from "./improve.js";
import { engine, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { drawOthers, figureIn, shortName } from "./others.js";
import { drawReadings } from "./readings.js";
import { showRules, startRules } from "./rules.js";
import { Runner } from "./runner.js";
import { addToSheet, replaceOnSheet } from "./sheet.js";
import {
  type Draft,
  announce,
  notices,
  record,
  state,
  trackFor,
  tracksOf,
  update,
} from "./state.js";
import { type Phrase, type Word, say, sentence } from "./words.js";

const VERDICTS = {
  unique: "oneSolution",
  none: "noSolution",
  many: "manySolutions",
  unknown: "verdictUnknown",
} as const;
const [LEAST_ROWS, MOST_ROWS] = [3, 24];
/** A line this long is a problem in words, or in signs, and no row of columns. */
const WRAPPED_LINE = /^(?!\||.*(?: {2}|\t)).{26}|[^\0-\u2fff]{12}/m;

const source = element<HTMLTextAreaElement>("source");
const [checker, solver] = [new Runner("check"), new Runner("fills")];
const grid = new Grid(element("set-grid"), {
  editable: ":not(.fixed, .sign, .whole), .figure > :first-child .whole",
  meaning: (key) => /^[0-9A-Z]$/.exec(key)?.[0],
  onType: changeCell,
});

export function setLine(): string {
  const puzzle = parse(state.draft.now.text);
  return "puzzle" in puzzle ? puzzle.puzzle : "";
}

/** Another puzzle takes the place of this one, which Undo brings back. */
export function replaceDraft(text: string): void {
  record(state.draft, { text, locks: [], was: {} });
  state.editing = "";
}

function changeCell(cell: number, value: string): boolean {
  const { text, locks } = state.draft.now;
  const puzzle = parse(text);
  if (!("puzzle" in puzzle)) return false;
  const isFigure = figureIn(puzzle.puzzle);
  const isLeadingZero =
    !isFigure &&
    value === "0" &&
    !puzzle.cells[cell]?.point &&
    puzzle.numbers.some(({ first, length }) => first === cell && length > 1);
  const changed = isFigure
    ? /^(-?\d+|\p{L})?$/u.test(value) &&
      withSquares(text, puzzle, { [cell]: value.toUpperCase() || "*" })
    : !isLeadingZero && withFill(text, puzzle, " ".repeat(cell) + (value || "*"));
  if (!changed) announce({ remark: [isLeadingZero ? "noLeadingZero" : "cannotWriteThere"] });
  else if (changed !== text) update(() => record(state.draft, { text: changed, locks, was: {} }));
  return Boolean(changed);
}

function numbersIn(text: string): string[] | undefined {
  const read = parse(text);
  return "cells" in read
    ? read.numbers.map(({ first, length }) =>
        read.cells
          .slice(first, first + length)
          .map((cell) => cell.text)
          .join(""),
      )
    : undefined;
}

/** Locks go by position, so they last while it is the same puzzle, give or take a number. */
function retype(text: string): void {
  const { locks, lastRead = state.draft.now.text } = state.draft.now;
  const [before = [], after] = [numbersIn(lastRead), numbersIn(text)];
  const isSame =
    !after ||
    (before.length === after.length &&
      before.filter((number, index) => number !== after[index]).length <= 1);
  const remark: Phrase | undefined =
    locks.length && !isSame
      ? ["locksCleared"]
      : state.draft.now.remark?.[0] === "locksCleared"
        ? ["locksCleared"]
        : undefined;
  record(
    state.draft,
    {
      text,
      locks: isSame ? locks : [],
      was: {},
      remark,
      ...(!after && locks.length && { lastRead }),
    },
    "source",
  );
}

function drawSolutions(text: string, { solutions = [], loose = [] }: Partial<Check>): void {
  const holder = element<HTMLDetailsElement>("set-solutions");
  const fills =
    (holder.open &&
      solutions.length > 0 &&
      solver.answerTo({ text, options: { limit: solutions.length } }).value) ||
    [];
  holder.hidden = solutions.length === 0;
  setText(element("set-solutions-name"), say("itsSolutions", solutions.length));
  setChildren(element("set-solutions-grids"), [text, fills], () =>
    fills.map((fill) => {
      const drawn = create("div");
      for (const cell of showGrid(drawn, engine.draw(text, { ...voice(), style: "html", fill })))
        cell.classList.toggle("marked", loose.includes(Number(cell.dataset.cell)));
      return drawn;
    }),
  );
}

function verdictIn(verdict: Verdict, answers?: string[]): Phrase {
  return answers?.length && verdict !== "unknown"
    ? [verdict === "unique" ? "oneAnswer" : "manyAnswers", answers.join(", ")]
    : [VERDICTS[verdict]];
}

function drawGrid({ text, was, locks }: Draft, puzzle: Puzzle, loose: number[]): void {
  const emptied = puzzle.cells
    .map(({ kind }) => (["digit", "blank", "letter", "class"].includes(kind) ? "*" : " "))
    .join("");
  const markup = engine.draw(text, { ...voice(), style: "html", fill: emptied });
  const locked = new Set(
    puzzle.numbers.flatMap(({ first, length }, index) =>
      locks.includes(index + 1) ? Array.from({ length }, (_, place) => first + place) : [],
    ),
  );
  const marked = new Set(Object.keys(was).length ? Object.keys(was).map(Number) : loose);
  grid.show(
    markup,
    puzzle.cells.some(({ kind }) => kind === "letter"),
    (cell) => {
      const { kind = "blank", text: value = "" } = puzzle.cells[cell] ?? {};
      const flags = {
        box: !["digit", "constant", "number"].includes(kind),
        marked: marked.has(cell),
        locked: locked.has(cell),
      };
      return { value: value === "*" ? "" : value, was: was[cell], flags };
    },
  );
}

function drawPuzzle(draft: Draft, puzzle: Puzzle): void {
  const { value, status, problem } = checker.answerTo({ text: puzzle.puzzle, options: voice() });
  if (value)
    setStatus(
      "set-verdict",
      value.verdict === "unique" ? "good" : "bad",
      say(...verdictIn(value.verdict, value.answers)),
    );
  else
    setStatus(
      "set-verdict",
      "plain",
      inWords(problem ?? [status === "cancelled" ? "cancelled" : "checking"]),
    );
  drawGrid(draft, puzzle, value?.loose ?? []);
  drawSolutions(puzzle.puzzle, value ?? {});
  drawReadings(draft.text, puzzle, value?.verdict === "none");
  drawRepairs(draft, puzzle.puzzle);
  element("letter-hints").hidden =
    value?.verdict !== "many" || puzzle.cells.every(({ kind }) => kind !== "letter");
  showRules(puzzle, draft.locks);
  const notes = new Set([puzzle.note, value?.note].flatMap((note) => note?.split("\n") ?? []));
  const rules = engine.draw(draft.text, { ...voice(), style: "rules" });
  setText(
    element("set-remark"),
    [inWords(notices.remark ?? draft.remark), ...[...notes].map(sentence), rules].join(" ").trim(),
  );
}

function drawSource(text: string): void {
  setValue(source, text);
  source.parentElement?.classList.toggle("wraps", WRAPPED_LINE.test(text));
  source.rows = Math.min(Math.max(text.split("\n").length + 1, LEAST_ROWS), MOST_ROWS);
  while (source.scrollHeight > source.clientHeight && source.rows < MOST_ROWS) source.rows++;
}

/** Counted from 1, or 0 if the draft is none of the sheet's. */
function editedNumber(): number {
  return 1 + state.sheet.now.items.findIndex(({ puzzle }) => puzzle === state.editing);
}

function putOnSheet(): void {
  const isReplaced = editedNumber() > 0;
  update(
    () => {
      if (isReplaced) replaceOnSheet(state.editing, setLine());
      else addToSheet([{ puzzle: setLine() }]);
      state.editing = "";
    },
    { remark: [isReplaced ? "replacedOnSheet" : "addedToSheet"] },
  );
}

function drawOtherDrafts(): void {
  const others = tracksOf("draft").filter(
    (track) => track !== state.draft && track.now.text.trim(),
  );
  const nameOf = ({ text }: Draft) => {
    const read = parse(text);
    return "puzzle" in read ? shortName(read.puzzle) : text;
  };
  drawOthers("set", others, nameOf, (draft) =>
    update(() => Object.assign(state, { draft, editing: "" })),
  );
}

let lastDrawn = "";

export function drawSet(): void {
  const draft = state.draft.now;
  const puzzle = parse(draft.text);
  const isRead = "puzzle" in puzzle;
  if (draft.text !== lastDrawn) improver.drop();
  lastDrawn = draft.text;
  drawSource(draft.text);
  source.ariaInvalid = String(!isRead);
  const hasClause = drawClause(draft.text, isRead ? undefined : puzzle);
  showProblem("set-problem", isRead || hasClause ? undefined : puzzle);
  setText(
    element("set-add"),
    say(editedNumber() ? "replaceOnSheet" : "addToSheet", editedNumber()),
  );
  drawOtherDrafts();
  setEnabled(["repair", "minimize", "set-play", "set-add", "set-share", "rules"], isRead);
  showHistory("set", state.draft);
  showShared("set-link");
  element("set-puzzle").hidden = !isRead;
  if (isRead) return drawPuzzle(draft, puzzle);
  checker.drop();
  drawSolutions("", {});
  setStatus(
    "set-verdict",
    hasClause ? "bad" : "plain",
    hasClause ? inWords(puzzle) : say("notAPuzzle"),
  );
}

export function openSet({ text }: Link): void {
  if (!text || text === setLine()) return;
  state.draft = trackFor("draft", { text, locks: [], was: {} }, (old) => old.text === text);
  state.editing = "";
}

function addClassics(): void {
  for (const [, author = "", name, text] of classics.matchAll(/^# (.*): (.*)\n(.*)$/gm)) {
    const option = element("classics").appendChild(new Option("", text));
    Object.assign(option.dataset, { say: `classic: ${name}` as Word, value: author });
  }
}

export function startSet(): void {
  addClassics();
  startRules();
  watchHistory("set", () => state.draft);
  const starts = element<HTMLSelectElement>("starts");
  starts.onchange = () => {
    update(() => replaceDraft(starts.value));
    starts.value = "";
  };
  source.oninput = () => update(() => retype(source.value));
  source.onscroll = () => element("source-marks").scroll(source.scrollLeft, source.scrollTop);
  element("repair").onclick = () => void improve("repair");
  element("minimize").onclick = () => void improve("minimize");
  element("letter-hints").onclick = () => void improve("hints");
  element("set-play").onclick = () => update(() => play(setLine()));
  element("set-add").onclick = putOnSheet;
  element("set-share").onclick = () => void share({ view: "play", text: setLine() });
}
