// The C library's public API, as digitpuzzle.h declares it. Pointers are 32-bit numbers.

export enum Style { Line, Typed, Columns, Letters, Rules, Html, WithRules = 1 << 8 }
export const VERDICTS = ["unknown", "none", "unique", "many"] as const;
export type Task = "solve" | "check" | "repair" | "minimize" | "explain";
export type Settings = Record<string, string>;

export interface Step { rule: string; text: string; depth: number; fill: string | null }
export interface Problem { message: string; line: number; excerpt: string }

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

const ERROR = { line: 0, message: 8, excerpt: 264, size: 776 };
const SECONDS_A_TASK = 10;

/** What one job has taken from the library. `release` gives it all back. */
export class Library {
  private readonly cleanups: (() => void)[] = [];
  private deadline = 0;
  private exports: WebAssembly.Exports = {};

  static async load(module: WebAssembly.Module, onProgress: () => void): Promise<Library> {
    const library = new Library();
    const progress = (): boolean => {
      onProgress();
      return performance.now() < library.deadline;
    };
    // The C library does no I/O, but its libc still names some system calls.
    const unused = new Proxy({}, { get: () => () => 0 });
    const instance = await WebAssembly.instantiate(module, { page: { progress }, wasi_snapshot_preview1: unused });
    library.exports = instance.exports;
    library.call("_initialize");
    return library;
  }

  release(): void {
    for (const cleanup of this.cleanups.splice(0).reverse()) cleanup();
  }

  options(settings: Settings = {}): number {
    const options = this.own(this.call("dpz_options_new"), "dpz_options_free");
    this.call("watch_progress", options);
    for (const [name, value] of Object.entries({ "option-names": "labels", ...settings }))
      this.attempt("dpz_options_set", options, this.put(name), this.put(value));
    return options;
  }

  parse(text: string): number {
    const puzzle = this.allocate(4);
    this.attempt("dpz_parse", this.put(text), this.options(), puzzle);
    return this.own(this.word(puzzle), "dpz_puzzle_free");
  }

  run(task: Task, puzzle: number, settings?: Settings): number {
    const result = this.allocate(4);
    this.attempt(`dpz_${task}`, puzzle, this.options(settings), result);
    return this.own(this.word(result), "dpz_result_free");
  }

  /** The canonical line, or null when time ran out. */
  generate(settings: Settings, index: number): string | null {
    const out = this.allocate(8);
    this.attempt("dpz_generate", this.options(settings), BigInt(index), out, out + 4);
    this.own(this.word(out + 4), "dpz_result_free");
    const puzzle = this.word(out);
    return puzzle ? this.draw(this.own(puzzle, "dpz_puzzle_free"), Style.Line | Style.WithRules) : null;
  }

  draw(puzzle: number, style: number, fill: string | null = null, marks: string | null = null): string {
    const [filled, marked] = [fill, marks].map((text) => (text === null ? 0 : this.put(text)));
    return this.takeString(this.call("dpz_draw", puzzle, filled ?? 0, marked ?? 0, style));
  }

  sheet(puzzles: number[], results: number[], settings: Settings): string {
    const options = this.options(settings);
    return this.takeString(this.call("dpz_sheet", this.putWords(puzzles), this.putWords(results), puzzles.length, options));
  }

  puzzleNote(puzzle: number): string | null {
    return this.string(this.call("dpz_puzzle_note", puzzle));
  }

  number(result: number, field: "complete" | "verdict" | "cost" | "lower_bound" | "level"): number {
    return this.call(`dpz_result_${field}`, result);
  }

  text(result: number, field: "marks" | "note" | "pattern"): string | null {
    return this.string(this.call(`dpz_result_${field}`, result));
  }

  solutions(result: number): string[] {
    return this.items(result, "solution").map((at) => this.string(at) ?? "");
  }

  steps(result: number): Step[] {
    return this.items(result, "step").map((at) => ({
      rule: this.string(this.word(at)) ?? "",
      text: this.string(this.word(at + 4)) ?? "",
      depth: this.word(at + 8),
      fill: this.string(this.word(at + 12)),
    }));
  }

  private items(result: number, field: string): number[] {
    const items = [];
    for (let at; (at = this.call(`dpz_result_${field}`, result, items.length)); ) items.push(at);
    return items;
  }

  private call(name: string, ...values: (number | bigint)[]): number {
    return (this.exports[name] as (...values: (number | bigint)[]) => number)(...values);
  }

  /** Calls a function whose last argument is a dpz_error. */
  private attempt(name: string, ...values: (number | bigint)[]): void {
    const error = this.allocate(ERROR.size);
    this.deadline = performance.now() + 1000 * SECONDS_A_TASK;
    if (this.call(name, ...values, error) === 0) return;
    throw new Refusal({
      line: this.word(error + ERROR.line),
      message: this.string(error + ERROR.message) ?? "",
      excerpt: this.string(error + ERROR.excerpt) ?? "",
    });
  }

  private own(pointer: number, free: string): number {
    if (!pointer) throw new Error("out of memory");
    this.cleanups.push(() => this.call(free, pointer));
    return pointer;
  }

  private get memory(): ArrayBuffer {
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  private allocate(size: number): number {
    return this.own(this.call("malloc", size + 1), "free");
  }

  private put(text: string): number {
    // C would stop at a NUL and never see the rest, so it becomes a character that gets refused.
    const bytes = new TextEncoder().encode(text.replaceAll("\0", "\ufffd") + "\0");
    const at = this.allocate(bytes.length);
    new Uint8Array(this.memory).set(bytes, at);
    return at;
  }

  private putWords(words: number[]): number {
    const at = this.allocate(4 * words.length);
    new Uint32Array(this.memory, at, words.length).set(words);
    return at;
  }

  private word(at: number): number {
    return new DataView(this.memory).getUint32(at, true);
  }

  private string(at: number): string | null {
    const bytes = new Uint8Array(this.memory);
    return at ? new TextDecoder().decode(bytes.subarray(at, bytes.indexOf(0, at))) : null;
  }

  private takeString(at: number): string {
    return this.string(this.own(at, "dpz_free")) ?? "";
  }
}
