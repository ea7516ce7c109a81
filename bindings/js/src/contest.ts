// The calls of contest.h.
import { PuzzleError } from "./types.js";
import { POINTER_BYTES, type Scope, checkedText } from "./wasm.js";

const LINE = { case: 0, empty: 1, end: 2, bad: 3 };
const [CASE_BYTES, CASE_ROOM] = [8, 48];

export function answerContest(scope: Scope, solver: number, input: string): string {
  if (!solver) throw new RangeError("out of memory");
  const { instance } = scope;
  const lines = checkedText(input).split(/\r\n?|\n/);
  const { at, bytes } = scope.put(`${lines.join("\n")}\n`);
  const [cursor, why, cases] = [scope.putPointers([at]), scope.allocate(POINTER_BYTES), scope.allocate(CASE_BYTES * lines.length)];
  let count = 0;
  for (const [index, excerpt] of lines.entries()) {
    const kind = instance.call("dpz_contest_parse", cursor, at + bytes, cases + CASE_BYTES * count, why);
    if (kind === LINE.bad) throw new PuzzleError({ message: instance.stringAt(instance.pointerAt(why)), line: index + 1, column: 1, excerpt });
    if (kind === LINE.end) break;
    count += Number(kind === LINE.case);
  }
  const output = scope.allocate(CASE_ROOM * count);
  instance.call("dpz_contest_solve", solver, cases, count);
  const length = instance.call("dpz_contest_write", cases, count, 1n, output);
  return new TextDecoder().decode(new Uint8Array(instance.view.buffer, output, length));
}
