// Under `brackets` the order and the parentheses are the player's too, so they write an expression.
import type { Puzzle } from "../../bindings/js/src/types.js";
import { action, button, element, narrowed, setChildren, setValue } from "./dom.js";
import { changeGame, currentGame } from "./game.js";
import { isTrue } from "./numbers.js";
import { update } from "./state.js";
import { type Word, say } from "./words.js";

const NUMBER = /[\d.]+/g;
const ROW = /^(?:([^@;]+) = )?([\d.]+(?: @ [\d.]+)+)(?: = ([^@;]+))? \{/;
const SIGNS: Record<string, string> = { "+": "+", "-": "−", x: "×", "/": "÷" };

interface Row {
  numbers: string[];
  target: string;
  signs: string;
  rules: string;
}

const field = element<HTMLInputElement>("expression");

/** Nothing, unless the puzzle is one row of shown numbers and what it must make. */
export function rowOf({ puzzle, rules, cells }: Puzzle): Row | undefined {
  const [, before, row, after] = ROW.exec(puzzle) ?? [];
  const isShown = cells.every(({ kind }) => ["digit", "constant", "sign", "seat"].includes(kind));
  if (!row || !isShown || !before === !after) return undefined;
  return {
    numbers: row.split(" @ "),
    target: before ?? after ?? "",
    signs: allowedSigns(rules),
    rules,
  };
}

export function allowedSigns(rules: string): string {
  return /signs=([^,}]+)/.exec(rules)?.[1] ?? "+-x/";
}

/** Whether the numbers that were written use up those of the row, perhaps several joined in one. */
function usesUp(written: string[], left: string[], rules: string): boolean {
  const [first, ...later] = written;
  if (first === undefined) return left.length === 0;
  return (rules.includes("any-order") ? left : left.slice(0, 1)).some((number, index) => {
    const rest = first.slice(number.length);
    const fits =
      first.startsWith(number) &&
      (!rest || rules.includes("join")) &&
      left.indexOf(number) === index;
    return (
      fits &&
      usesUp(
        rest ? [rest, ...later] : later,
        left.filter((_, other) => other !== index),
        rules,
      )
    );
  });
}

/** What is wrong with the expression, if anything. */
export function faultIn(
  expression: string,
  { numbers, target, signs, rules }: Row,
): Word | undefined {
  const plain = narrowed(expression)
    .replace(/=.*/, "")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(/[×*X]/g, "x")
    .replace(/[÷:]/g, "/")
    .replace(/−/g, "-");
  const tokens = plain.match(/[\d.]+|\S/g) ?? [];
  if (!usesUp(plain.match(NUMBER) ?? [], numbers, rules))
    return rules.includes("any-order") ? "useEachNumber" : "useEachNumberInOrder";
  const operators = tokens.filter((token) => !/[\d()]/.test(token));
  const alternates = /^\(*n\)*(s\(*n\)*)*$/.test(
    tokens.map((token) => (/\d/.test(token) ? "n" : "()".includes(token) ? token : "s")).join(""),
  );
  if (!alternates || operators.some((sign) => !signs.includes(sign))) return "useOneSignBetween";
  const arithmetic = rules.match(/fractions|base=\d+/g)?.join(", ");
  return isTrue(`${tokens.join(" ")} = ${target}${arithmetic ? ` {${arithmetic}}` : ""}`)
    ? undefined
    : "doesNotMakeIt";
}

export function taskOf({ numbers, target, rules }: Row): string {
  const task = say(
    rules.includes("any-order") ? "makeFromAny" : "makeFrom",
    target,
    numbers.join(", "),
  );
  return [
    task,
    !rules.includes("fractions") && say("mustBeExact"),
    rules.includes("join") && say("mayJoin"),
  ]
    .filter(Boolean)
    .join(" ");
}

function write(change: (old: string) => string): void {
  update(() => changeGame({ expression: change(currentGame().now.expression) }));
}

export function drawExpression(row: Row | undefined): void {
  element("expression-holder").hidden = !row;
  if (!row) return;
  const { expression } = currentGame().now;
  const keys = [...row.numbers, ...[...row.signs].map((sign) => SIGNS[sign] ?? ""), "(", ")"];
  setValue(field, expression);
  setChildren(element("expression-keys"), keys, () => [
    ...keys.map((key) =>
      action(key, () => write((old) => old + (/[\d()]/.test(key) ? key : ` ${key} `))),
    ),
    button("⌫", say("takeBack"), () => write((old) => old.replace(/\s*\S\s*$/, ""))),
  ]);
}

export function startExpression(): void {
  field.oninput = () => update(() => changeGame({ expression: field.value }, "expression"));
}
