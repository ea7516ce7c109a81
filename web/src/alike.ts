// Finds another puzzle like one of a sheet. It runs in a worker.
import { type Engine, collect, orError } from "../../bindings/js/src/engine.js";
import { type Options, PuzzleError } from "../../bindings/js/src/types.js";
import { optionsIn } from "./items.js";
import type { Item } from "./state.js";

const MOST_DRAWS = 8;
const KINDS: Record<string, string | undefined> = {
  "+": "add",
  "-": "subtract",
  x: "multiply",
  "/": "divide",
};
/** Up to here, a sum is a number fact, and its like must be one too. */
const LARGEST_FACT = 20;
const LAST_TIMES_TABLE = 12;

function figureLike(kind: string, text: string, largest: number, level: number | null): Options {
  const squares = /\[(.*?)\]/.exec(text)?.[1] ?? "";
  const size =
    kind === "crossword"
      ? squares.split("=").length - 1
      : kind === "arithmagon"
        ? squares.split(" ").length / 2
        : squares.split("|").length;
  const signs =
    kind === "crossword"
      ? [...new Set(squares.match(/[-+x/](?= )/g))].join("")
      : text.includes("products")
        ? "x"
        : undefined;
  return {
    kind,
    size,
    signs,
    max: Math.ceil(largest / LARGEST_FACT) * LARGEST_FACT,
    level: level ?? undefined,
  };
}

/** For a puzzle that remembers no request: its kind and sizes, with as many blanks, at its level. */
function requestLike(engine: Engine, text: string): Options {
  const { cells, rules } = engine.parse(text);
  const { level, solution } = engine.explain(text);
  const count = (kind: string) => cells.filter((cell) => cell.kind === kind).length;
  const [, sign = ""] = text.split(" ");
  const operands = text.split(/ [[=]/, 1)[0]?.split(` ${sign} `) ?? [];
  const digits = operands.map((operand) => operand.replace(".", "").length);
  const largest = Math.max(...(solution?.match(/\d+/g) ?? []).map(Number));
  const max = largest > 0 && largest <= LARGEST_FACT ? LARGEST_FACT : undefined;
  const [figure] = /^\w+(?= \[.*\|)|^arithmagon/.exec(text) ?? [];
  if (figure && !/^\d/.test(figure)) return figureLike(figure, text, largest, level);
  if (count("sign")) return { kind: "signs", digits, signs: /signs=([^,}]+)/.exec(rules)?.[1] };
  if (count("box")) return { kind: "shapes", max };
  if (count("letter")) return { kind: "letters", digits };
  if (rules.includes("fractions")) return { kind: "fractions" };
  const kind = (text.includes("[") ? "long-" : "") + (KINDS[sign] ?? "");
  const [first = 0, second = 0, third = 0] = solution?.match(/[\d.]+/g)?.map(Number) ?? [];
  const factors = sign === "x" ? [first, second] : [second, third];
  if (/^\S+ [x/] \S+ = [^ .]+$/.test(text) && Math.max(...factors) <= LAST_TIMES_TABLE)
    return { kind, table: second };
  if (max && !text.includes(".") && "+-".includes(sign)) return { kind, max };
  const decimals = text.includes(".")
    ? operands.slice(0, 2).map((operand) => operand.split(".")[1]?.length ?? 0)
    : undefined;
  return {
    kind,
    digits,
    decimals,
    level: level ?? undefined,
    blanks: count("blank"),
    remainder: text.includes(" r ") || undefined,
  };
}

/** How much two puzzles must have in common, from most to least. */
const LIKENESSES = [
  (puzzle: string) => puzzle.replace(/[\d*]/g, "n") + puzzle.split("*").length,
  (puzzle: string) => puzzle.replace(/[\d*]/g, "n"),
  (puzzle: string) =>
    /^[a-z]+ \[/.exec(puzzle)?.[0] ??
    puzzle.replace(/\[.*\]/, "[]").replace(/[\d*.]+|\p{Lu}+/gu, "n"),
  () => "",
];

function drawn(engine: Engine, request: Options): string[] {
  const list = orError(() => collect(engine.generate({ ...request, seed: undefined })));
  return list instanceof PuzzleError ? [] : list.puzzles.map(({ puzzle }) => puzzle);
}

/** The items of one request share its draws. */
export function drawAlike(
  engine: Engine,
  items: Item[],
  taken: Set<string>,
): (string | undefined)[] {
  const draws = new Map<string, string[]>();
  const pick = (request: Options, name: string, isLike: (other: string) => boolean) => {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const puzzles = draws.get(draw + name) ?? drawn(engine, request);
      draws.set(draw + name, puzzles);
      const other = puzzles.find((puzzle) => !taken.has(puzzle) && isLike(puzzle));
      if (other || !puzzles.length) return other;
    }
    return undefined;
  };
  return items.map(({ puzzle, request }) => {
    // A question, a condition, a sum of words or one empty box cannot be drawn again.
    if (!request && /find |^\D*$|^[^{]*;(?!.*whole)|^[^;[]*\{.*(whole|any-number)/.test(puzzle))
      return undefined;
    const options = request ? optionsIn(request) : requestLike(engine, puzzle);
    for (const likeness of request ? LIKENESSES : LIKENESSES.slice(-1)) {
      const other = pick(options, request ?? puzzle, (one) => likeness(one) === likeness(puzzle));
      if (other) return taken.add(other) && other;
    }
    return undefined;
  });
}
