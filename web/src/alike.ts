// Finds another puzzle like one of a sheet. It runs in a worker.
import { type Engine, collect, orError } from "../../bindings/js/src/engine.js";
import { type Options, PuzzleError } from "../../bindings/js/src/types.js";
import type { Item } from "./state.js";

const MOST_DRAWS = 8;
const KINDS: Record<string, string | undefined> = { "+": "add", "-": "subtract", x: "multiply", "/": "divide" };
/** Up to here, a sum is a number fact, and its like must be one too. */
const LARGEST_FACT = 20;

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
  if (count("sign")) return { kind: "signs", digits, signs: /signs=([^,}]+)/.exec(rules)?.[1] };
  if (count("box")) return { kind: "shapes", max };
  if (count("letter")) return { kind: "letters", digits };
  if (rules.includes("fractions")) return { kind: "fractions" };
  const kind = (text.includes("[") ? "long-" : "") + (KINDS[sign] ?? "");
  if (max && !text.includes(".") && "+-".includes(sign)) return { kind, max };
  const decimals = text.includes(".") ? operands.slice(0, 2).map((operand) => operand.split(".")[1]?.length ?? 0) : undefined;
  return { kind, digits, decimals, level: level ?? undefined, blanks: count("blank"), remainder: text.includes(" r ") || undefined };
}

/** Another seed has the same plan, so the items of one request share each draw. */
export function drawAlike(engine: Engine, items: Item[], taken: Set<string>): (string | undefined)[] {
  const plans = new Map<string, string[]>();
  const planFor = (request: Options, draw: number): string[] => {
    const key = JSON.stringify([request, draw]);
    if (!plans.has(key)) {
      const drawn = orError(() => collect(engine.generate({ ...request, seed: undefined })));
      plans.set(key, drawn instanceof PuzzleError ? [] : drawn.puzzles.map(({ puzzle }) => puzzle));
    }
    return plans.get(key) ?? [];
  };
  return items.map(({ puzzle, origin }, place) => {
    // A question, a condition or a sum of words cannot be drawn again.
    if (!origin && /find |^\D*$|^[^{]*;(?!.*whole)/.test(puzzle)) return undefined;
    const request = origin ? Object.fromEntries(Object.entries(origin.request).filter(([, value]) => value)) : requestLike(engine, puzzle);
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const other = planFor(request, origin ? draw : MOST_DRAWS * place + draw)[origin?.index ?? 0];
      if (!other) break;
      if (!taken.has(other)) return taken.add(other) && other;
    }
    return undefined;
  });
}
