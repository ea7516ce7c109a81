// The package. Each function loads the library if need be, and then works on the caller's thread.
import bytes from "digitpuzzle-engine";
import { Engine, collect } from "./engine.js";
import type { Check, Count, DrawOptions, Explanation, Generated, List, Minimum, Options, Puzzle, PuzzleError, Repair, Solutions, Texts } from "./types.js";

export type { Engine, Series } from "./engine.js";
export * from "./types.js";

let loading: Promise<Engine> | undefined;

/** An object with the same tasks as methods, without promises. Its lists are generators. */
export function load(): Promise<Engine> {
  return (loading ??= WebAssembly.compile(bytes).then((module) => Engine.load(module)));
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
  return (await load()).solve(text, options);
}

/** Counts solutions, often without going through them. */
export async function count(text: string, options?: Options): Promise<Count> {
  return (await load()).count(text, options);
}

/** Says whether there is exactly one solution, and what is loose or spare. */
export async function check(text: string, options?: Options): Promise<Check> {
  return (await load()).check(text, options);
}

/** The first good puzzle at the fewest changes. */
export async function repair(text: string, options?: Options): Promise<Repair> {
  return (await load()).repair(text, options);
}

/** The first good puzzle with the fewest of the shown digits. */
export async function minimize(text: string, options?: Options): Promise<Minimum> {
  return (await load()).minimize(text, options);
}

/** Solves as a person would. */
export async function explain(text: string, options?: Options): Promise<Explanation> {
  return (await load()).explain(text, options);
}

export async function draw(text: string, options?: DrawOptions): Promise<string> {
  return (await load()).draw(text, options);
}

/** New good puzzles, by `kind` or by `age`. */
export async function generate(options: Options): Promise<List<Generated>> {
  return collect((await load()).generate(options));
}

/** Every good sum of these words. */
export async function compose(words: Texts, options?: Options): Promise<List> {
  return collect((await load()).compose(words, options));
}

/** Every good puzzle of a `kind` and size that has the `clues`, `only` or `theme` asked for. */
export async function discover(options: Options): Promise<List> {
  return collect((await load()).discover(options));
}

/** A worksheet with its answer key. */
export async function sheet(puzzles: Texts, options?: Options): Promise<string> {
  return (await load()).sheet(puzzles, options);
}

/** The judge's output for UVa 12107 input. */
export async function contest(input: string): Promise<string> {
  return (await load()).contest(input);
}
