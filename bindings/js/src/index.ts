// The package. Each function loads the library if need be.
import bytes from "digitpuzzle-engine";
import { inWorker } from "./background.js";
import { Engine, checkedOptions } from "./engine.js";
import { type Task, perform } from "./tasks.js";
import { textOfPuzzles, textOfWords } from "./texts.js";
import type {
  CaseOptions,
  Check,
  Count,
  DrawOptions,
  Explanation,
  Generated,
  Grades,
  List,
  Minimum,
  Options,
  Puzzle,
  PuzzleError,
  Puzzles,
  Repair,
  Solutions,
  Texts,
} from "./types.js";

export type { Engine, Series } from "./engine.js";
export * from "./types.js";

let compiling: Promise<WebAssembly.Module> | undefined;
let loading: Promise<Engine> | undefined;

function compiled(): Promise<WebAssembly.Module> {
  return (compiling ??= WebAssembly.compile(bytes));
}

/** An object with the same tasks as methods, without promises or a worker. Its lists are generators. */
export function load(): Promise<Engine> {
  return (loading ??= compiled().then((module) => Engine.load(module)));
}

async function run<Result>(name: Task["name"], text: string, given: Options = {}): Promise<Result> {
  const { signal, worker = Boolean(signal), ...options } = checkedOptions(given);
  if (!worker) return perform(await load(), { name, text, options: given }) as Result;
  return (await inWorker(
    { module: await compiled(), name: "task", ask: { name, text, options } satisfies Task },
    signal,
  )) as Result;
}

/** Reads a text that holds exactly one puzzle, in any notation. */
export async function parse(text: string, options?: Options): Promise<Puzzle> {
  return (await load()).parse(text, options);
}

/** Reads any number of puzzles. One that is bad gives an error in its place. */
export async function read(text: string, options?: Options): Promise<(Puzzle | PuzzleError)[]> {
  return (await load()).read(text, options);
}

/** Lists solutions, up to `limit`. */
export async function solve(text: string, options?: Options): Promise<Solutions> {
  return run("solve", text, options);
}

/** Counts solutions, often without going through them. */
export async function count(text: string, options?: Options): Promise<Count> {
  return run("count", text, options);
}

/** Says whether there is exactly one solution, and what is loose or spare. */
export async function check(text: string, options?: Options): Promise<Check> {
  return run("check", text, options);
}

/** The first good puzzle at the fewest changes. With `all` or a `limit`, also a list of them. */
export async function repair(text: string, options?: Options): Promise<Repair> {
  return run("repair", text, options);
}

/** The first good puzzle with the fewest of the shown digits. */
export async function minimize(text: string, options?: Options): Promise<Minimum> {
  return run("minimize", text, options);
}

/** Solves as a person would. */
export async function explain(text: string, options?: Options): Promise<Explanation> {
  return run("explain", text, options);
}

export async function draw(text: string, options?: DrawOptions): Promise<string> {
  return (await load()).draw(text, options);
}

/** New good puzzles, by `kind` or by `curriculum` and `year`. */
export async function generate(options: Options): Promise<List<Generated>> {
  return run("generate", "", options);
}

/** Every good sum of these words. */
export async function compose(words: Texts, options?: Options): Promise<List> {
  return run("compose", textOfWords(words), options);
}

/** Every good puzzle of a `kind` and size that has the `clues`, `only` or `theme` asked for. */
export async function discover(options: Options): Promise<List> {
  return run("discover", "", options);
}

/** A worksheet with its answer key. */
export async function sheet(puzzles: Puzzles, options?: Options): Promise<string> {
  return run("sheet", textOfPuzzles(puzzles), options);
}

/** The judge's output for UVa 12107 input. */
export async function contest(input: string): Promise<string> {
  return (await load()).contest(input);
}

/** Contest input that breaks weak solutions. */
export async function cases(options?: CaseOptions): Promise<string> {
  return (await load()).cases(options);
}

/** Says why each wrong answer in a program's `output` for this contest `input` is wrong. */
export async function grade(
  input: string,
  output: string,
  options?: Pick<Options, "lang">,
): Promise<Grades> {
  return (await load()).grade(input, output, options);
}
