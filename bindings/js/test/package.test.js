// Runs where the package is installed. DPZ_PROGRAM is the command, whose answers it must give.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as dpz from "digitpuzzle";

const command = (args, input) =>
  spawnSync(process.env.DPZ_PROGRAM, args, { input }).stdout.toString();
const objects = (line) =>
  command([...line.split(" "), "--json"])
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));

test("the README's examples print what it says", () => {
  const [, code] = readFileSync("README.md", "utf8").match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: code,
  }).toString();
  assert.deepEqual(printed.trim().split("\n"), code.match(/(?<=; \/\/ ).*/g));
});

test("each task gives what the command gives", async () => {
  for (const task of ["solve", "count", "check", "repair", "minimize", "explain"])
    for (const puzzle of ["8×□□=8□", "один+один=много", "1*+2=17"])
      assert.deepEqual(
        [await dpz[task](puzzle, { loneZero: true })],
        objects(`${task} ${puzzle} --lone-zero`),
      );
  assert.deepEqual(
    [await dpz.solve("8@3@8@3=24", { anyOrder: true, brackets: true, fractions: true })],
    objects("solve 8@3@8@3=24 --any-order --brackets --fractions"),
  );
  assert.deepEqual([await dpz.repair("8x**=8*", { all: true })], objects("repair 8x**=8* --all"));
  assert.deepEqual(
    [await dpz.repair("*6@*=68", { signs: "+-" })],
    objects("repair *6@*=68 --signs=+-"),
  );
  assert.deepEqual(
    (await dpz.generate({ kind: "signs", max: 30, count: 3, seed: 2 })).puzzles,
    objects("generate signs --max 30 --count 3 --seed 2"),
  );
  assert.deepEqual(
    (await dpz.generate({ age: 9, count: 4, seed: 2 })).puzzles,
    objects("generate --age 9 --count 4 --seed 2"),
  );
  assert.deepEqual(await dpz.discover({ kind: "long-multiply", digits: [2, 2], clues: 1 }), {
    complete: true,
    puzzles: objects("discover long-multiply --digits 2,2 --clues 1"),
  });
  const puzzles = ["1* + 2 = 17", "AB + BA = 187; find A + B", "find largest ** x * {cards=123}"];
  assert.equal(
    await dpz.sheet(puzzles, { steps: true }),
    command(["sheet", "--steps", ...puzzles]),
  );
  const input = "7 ** 8*\r\n\r\n** ** ***\r\n0\r\n";
  assert.equal(await dpz.contest(input), command(["contest"], input));
  for (const { version } of [
    await dpz.load(),
    JSON.parse(readFileSync("node_modules/digitpuzzle/package.json")),
  ])
    assert.equal(`digitpuzzle ${version}\n`, command(["--version"]));
});

test("a puzzle has its cells, numbers and grid", async () => {
  const { cells, numbers, grid } = await dpz.parse("Title\n\nA.5 + □ = 4.5");
  assert.deepEqual(cells[2], { kind: "blank", text: "*", point: false, line: 3, column: 7 });
  assert.deepEqual(
    numbers.map(({ length }) => length),
    [2, 1, 2],
  );
  assert.deepEqual(
    grid[1].map(({ cell, sign }) => cell ?? sign),
    ["+", 2, ""],
  );
});

test("a time limit leaves a result that says so", async () => {
  assert.equal(
    (await dpz.count("******* x ******* = 1*2*3*4*5*6*7*", { timeLimit: 0 })).complete,
    false,
  );
  assert.equal(
    (await dpz.discover({ kind: "long-divide", digits: [9, 3], clues: 2, timeLimit: 0 })).complete,
    false,
  );
});

test("the types list each flag of the command, and another task's is refused", async () => {
  const types = readFileSync(process.env.DPZ_TYPES, "utf8").match(
    /interface Options \{.*?^\}/ms,
  )[0];
  const tasks = ["solve", "repair", "generate", "compose", "discover", "sheet"];
  const flags = [["--help"], ...tasks.map((task) => [task, "--help"])].flatMap((args) =>
    command(args).match(/(?<=^ {2}--)\S+/gm),
  );
  const keys = types
    .match(/\w+(?=\?:)/g)
    .map((key) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
  assert.deepEqual([...new Set(flags)].filter((flag) => !keys.includes(flag)).sort(), [
    "file",
    "help",
    "json",
    "threads",
  ]);
  assert.deepEqual(keys.filter((key) => !flags.includes(key)).sort(), [
    "budget",
    "entered",
    "kind",
    "option-names",
    "signal",
    "worker",
  ]);
  await assert.rejects(dpz.generate({ kind: "add", base: 7 }), /base/);
});

test("a sheet warns of a puzzle that is not good", async (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  await dpz.sheet(["1 + 1 = *", "8 x ** = 8*"]);
  assert.match(
    warn.mock.calls.map((call) => call.arguments).join(),
    /^digitpuzzle: 2: .*more than one/,
  );
});

test("an error keeps its place", async () => {
  await assert.rejects(dpz.solve("\n7 & ** = 8*"), { name: "PuzzleError", line: 2, column: 3 });
  await assert.rejects(dpz.contest("7 ** 8*\n7 x"), { line: 2 });
  await assert.rejects(dpz.solve("1 = 1", { nonsense: 1 }), /nonsense/);
  assert.deepEqual(
    (await dpz.read("1 & 1 = 2\n1 + * = 3")).map(({ line }) => line),
    [1, 2],
  );
});

test("a wrong argument is named, and not misread", async () => {
  const puzzle = await dpz.parse("1 + * = 3");
  await assert.rejects(dpz.solve(puzzle), /its text is in \.puzzle/);
  await assert.rejects(dpz.sheet([3]), /expected a string/);
  await assert.rejects(dpz.cases({ seed: -1 }), /seed/);
  await assert.rejects(dpz.compose(new Map([["six", 6]])), /expected a string/);
  await assert.rejects(dpz.generate("add"), /in an object/);
  await assert.rejects(dpz.draw("1 + * = 3", "columns"), /in an object/);
  await assert.rejects(dpz.draw("1 + * = 3", { fill: "1 + 2 = 3" }), /3 at most/);
  for (const timeLimit of [-1, NaN, "abc"])
    await assert.rejects(dpz.solve("* = 1", { timeLimit }), /seconds/);
});

test("a seed that was drawn gives its puzzles again", async () => {
  const made = await dpz.generate({ age: 8, count: 5 });
  assert.deepEqual(await dpz.generate({ age: 8, count: 5, seed: made.seed }), made);
});

test("a set is a list, and null leaves an option unset", async () => {
  assert.equal(
    (await dpz.compose(new Set(["to", "go", "out"]))).puzzles[0].puzzle,
    "TO + GO = OUT",
  );
  assert.equal(
    await dpz.sheet("1 + * = 3", { title: null, timeLimit: null }),
    await dpz.sheet("1 + * = 3"),
  );
});

test("messages name options as they are written here", async () => {
  assert.match((await dpz.solve("* + 5 = 5")).note, /`loneZero` allows/);
  await assert.rejects(dpz.solve("1 = 1", { loneZeros: true }), /'loneZeros'/);
});

test("cases and grades", async () => {
  const seed = 2n ** 64n - 1n;
  assert.equal(
    await dpz.cases({ count: 70, seed }),
    command(["cases", "--count", "70", "--seed", String(seed)]),
  );
  const input = await dpz.cases();
  assert.deepEqual(await dpz.grade(input, await dpz.contest(input)), {
    right: 200,
    wrong: 0,
    faults: [],
  });
  const { faults } = await dpz.grade("7 ** 8*\n8 ** 8*\n", "Case 2: 8 ** 8*\nmore\n");
  assert.deepEqual(
    faults.map((fault) => [fault.case, fault.input, fault.line]),
    [
      [1, "7 ** 8*", null],
      [2, "8 ** 8*", 1],
      [null, null, 2],
    ],
  );
});

test("a limit lists repairs", async () => {
  assert.equal((await dpz.repair("34 x 7 = 273", { limit: 5 })).repairs.length, 2);
  assert.equal((await dpz.repair("34 x 7 = 273")).repairs, undefined);
});

test("a sheet takes results", async () => {
  const made = await dpz.generate({ kind: "fractions", count: 3, seed: 1 });
  assert.equal(
    await dpz.sheet(["## A", made, await dpz.repair("8 x ** = 8*")]),
    await dpz.sheet(["## A", ...made.puzzles.map(({ puzzle }) => puzzle), "6 x ** = 8*"]),
  );
});

test("a worker gives the same results and errors", async () => {
  const calls = [
    ["solve", "один+один=много"],
    ["repair", "8x**=8*"],
    ["sheet", new Set(["1* + 2 = 17"])],
    ["compose", ["to", "go", "out"]],
  ];
  const results = await Promise.all(calls.map(([task, text]) => dpz[task](text, { worker: true })));
  for (const [index, [task, text]] of calls.entries())
    assert.deepEqual(results[index], await dpz[task](text));
  assert.deepEqual(
    await dpz.generate({ age: 8, seed: 3n, worker: true }),
    await dpz.generate({ age: 8, seed: 3n }),
  );
  await assert.rejects(
    dpz.solve("\n7 & ** = 8*", { worker: true }),
    (error) => error instanceof dpz.PuzzleError && error.column === 3,
  );
  await assert.rejects(dpz.solve(7, { worker: true }), TypeError);
});

test("an abort ends a task, whether it runs or waits, and the next one still runs", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const endless = ({ signal }) =>
    dpz.count("********* x ********* = 1*2*3*4*5*6*7*8*9*", { signal, timeLimit: Infinity });
  const [first, second, third] = [
    endless(running),
    endless(waiting),
    dpz.count("* + 1 = *", { worker: true }),
  ];
  await new Promise((resolve) => setTimeout(resolve, 200)); // it would never end if the task held this thread
  waiting.abort(new Error("no longer needed"));
  await assert.rejects(second, /no longer needed/);
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal((await third).count, 8);
  await assert.rejects(endless(running), { name: "AbortError" });
});
