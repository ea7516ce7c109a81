// What a worker can do for the page.
import { type Engine, collect, orError } from "../../bindings/js/src/engine.js";
import {
  type Check,
  type Explanation,
  type List,
  type Options,
  PuzzleError,
  type Solutions,
  type Verdict,
} from "../../bindings/js/src/types.js";
import { drawAlike } from "./alike.js";
import { itemsOf } from "./items.js";
import type { Item } from "./state.js";

/** A worker can only be stopped by ending it. So a repair reports after each of these runs. */
const REPAIR_SECONDS = [0.25, 2, 8];
/** About half a second. It is counted in steps, so that a slow device offers the same choices. */
const TRIAL_BUDGET = 2e7;

const MOST_REPAIRS = 20;

interface Question {
  text: string;
  options: Options;
}

/** `joined` has a join in each empty circle. */
interface Entry {
  text: string;
  entered: string;
  spans: [number, number][];
  joined?: string;
}

interface Improvement {
  better: string | null;
  cost: number | null;
  proven: boolean;
  hasHints: boolean;
  lower_bound?: number | null;
  note?: string;
}

function works(engine: Engine, options: Options): boolean {
  const trial = orError(() =>
    collect(engine.generate({ ...options, count: 1, seed: 0, budget: TRIAL_BUDGET })),
  );
  return !(trial instanceof PuzzleError) && trial.complete;
}

/** A question with one answer is good, however many solutions there are. */
function verdictOf({ solutions, complete, answer_verdict }: Solutions | Check): Verdict {
  return (
    answer_verdict ??
    (solutions.length > 1 ? "many" : !complete ? "unknown" : solutions.length ? "unique" : "none")
  );
}

function isGood(engine: Engine, text: string): boolean {
  return verdictOf(engine.solve(text, { limit: 2 })) === "unique";
}

/** The line without those of its letter hints that it can do without. */
function withoutNeedlessHints(engine: Engine, line: string): { better: string; cost: number } {
  let [better, cost] = [line, 0];
  for (const hint of line.match(/; \p{L} = \d+(?=;| \{|$)/gu) ?? [])
    if (isGood(engine, better.replace(hint, "")))
      [better, cost] = [better.replace(hint, ""), cost + 1];
  return { better, cost };
}

export const jobs = {
  *check(engine: Engine, { text, options }: Question) {
    const checked = engine.check(text, options);
    yield checked.answers ? { ...checked, verdict: verdictOf(checked) } : checked;
  },

  *fills(engine: Engine, { text, options }: Question) {
    yield engine.fills(text, options);
  },

  /** The index of the first text that has a solution, or -1. */
  *firstSolvable(engine: Engine, texts: string[]) {
    yield texts.findIndex((text) => engine.fills(text, { limit: 1, budget: TRIAL_BUDGET }).length);
  },

  *allRepairs(engine: Engine, { text, options }: Question) {
    yield engine.repair(text, { ...options, all: true, limit: MOST_REPAIRS });
  },

  *improve(
    engine: Engine,
    { text, options, task }: Question & { task: "repair" | "minimize" | "hints" },
  ): Generator<Improvement> {
    const line = engine.parse(text).puzzle;
    const fewer = task === "minimize" ? withoutNeedlessHints(engine, line) : undefined;
    if (fewer?.cost) {
      yield { ...fewer, proven: true, hasHints: true };
      return;
    }
    let least = Infinity;
    for (const timeLimit of REPAIR_SECONDS) {
      const plain =
        task === "hints"
          ? engine.repair(text, { ...options, lock: [], hints: true, timeLimit })
          : engine[task](text, { ...options, timeLimit });
      // Where no change of a cell will do, the values of some letters may.
      const mayHint = task === "repair" && "repaired" in plain && plain.proven && !plain.repaired;
      const hinted = mayHint
        ? engine.repair(text, { ...options, lock: [], hints: true })
        : undefined;
      const result = hinted?.repaired ? hinted : plain;
      const [better, cost] =
        "repaired" in result ? [result.repaired, result.changes] : [result.minimized, result.clues];
      if ((cost ?? Infinity) <= least)
        yield { ...result, better, cost, hasHints: task === "hints" || result === hinted };
      least = Math.min(least, cost ?? Infinity);
      if (plain.proven) return;
    }
  },

  *rate(
    engine: Engine,
    { text, options }: Question,
  ): Generator<{ verdict: Verdict; answers?: string[]; level?: number | null; steps?: number }> {
    const solved = engine.solve(text, { ...options, limit: 2 });
    const rating = { verdict: verdictOf(solved), answers: solved.answers };
    yield rating;
    if (rating.verdict !== "unique") return;
    const { level, steps } = engine.explain(text, options);
    yield { ...rating, level, steps: steps.length };
  },

  /** The entered cells that no solution shares with the right ones before them. A box spans several. */
  *judge(engine: Engine, { text, entered, spans, joined }: Entry) {
    let isSure = true;
    // For a largest or smallest, only a solution that reaches it will do.
    const best = /find (larg|small)est/.test(text)
      ? engine.solve(text, { limit: 1 }).answers?.join()
      : undefined;
    const fits = (fill: string): boolean => {
      const { count, complete, answers } = engine.solve(text, { entered: fill, limit: 1 });
      isSure &&= complete || count > 0;
      return count > 0 && (!best || answers?.join() === best);
    };
    const wrong: number[] = [];
    let right = " ".repeat(entered.length);
    for (const [cell, span] of fits(entered) ? [] : spans) {
      const tried =
        right.slice(0, cell) + entered.slice(cell, cell + span) + right.slice(cell + span);
      if (tried === right || !isSure || fits(tried)) right = tried;
      else wrong.push(cell);
    }
    yield { wrong, isSure, isJoined: joined !== undefined && fits(joined) };
  },

  *hints(
    engine: Engine,
    { text, options }: Question,
  ): Generator<Pick<Explanation, "steps" | "answers"> & { example?: string }> {
    const { steps, answers } = engine.explain(text, options);
    yield { steps, answers, example: engine.fills(text, { ...options, limit: 1 })[0] };
  },

  *explain(engine: Engine, questions: Question[]) {
    yield questions.map(({ text, options }) => engine.explain(text, options).steps);
  },

  *alike(engine: Engine, { items, taken }: { items: Item[]; taken: string[] }) {
    yield drawAlike(engine, items, new Set(taken));
  },

  /** A puzzle that is taken gives way to another like it, or else is left out. */
  *generate(engine: Engine, { options, taken = [] }: { options: Options; taken?: string[] }) {
    const list = collect(engine.generate(options));
    const items = itemsOf(list.puzzles);
    const repeats = items.filter(({ puzzle }) => taken.includes(puzzle));
    const others = drawAlike(
      engine,
      repeats,
      new Set([...taken, ...items.map(({ puzzle }) => puzzle)]),
    );
    const puzzles = items.map((item) =>
      repeats.includes(item) ? { ...item, puzzle: others[repeats.indexOf(item)] ?? "" } : item,
    );
    yield { ...list, puzzles: puzzles.filter(({ puzzle }) => puzzle) };
  },

  *find(engine: Engine, { words, options }: { words?: string; options: Options }): Generator<List> {
    const series = words === undefined ? engine.discover(options) : engine.compose(words, options);
    const puzzles = [];
    for (let next = series.next(); ; next = series.next()) {
      if (!next.done) puzzles.push(next.value);
      yield { complete: false, ...(next.done && next.value), puzzles };
      if (next.done) return;
    }
  },

  /** The indices of the requests that give no puzzle. */
  *tryOut(engine: Engine, requests: Options[]) {
    const failing: number[] = [];
    for (const [index, request] of requests.entries()) {
      if (!works(engine, request)) failing.push(index);
      yield failing;
    }
  },

  /** The numbers, from 1, of the puzzles that are not known to be good. */
  *doubt(engine: Engine, puzzles: string[]) {
    yield puzzles.flatMap((puzzle, index) => (isGood(engine, puzzle) ? [] : [index + 1]));
  },

  *sheet(engine: Engine, { text, options }: Question) {
    engine.onWarning = () => {}; // the page has its own, from `doubt`
    yield engine.sheet(text, options);
  },
};

export type JobName = keyof typeof jobs;
export type Ask<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Reply<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Generator<infer Value> ? Value : never;
