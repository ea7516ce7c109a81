// Numbers as players type them. The library reads them, so 6,900, 3.0 and 4.8 mean what they should.
import { orError } from "../../bindings/js/src/engine.js";
import { narrowed } from "./dom.js";
import { engine } from "./library.js";

const NUMERAL = /^[-−]?[\d.,/ ]+$/;

/** As the library writes it, or nothing if the text is no number. */
export function numberIn(typed: string): string | undefined {
  const text = narrowed(typed)
    .trim()
    .replace(/^0+(?=\d)/, "");
  const solved = NUMERAL.test(text)
    ? orError(() => engine.solve(`* = ${text} {any-number}`))
    : undefined;
  return solved && "solutions" in solved ? solved.solutions[0]?.split(" = ")[0] : undefined;
}

/** For a line without blanks. */
export function isTrue(equation: string): boolean {
  const solved = orError(() => engine.solve(equation));
  return "count" in solved && solved.count > 0;
}

export function isSameNumber(typed: string, answer: string): boolean {
  const number = numberIn(typed);
  return number !== undefined && (number === answer || isTrue(`${number} = ${answer} {fractions}`));
}
