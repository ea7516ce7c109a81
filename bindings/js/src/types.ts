// What the functions take and give. A result has the fields of the command's --json.

/** A number, or a range such as "1-3". */
export type Span = number | string;

/** One text, or an array or a set of them. */
export type Texts = string | Iterable<string>;

/** What a sheet takes: a text, a result, what `generate` gives, or a list of any of them. */
export type Puzzles =
  | string
  | { puzzle: string; comment?: string | null; repaired?: string | null; minimized?: string | null }
  | { puzzles: Puzzles }
  | Iterable<Puzzles>;

/** An AbortSignal, spelt out so that these types need neither the DOM's nor Node's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: Error;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** The command's options, in camel case. One that belongs to another task is an error. */
export interface Options {
  /** In seconds: 10 by default, or Infinity. A result then says what is known. */
  timeLimit?: number;
  /** Run the task in a worker, so that this thread goes on meanwhile. */
  worker?: boolean;
  /** Likewise, and an abort ends the task and rejects its promise. */
  signal?: Signal;
  /** The most steps of work, which is the same on any machine. */
  budget?: number;
  lang?: string;
  optionNames?: "javascript" | "flags" | "labels" | "python";

  /** Leave out words that are not understood, and name them in the note. */
  skipText?: boolean;
  blank?: string;
  class?: string | string[];
  loneZero?: boolean;
  exclusive?: boolean;
  distinct?: boolean;
  fractions?: boolean;
  base?: number;
  cards?: string;
  from?: string;
  equalLetters?: boolean;
  leadingZeros?: boolean;
  /** Those that may fill an `@`, from "+-x/". */
  signs?: string;
  join?: boolean;
  brackets?: boolean;
  anyOrder?: boolean;
  anyNumber?: boolean;
  leftToRight?: boolean;
  products?: boolean;
  /** For a figure: "1-9", or "2 3 12". */
  tiles?: string;
  /** Or a range such as "1-16". */
  whole?: boolean | string;
  /** A question, such as "A + B" or "largest number(3)". */
  find?: string;

  /** 20 by default, or Infinity. */
  limit?: number;
  largest?: number;
  smallest?: number;
  /** A digit or a space for each cell: what a player has written in. */
  entered?: string;

  revealOnly?: boolean;
  hints?: boolean;
  /** List every best repair, or the first `limit` of them. */
  all?: boolean;
  answer?: string;
  lock?: number[];

  kind?: string | string[];
  age?: number;
  table?: Span;
  sheets?: number;
  digits?: number[] | string;
  decimals?: number[] | string;
  max?: number;
  size?: number;
  curriculum?: "england" | "us" | "japan" | "china";
  year?: number;
  level?: Span;
  blanks?: Span;
  carries?: "none" | "some" | "any";
  remainder?: boolean;
  like?: string;
  count?: number;
  seed?: number | bigint | string;

  terms?: Span;
  total?: string;
  repeat?: boolean;
  clues?: number;
  only?: number;
  theme?: string;

  format?: "html" | "latex" | "svg";
  title?: string;
  instructions?: string;
  noName?: boolean;
  steps?: boolean;
  part?: "puzzles" | "key" | "both";
  columns?: number;
  zeros?: boolean;
  noZeros?: boolean;
  layout?: "auto" | "line" | "columns";
  paper?: "a4" | "letter";
}

export interface DrawOptions extends Options {
  /** "line" by default. "rules" gives them in words, and "html" a grid without styles. */
  style?: "line" | "typed" | "columns" | "letters" | "rules" | "html";
  /** A character for each cell: what it shows, or a space to leave it. */
  fill?: string;
  /** Beside each row of columns, what the steps call it. */
  names?: boolean;
}

/** By default there are 200 cases, and each call gives other ones. */
export type CaseOptions = Pick<Options, "count" | "seed">;

export interface Cell {
  kind: "digit" | "constant" | "blank" | "letter" | "class" | "box" | "number" | "sign" | "seat";
  text: string;
  point: boolean;
  line: number;
  column: number;
}
export interface Tile {
  cell: number | null;
  sign: string;
  ruled: boolean;
  raised: boolean;
}

export interface Puzzle {
  /** The canonical line. */
  puzzle: string;
  line: number;
  heading: string | null;
  /** The lines that `generate` wrote above it. */
  comment: string | null;
  note: string | null;
  base: number;
  /** In braces, or empty. */
  rules: string;
  cells: Cell[];
  numbers: { first: number; length: number }[];
  grid: Tile[][];
}

export type Verdict = "unique" | "none" | "many" | "unknown";

interface Result {
  puzzle: string;
  note?: string;
}
/** `count` is rounded past 2^53, and `exact_count` never is. */
export interface Count extends Result {
  count: number;
  exact_count: string;
  complete: boolean;
}
/** These are there only if the puzzle has a question. */
interface Reply extends Result {
  answers?: string[];
  answers_complete?: boolean;
  answer_verdict?: Verdict;
}
export interface Solutions extends Count, Reply {
  solutions: string[];
  letters: Record<string, number | string>[];
}
export interface Check extends Reply {
  verdict: Verdict;
  solutions: string[];
  spare?: number[];
  loose?: number[];
  complete: boolean;
}

interface Change extends Reply {
  solution: string | null;
  proven: boolean;
  lower_bound: number | null;
}
/** With `all`, it lists the good puzzles at the fewest changes, and says whether those are all. */
export interface Repair extends Change {
  repaired: string | null;
  changes: number | null;
  repairs?: string[];
  complete?: boolean;
}
export interface Minimum extends Change {
  minimized: string | null;
  clues: number | null;
}

export interface Step {
  rule: string;
  text: string;
  cells: { cell: number; digits: string }[];
  reads: number[];
  steps?: Step[];
}
export interface Explanation extends Reply {
  verdict: Verdict;
  level: number | null;
  solution: string | null;
  steps: Step[];
  open: number[];
  complete: boolean;
}

/** It has no level if grading was cut short. */
export interface NewPuzzle extends Result {
  solution: string;
  clues: number;
  level: number | null;
}
/** The comment has the request, or opens a sheet. `sheet` reads it. */
export interface Generated extends NewPuzzle {
  blanks: number;
  steps: number | null;
  comment?: string;
}
/** A list is not complete if the time ran out. The note says which words were left out. The seed of generated puzzles gives them again. */
export interface Ending {
  complete: boolean;
  note?: string;
  seed?: Options["seed"];
}
export interface List<Item = NewPuzzle> extends Ending {
  puzzles: Item[];
}

/** A stray `line` of the output has no `case`, and a case that was skipped has no `line`. */
export interface Fault {
  case: number | null;
  input: string | null;
  line: number | null;
  why: string;
}
/** The output is accepted if there are no faults. */
export interface Grades {
  right: number;
  wrong: number;
  faults: Fault[];
}

/** The line and the column count from 1. They are 0 for a fault that has no place in a text. */
export interface Problem {
  message: string;
  line: number;
  column: number;
  excerpt: string;
}

export class PuzzleError extends Error implements Problem {
  override readonly name = "PuzzleError";
  readonly line: number;
  readonly column: number;
  readonly excerpt: string;

  constructor({ message, line, column, excerpt }: Problem) {
    super(message);
    this.line = line;
    this.column = column;
    this.excerpt = excerpt;
  }
}
