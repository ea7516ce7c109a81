// UVa 12107: the calls of contest.h.
import { checkedText } from "./texts.js";
import { type CaseOptions, type Grades, PuzzleError } from "./types.js";
import { POINTER_BYTES, type Scope } from "./wasm.js";

const LINE = { case: 0, empty: 1, end: 2, bad: 3 };
const [CASE_BYTES, CASE_ROOM] = [8, 48];
const DEFAULT_CASES = 200;
/** So that their text fits in the library's 32 bits of memory. */
const MOST_CASES = 10_000_000;

interface Cases {
  at: number;
  count: number;
}

function casesIn(scope: Scope, input: string): Cases {
  const { instance } = scope;
  const lines = checkedText(input).split(/\r\n?|\n/);
  const text = scope.put(`${lines.join("\n")}\n`);
  const [cursor, why, at] = [
    scope.putPointers([text.at]),
    scope.allocate(POINTER_BYTES),
    scope.allocate(CASE_BYTES * lines.length),
  ];
  let count = 0;
  for (const [index, excerpt] of lines.entries()) {
    const kind = instance.call(
      "dpz_contest_parse",
      cursor,
      text.at + text.bytes,
      at + CASE_BYTES * count,
      why,
    );
    if (kind === LINE.bad)
      throw new PuzzleError({
        message: instance.stringAt(instance.pointerAt(why)),
        line: index + 1,
        column: 1,
        excerpt,
      });
    if (kind === LINE.end) break;
    count += Number(kind === LINE.case);
  }
  return { at, count };
}

function written(scope: Scope, { at, count }: Cases, firstNumber: bigint): string {
  const output = scope.allocate(CASE_ROOM * count);
  const length = scope.instance.call("dpz_contest_write", at, count, firstNumber, output);
  return new TextDecoder().decode(new Uint8Array(scope.instance.view.buffer, output, length));
}

export function answerCases(scope: Scope, solver: number, input: string): string {
  const cases = casesIn(scope, input);
  scope.instance.call("dpz_contest_solve", solver, cases.at, cases.count);
  return written(scope, cases, 1n);
}

export function sampleCases(
  scope: Scope,
  solver: number,
  { count = DEFAULT_CASES, seed = freshSeed() }: CaseOptions,
): string {
  if (!Number.isInteger(count) || count < 0 || count > MOST_CASES)
    throw new RangeError(`\`count\` takes a whole number from 0 to ${String(MOST_CASES)}`);
  if (!/^\d+$/.test(String(seed)) || BigInt(seed) >> 64n)
    throw new RangeError("`seed` takes a whole number from 0, of up to 64 bits");
  const at = scope.allocate(CASE_BYTES * count);
  for (let index = 0; index < count; index++) {
    const pattern = scope.instance.call("dpz_contest_sample", solver, BigInt(seed), BigInt(index));
    scope.instance.view.setBigInt64(at + CASE_BYTES * index, BigInt(pattern), true);
  }
  return `${written(scope, { at, count }, 0n)}0\n`;
}

export function gradeOutput(
  scope: Scope,
  solver: number,
  input: string,
  output: string,
  settings: number,
): Grades {
  const { at, count } = casesIn(scope, input);
  return JSON.parse(
    scope.text("dpz_grades_json", solver, at, count, scope.put(output).at, settings),
  ) as Grades;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
