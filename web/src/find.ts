// The part of the Set view that finds puzzles: sums of words, and puzzles with few clues.
import type { NewPuzzle } from "../../bindings/js/src/types.js";
import type { Ask } from "./jobs.js";
import {
  action,
  create,
  element,
  setEnabled,
  setRows,
  setText,
  showFields,
  showProblem,
  watchFields,
} from "./dom.js";
import { play } from "./game.js";
import { optionsFrom } from "./request.js";
import { Runner } from "./runner.js";
import { replaceDraft } from "./set.js";
import { addToSheet } from "./sheet.js";
import { announce, notices, state, update } from "./state.js";
import { type Word, say, sentence } from "./words.js";

const MOST_FOUND = 200;

const finder = new Runner("find");

async function find({ words, options }: Ask<"find">): Promise<void> {
  element(words === undefined ? "discover" : "compose").append(element("find-problem"));
  const search = finder.run({ words, options: { ...options, count: MOST_FOUND } });
  announce({});
  element("found").scrollIntoView({ block: "nearest" });
  const { value = { complete: false, puzzles: [] }, status, problem } = await search;
  if (status !== "replaced") update(() => (state.found = problem ? undefined : value));
}

function open(puzzle: string): void {
  replaceDraft(puzzle);
  element("set-verdict").scrollIntoView({ block: "nearest" });
}

function row({ puzzle, level }: NewPuzzle, isOnSheet: boolean): HTMLElement {
  const act = (word: Word, change: () => void) => action(say(word), () => update(change));
  const add = Object.assign(
    act(isOnSheet ? "onSheet" : "addToSheet", () => addToSheet([{ puzzle }])),
    { disabled: isOnSheet },
  );
  return create(
    "li",
    create("code", puzzle),
    create(
      "div",
      level ? say("levelOf", level) : "",
      act("open", () => open(puzzle)),
      act("playIt", () => play(puzzle)),
      add,
    ),
  );
}

export function drawFind(): void {
  const { status, value, problem } = finder.outcome;
  const found = status === "running" ? (value ?? { complete: false, puzzles: [] }) : state.found;
  const puzzles = found?.puzzles ?? [];
  showFields("compose", state.compose);
  showFields("discover", state.discover);
  showProblem("find-problem", notices.find ?? problem);
  element("found").hidden = !found;
  setText(
    element("found-heading"),
    say(status !== "running" && state.found?.isOld ? "foundEarlier" : "foundHeading"),
  );
  const ending =
    status === "running"
      ? "foundSoFar"
      : !found?.complete
        ? "foundSome"
        : puzzles.length === MOST_FOUND
          ? "foundFirst"
          : "foundAll";
  setText(
    element("found-status"),
    [say(ending, puzzles.length), ...(found?.note?.split("\n").map(sentence) ?? [])].join(" "),
  );
  const onSheet = new Set(state.sheet.now.items.map(({ puzzle }) => puzzle));
  const rows = puzzles.map((one) => [one, onSheet.has(one.puzzle)] as const);
  setRows(element("found-list"), rows, ([one, isOnSheet]) => row(one, isOnSheet));
  setEnabled(
    ["add-found"],
    rows.some(([, isOnSheet]) => !isOnSheet),
  );
}

export function startFind(): void {
  for (const form of ["compose", "discover"] as const)
    watchFields(form, "input", (name, value) =>
      update(() => {
        state[form] = { ...state[form], [name]: value };
        if (state.found) state.found = { ...state.found, isOld: true };
      }),
    );
  element("find-sums").onclick = () => {
    const { words = "", ...fields } = state.compose;
    void find({ words, options: optionsFrom(fields) });
  };
  element("find-sparse").onclick = () => {
    const { sort = "", value = "", ...fields } = state.discover;
    element("discover").append(element("find-problem"));
    if (value.trim() && fields.digits?.trim())
      void find({ options: optionsFrom({ ...fields, [sort]: value }) });
    else announce({ find: ["fillBothFields"] });
  };
  element("add-found").onclick = () =>
    update(() =>
      addToSheet(
        state.found?.puzzles.filter(({ puzzle }) =>
          state.sheet.now.items.every((item) => item.puzzle !== puzzle),
        ) ?? [],
      ),
    );
}
