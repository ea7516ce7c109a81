// Repair, Minimize and Letter hints, and the choice among the best repairs.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { action, create, element, setChildren, setText } from "./dom.js";
import { withFill, withHints, withSquares } from "./edits.js";
import type { Ask, Reply } from "./jobs.js";
import { engine, voice } from "./library.js";
import { figureIn } from "./others.js";
import { type Outcome, Runner } from "./runner.js";
import { type Draft, announce, record, state, update } from "./state.js";
import { type Phrase, say } from "./words.js";

type Task = Ask<"improve">["task"];

export const improver = new Runner("improve");
const lister = new Runner("allRepairs", true);

function improved(draft: Draft, puzzle: Puzzle, better: string, remark?: Phrase): Draft {
  const { cells } = engine.parse(better);
  if (cells.length !== puzzle.cells.length)
    return { text: withHints(draft.text, puzzle, better), locks: draft.locks, was: {}, remark };
  const was = Object.fromEntries(
    [...puzzle.cells.entries()]
      .filter(([cell, { text }]) => text !== cells[cell]?.text)
      .map(([cell, { text }]) => [cell, text.replace("*", "□")]),
  );
  const fill = cells.map(({ text }, cell) => (cell in was ? text : " ")).join("");
  const squares = Object.fromEntries(
    Object.keys(was).map((cell) => [cell, cells[Number(cell)]?.text ?? ""]),
  );
  const text = figureIn(better)
    ? withSquares(draft.text, puzzle, squares)
    : withFill(draft.text, puzzle, fill);
  return {
    text: text && engine.parse(text).puzzle === better ? text : better,
    locks: draft.locks,
    was,
    remark,
  };
}

function whyUnchanged(task: Task, { value, status }: Outcome<"improve">): Phrase {
  if (!value?.proven)
    return [status === "cancelled" ? "cancelledUnchanged" : "nothingBetterInTime"];
  if (value.better)
    return [
      task !== "minimize"
        ? "alreadyGood"
        : state.draft.now.locks.length
          ? "noUnlockedClueToDrop"
          : "noClueToDrop",
    ];
  return task !== "minimize" ? ["noRepair", value.note?.split("\n").at(-1) ?? ""] : ["repairFirst"];
}

function whatChanged(
  task: Task,
  { proven, cost, lower_bound, hasHints }: Reply<"improve">,
): Phrase {
  if (hasHints)
    return [task === "minimize" ? "droppedHints" : proven ? "hinted" : "hintedSoFar", cost ?? 0];
  const words =
    task === "repair"
      ? (["repaired", "repairedSoFar"] as const)
      : (["minimized", "minimizedSoFar"] as const);
  return [words[proven ? 0 : 1], cost ?? 0, lower_bound ?? 0];
}

export async function improve(task: Task): Promise<void> {
  const draft = state.draft.now;
  const puzzle = engine.parse(draft.text);
  const outcome = await improver.run({
    task,
    text: draft.text,
    options: { ...voice(), lock: draft.locks },
  });
  const { value, problem, status } = outcome;
  if (status === "replaced" || JSON.stringify(draft) !== JSON.stringify(state.draft.now)) return;
  const better = value?.better;
  if (!better || better === puzzle.puzzle)
    return announce({ remark: problem ?? whyUnchanged(task, outcome) });
  const unrepaired =
    task === "repair" && value.proven && !value.hasHints
      ? { text: draft.text, locks: draft.locks, was: {} }
      : undefined;
  update(() =>
    record(state.draft, {
      ...improved(draft, puzzle, better, whatChanged(task, value)),
      unrepaired,
    }),
  );
}

export function drawRepairs({ unrepaired, remark }: Draft, current: string): void {
  if (!unrepaired) lister.drop();
  const { repairs = [], complete } =
    (unrepaired &&
      lister.answerTo({ text: unrepaired.text, options: { lock: unrepaired.locks } }).value) ??
    {};
  element("repairs").hidden = repairs.length < 2;
  setText(element("repairs-name"), say(complete ? "allRepairs" : "someRepairs", repairs.length));
  setChildren(element("repairs-list"), [unrepaired, repairs, current], () =>
    (unrepaired ? repairs : []).map((repair) => {
      const from = unrepaired as Draft;
      const choose = action(repair, () =>
        update(() =>
          record(state.draft, {
            ...improved(from, engine.parse(from.text), repair, remark),
            unrepaired,
          }),
        ),
      );
      return create("li", Object.assign(choose, { ariaCurrent: String(repair === current) }));
    }),
  );
}
