// What the worker can do for the page. Each job is a few calls to the library, and returns plain data.
import { type Library, type Settings, Style, VERDICTS } from "./library";

const MOST_REPEATS_IN_A_ROW = 300;

function describe(library: Library, puzzle: number, result: number) {
  return {
    line: library.draw(puzzle, Style.Line | Style.WithRules),
    rules: library.draw(puzzle, Style.Rules),
    verdict: VERDICTS[library.number(result, "verdict")] ?? "unknown",
    complete: library.number(result, "complete") !== 0,
    note: library.text(result, "note"),
  };
}

function generateLines(library: Library, settings: Settings, count: number): string[] {
  const lines = new Set<string>();
  for (let index = 0, repeats = 0; lines.size < count; index++) {
    const line = library.generate(settings, index);
    library.release();
    if (line === null) throw new Error("the time ran out; choose shorter numbers or a lower level");
    repeats = lines.has(line) ? repeats + 1 : 0;
    if (repeats === MOST_REPEATS_IN_A_ROW)
      throw new Error(`only ${lines.size} different puzzles turned up; ask for fewer, or for longer numbers`);
    lines.add(line);
  }
  return [...lines];
}

export const jobs = {
  /** `edits` is a fill that changes cells first. `changes` are marks to show in place of the verdict's. */
  judge(library: Library, ask: { text: string; edits?: string; changes?: string }) {
    const text = ask.edits ? library.draw(library.parse(ask.text), Style.Typed | Style.WithRules, ask.edits) : ask.text;
    const puzzle = library.parse(text);
    const result = library.run("check", puzzle);
    const about = describe(library, puzzle, result);
    const loose = about.verdict === "many" ? library.text(result, "marks") : null;
    return {
      ...about,
      text,
      reading: library.puzzleNote(puzzle),
      grid: library.draw(puzzle, Style.Html, null, ask.changes ?? loose),
      solutions: library.solutions(result).map((fill) => library.draw(puzzle, Style.Html, fill, loose)),
    };
  },

  improve(library: Library, ask: { text: string; task: "repair" | "minimize" }) {
    const puzzle = library.parse(ask.text);
    const result = library.run(ask.task, puzzle);
    const pattern = library.text(result, "pattern");
    return {
      ...describe(library, puzzle, result),
      text: pattern && library.draw(puzzle, Style.Typed | Style.WithRules, pattern),
      changes: library.text(result, "marks"),
      cost: library.number(result, "cost"),
      lowerBound: library.number(result, "lower_bound"),
    };
  },

  /** Takes a puzzle's text, or the settings for a new one. */
  prepareToPlay(library: Library, ask: string | Settings) {
    const puzzle = library.parse(typeof ask === "string" ? ask : generateLines(library, ask, 1).join());
    const explained = library.run("explain", puzzle);
    const solved = library.run("solve", puzzle, { limit: "1000" });
    return {
      ...describe(library, puzzle, solved),
      grid: library.draw(puzzle, Style.Html),
      level: library.number(explained, "level"),
      steps: library.steps(explained),
      solutions: library.solutions(solved),
    };
  },

  sheet(library: Library, ask: { settings: Settings; count: number }) {
    const puzzles = generateLines(library, ask.settings, ask.count).map((line) => library.parse(line));
    const results = puzzles.map((puzzle) => library.run(ask.settings.steps === "on" ? "explain" : "solve", puzzle));
    return library.sheet(puzzles, results, ask.settings);
  },
};

export type JobName = keyof typeof jobs;
export type Ask<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Reply<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
