// What a worker can do for the page. A job yields what it knows so far, and then what it found.
import { type Engine, collect } from "../../bindings/js/src/engine.js";
import { type Explanation, type List, type Options, PuzzleError, type Verdict } from "../../bindings/js/src/types.js";

/** A worker can only be stopped by ending it. So a repair reports after each of these runs. */
const REPAIR_SECONDS = [0.25, 2, 8];
/** About half a second. It is counted in steps, so that a slow device offers the same choices. */
const TRIAL_BUDGET = 2e7;

interface Question { text: string; options: Options }

function works(engine: Engine, options: Options): boolean {
  try {
    return collect(engine.generate({ ...options, count: 1, seed: 0, budget: TRIAL_BUDGET })).complete;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

export const jobs = {
  *check(engine: Engine, { text, options }: Question) {
    yield engine.check(text, options);
  },

  *improve(engine: Engine, { text, options, task }: Question & { task: "repair" | "minimize" }) {
    let least = Infinity;
    for (const timeLimit of REPAIR_SECONDS) {
      const plain = engine[task](text, { ...options, timeLimit });
      // Where no change of a cell will do, the values of some letters may.
      const mayHint = "repaired" in plain && plain.proven && !plain.repaired;
      const hinted = mayHint ? engine.repair(text, { ...options, lock: [], hints: true }) : undefined;
      const result = hinted?.repaired ? hinted : plain;
      const [better, cost] = "repaired" in result ? [result.repaired, result.changes] : [result.minimized, result.clues];
      if ((cost ?? Infinity) <= least) yield { ...result, better, cost, hasHints: result === hinted };
      least = Math.min(least, cost ?? Infinity);
      if (plain.proven) return;
    }
  },

  *rate(engine: Engine, { text, options }: Question): Generator<{ verdict: Verdict; level?: number | null; steps?: number }> {
    const { count, complete } = engine.solve(text, { ...options, limit: 2 });
    const verdict = count > 1 ? "many" : !complete ? "unknown" : count ? "unique" : "none";
    yield { verdict };
    if (verdict !== "unique") return;
    const { level, steps } = engine.explain(text, options);
    yield { verdict, level, steps: steps.length };
  },

  /** The entered cells that no solution shares with the right ones before them. */
  *judge(engine: Engine, { text, entered }: { text: string; entered: string }) {
    let isSure = true;
    const fits = (fill: string): boolean => {
      const { count, complete } = engine.solve(text, { entered: fill, limit: 1 });
      isSure &&= complete || count > 0;
      return count > 0;
    };
    const wrong: number[] = [];
    const right = [...entered].fill(" ");
    for (const [cell, digit] of fits(entered) ? [] : [...entered].entries()) {
      right[cell] = digit;
      if (digit === " " || !isSure || fits(right.join(""))) continue;
      right[cell] = " ";
      wrong.push(cell);
    }
    yield { wrong, isSure };
  },

  *hints(engine: Engine, { text, options }: Question): Generator<Pick<Explanation, "steps"> & { example?: string }> {
    yield { steps: engine.explain(text, options).steps, example: engine.solve(text, { ...options, limit: 1 }).solutions[0] };
  },

  *generate(engine: Engine, options: Options) {
    yield collect(engine.generate(options));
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
    yield puzzles.flatMap((puzzle, index) => {
      const { count, complete } = engine.solve(puzzle, { limit: 2 });
      return count === 1 && complete ? [] : [index + 1];
    });
  },

  *sheet(engine: Engine, { text, options }: Question) {
    yield engine.sheet(text, options);
  },
};

export type JobName = keyof typeof jobs;
export type Ask<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Reply<Name extends JobName> = ReturnType<(typeof jobs)[Name]> extends Generator<infer Value> ? Value : never;
