// Every task, on a loaded library. Each runs on the caller's thread until it is done.
import { answerCases, freshSeed, gradeOutput, sampleCases } from "./contest.js";
import { textOfPuzzles, textOfWords } from "./texts.js";
import type {
  CaseOptions,
  Check,
  Count,
  DrawOptions,
  Ending,
  Explanation,
  Generated,
  Grades,
  List,
  Minimum,
  NewPuzzle,
  Options,
  Puzzle,
  Puzzles,
  Repair,
  Solutions,
  Texts,
} from "./types.js";
import { PuzzleError } from "./types.js";
import { Instance, POINTER_BYTES, Scope } from "./wasm.js";

const DEFAULT_SECONDS = 10;
/** The options that the library never sees. */
const OWN_OPTIONS = ["timeLimit", "signal", "worker"];
const NO_LIMIT = 2n ** 64n - 1n;
/** In the order of the DPZ_AS_ values. */
const STYLES = ["line", "typed", "columns", "letters", "rules", "html"];
const WITH_RULES = 1 << 8;
const WITH_NAMES = 1 << 10;

/** It yields the puzzles, and returns whether they were all. */
export type Series<Item = NewPuzzle> = Generator<Item, Ending>;

export function collect<Item>(series: Series<Item>): List<Item> {
  const puzzles = [];
  for (let next = series.next(); ; next = series.next()) {
    if (next.done) return { ...next.value, puzzles };
    puzzles.push(next.value);
  }
}

/** What the call gives, or why the library refused it. */
export function orError<Type>(call: () => Type): Type | PuzzleError {
  try {
    return call();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

function spell(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return String(value === Infinity ? NO_LIMIT : value);
}

function secondsIn({ timeLimit }: Options): number {
  const seconds: unknown = timeLimit ?? DEFAULT_SECONDS;
  if (typeof seconds === "number" && seconds >= 0) return seconds;
  throw new RangeError("`timeLimit` takes a number of seconds from 0 to Infinity");
}

/** A string would be spread into options named 0, 1 and so on. */
export function checkedOptions<Type>(options: Type): Type {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new TypeError('options go in an object, as in { kind: "add" } or { style: "columns" }');
}

export class Engine {
  /** Called about once a millisecond while a task runs. */
  onProgress = (): void => {};
  /** Called for each puzzle of a sheet that is not good. */
  onWarning = (warning: string): void => {
    console.warn(`digitpuzzle: ${warning}`);
  };
  private deadline = 0;
  private contestSolver = 0;

  private constructor(private readonly instance: Instance) {
    instance.mayGoOn = () => {
      this.onProgress();
      return performance.now() < this.deadline;
    };
  }

  /** @internal */
  static async load(module: WebAssembly.Module): Promise<Engine> {
    return new Engine(await Instance.load(module));
  }

  get version(): string {
    return this.instance.stringAt(this.instance.call("dpz_version"));
  }

  /** Reads a text that holds exactly one puzzle, in any notation. */
  parse(text: string, options: Options = {}): Puzzle {
    return this.within("read", options, (scope, settings) =>
      this.describe(scope, this.puzzleIn(scope, text, settings)),
    );
  }

  /** Reads any number of puzzles. One that is bad gives an error in its place. */
  read(text: string, options: Options = {}): (Puzzle | PuzzleError)[] {
    return this.within("read", options, (scope, settings) =>
      this.puzzlesIn(scope, text, settings).map((puzzle) =>
        typeof puzzle === "number" ? this.describe(scope, puzzle) : puzzle,
      ),
    );
  }

  draw(text: string, drawOptions: DrawOptions = {}): string {
    const { style = "line", fill = "", names, ...options } = checkedOptions(drawOptions);
    if (!STYLES.includes(style)) throw new RangeError(`the style is one of ${STYLES.join(", ")}`);
    return this.within("read", options, (scope, settings) => {
      const puzzle = this.puzzleIn(scope, text, settings);
      const cells = this.instance.call("dpz_puzzle_cell_count", puzzle);
      if (fill.length > cells)
        throw new RangeError(`the fill takes one character a cell, ${String(cells)} at most`);
      return scope.text(
        "dpz_draw",
        puzzle,
        scope.put(fill).at,
        0,
        STYLES.indexOf(style) | WITH_RULES | (names ? WITH_NAMES : 0),
      );
    });
  }

  solve(text: string, options?: Options): Solutions {
    return this.answer("solve", text, options) as Solutions;
  }

  /** The solutions as fills: a character for each cell, as `draw` and `entered` take them. */
  fills(text: string, options: Options = {}): string[] {
    return this.within("solve", options, (scope, settings) => {
      const result = scope.make(
        "result",
        "dpz_solve",
        this.puzzleIn(scope, text, settings),
        settings,
      );
      const fills: string[] = [];
      for (let at; (at = this.instance.call("dpz_result_solution", result, fills.length));)
        fills.push(this.instance.stringAt(at));
      return fills;
    });
  }

  count(text: string, options?: Options): Count {
    return this.answer("count", text, options) as Count;
  }

  check(text: string, options?: Options): Check {
    return this.answer("check", text, options) as Check;
  }

  repair(text: string, options: Options = {}): Repair {
    return this.answer("repair", text, options) as Repair;
  }

  minimize(text: string, options?: Options): Minimum {
    return this.answer("minimize", text, options) as Minimum;
  }

  explain(text: string, options?: Options): Explanation {
    return this.answer("explain", text, options) as Explanation;
  }

  /** The time limit is for each puzzle. Without a seed, each call draws one, and the ending has it. */
  *generate(options: Options = {}): Series<Generated> {
    const seed = checkedOptions(options).seed ?? freshSeed();
    const series = this.series({ ...options, seed }, "generate", (scope, settings) =>
      scope.make("series", "dpz_series_new", settings),
    );
    return { ...(yield* series as Series<Generated>), seed };
  }

  /** Every good sum of these words. The time limit is for the whole list. */
  compose(words: Texts, options: Options = {}): Series {
    return this.series(options, "compose", (scope, settings) => {
      const { at, bytes } = scope.put(textOfWords(words));
      return scope.make("series", "dpz_compose", at, bytes, settings);
    });
  }

  /** Every good puzzle of a kind and size with the clues asked for. Likewise. */
  discover(options: Options): Series {
    return this.series(options, "discover", (scope, settings) =>
      scope.make("series", "dpz_discover", settings),
    );
  }

  /** A worksheet with its answer key. A line "## Text" opens a section. */
  sheet(puzzles: Puzzles, options: Options = {}): string {
    return this.within("sheet", checkedOptions(options), (scope, settings) => {
      const read = this.puzzlesIn(scope, textOfPuzzles(puzzles), settings).map((puzzle) => {
        if (typeof puzzle !== "number") throw puzzle;
        return puzzle;
      });
      const results = read.map((puzzle, index) => {
        this.startClock(secondsIn(options));
        const result = scope.make("result", "dpz_key", puzzle, settings);
        const warning = scope.text("dpz_result_warning", result);
        if (warning) this.onWarning(`${String(index + 1)}: ${warning}`);
        return result;
      });
      return scope.text(
        "dpz_sheet",
        scope.putPointers(read),
        scope.putPointers(results),
        read.length,
        settings,
      );
    });
  }

  /** The judge's output for UVa 12107 input. */
  contest(input: string): string {
    return this.within("read", {}, (scope) => answerCases(scope, this.solver(), input));
  }

  /** Contest input that breaks weak solutions. */
  cases(options: CaseOptions = {}): string {
    return this.within("read", {}, (scope) =>
      sampleCases(scope, this.solver(), checkedOptions(options)),
    );
  }

  /** Says why each wrong answer in a program's `output` for this contest `input` is wrong. */
  grade(input: string, output: string, options: Pick<Options, "lang"> = {}): Grades {
    return this.within("grade", options, (scope, settings) =>
      gradeOutput(scope, this.solver(), input, output, settings),
    );
  }

  private solver(): number {
    if (!(this.contestSolver ||= this.instance.call("dpz_contest_new")))
      throw new RangeError("out of memory");
    return this.contestSolver;
  }

  private startClock(seconds: number): void {
    this.deadline = performance.now() + 1000 * seconds;
  }

  private settingsFor(scope: Scope, task: string, options: Options): number {
    options.signal?.throwIfAborted();
    const settings = scope.own(this.instance.call("dpz_options_new"), "dpz_options_free");
    this.instance.call("watch_progress", settings);
    for (const [key, value] of Object.entries({
      optionNames: "javascript",
      task,
      ...checkedOptions(options),
    })) {
      if (
        OWN_OPTIONS.includes(key) ||
        value === undefined ||
        value === null ||
        (Array.isArray(value) && !value.length)
      )
        continue;
      const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      scope.attempt("dpz_options_set", settings, scope.put(name).at, scope.put(spell(value)).at);
    }
    return settings;
  }

  private within<Type>(
    task: string,
    options: Options,
    work: (scope: Scope, settings: number) => Type,
  ): Type {
    const scope = new Scope(this.instance);
    try {
      this.startClock(secondsIn(options));
      return work(scope, this.settingsFor(scope, task, options));
    } finally {
      scope.close();
    }
  }

  private puzzleIn(scope: Scope, text: string, settings: number): number {
    return scope.make("puzzle", "dpz_parse", scope.put(text).at, settings);
  }

  private puzzlesIn(scope: Scope, text: string, settings: number): (number | PuzzleError)[] {
    const { at, bytes } = scope.put(text);
    const reader = scope.make("reader", "dpz_reader_new", at, bytes, settings);
    const puzzles: (number | PuzzleError)[] = [];
    for (let next; (next = orError(() => scope.make("puzzle", "dpz_reader_next", reader)));)
      puzzles.push(next);
    return puzzles;
  }

  private describe(scope: Scope, puzzle: number): Puzzle {
    return JSON.parse(scope.text("dpz_puzzle_json", puzzle)) as Puzzle;
  }

  private answer(task: string, text: string, options: Options = {}): unknown {
    return this.within(task, options, (scope, settings) => {
      const puzzle = this.puzzleIn(scope, text, settings);
      const result = scope.make("result", `dpz_${task}`, puzzle, settings);
      return JSON.parse(scope.text("dpz_result_json", puzzle, result, settings)) as unknown;
    });
  }

  /** The next puzzle, or whether the series came to its end. */
  private advance(
    series: number,
    settings: number,
    secondsLeft: number,
    secondsToGrade: number,
  ): NewPuzzle | boolean {
    const scope = new Scope(this.instance);
    try {
      const out = scope.allocate(2 * POINTER_BYTES);
      this.startClock(secondsLeft);
      if (!scope.attempt("dpz_series_next", series, out, out + POINTER_BYTES)) return true;
      const result = scope.own(this.instance.pointerAt(out + POINTER_BYTES), "dpz_result_free");
      const puzzle = this.instance.pointerAt(out);
      if (!puzzle) return false;
      this.startClock(secondsToGrade); // so that the last puzzle too is graded
      return JSON.parse(
        scope.text("dpz_result_json", scope.own(puzzle, "dpz_puzzle_free"), result, settings),
      ) as NewPuzzle;
    } finally {
      scope.close();
    }
  }

  private *series(
    options: Options,
    task: "generate" | "compose" | "discover",
    start: (scope: Scope, settings: number) => number,
  ): Series {
    const scope = new Scope(this.instance);
    try {
      const settings = this.settingsFor(scope, task, options);
      const series = start(scope, settings);
      const note = this.instance.stringAt(this.instance.call("dpz_series_note", series));
      const seconds = secondsIn(options);
      for (let secondsLeft = seconds; ;) {
        options.signal?.throwIfAborted();
        const started = performance.now();
        const next = this.advance(series, settings, secondsLeft, seconds);
        if (task !== "generate") secondsLeft -= (performance.now() - started) / 1000;
        if (typeof next === "boolean") return { complete: next, ...(note && { note }) };
        yield next;
      }
    } finally {
      scope.close();
    }
  }
}
