// The Set view: write a puzzle, and see at once whether it is good.
import classics from "../../examples/classics.txt";
import { counted, create, element, sentence, setStatus, showProblem } from "./dom";
import { run } from "./engine";
import { Grid, showGrid } from "./grid";
import type { Ask, Reply } from "./jobs";
import { remember, share } from "./share";

const LAYOUTS = {
  "Addition": "*** + *** = ****",
  "Subtraction": "*** - ** = ***",
  "Multiplication": "*** x * = ****",
  "Long multiplication": "*** x ** [****, ***] = *****",
  "Long division": "**** / ** [***, ***, ***] = **",
};
const VERDICTS = {
  unique: "One solution. This puzzle is good.",
  none: "No solution.",
  many: "More than one solution. The marked cells can vary.",
  unknown: "The time ran out before the solutions were known.",
};
const FIRST_PUZZLE = "6*3 x *7 [4**1, *5**] = 3***1";

const source = element<HTMLTextAreaElement>("source");
const grid = new Grid(element("set-grid"), {
  editsAll: true,
  accepts: /[0-9A-Z]/,
  onChange: () => void judge({ text: shown?.text ?? "", edits: grid.read("*") }),
});
const earlier: string[] = [];
let shown: Reply<"judge"> | undefined;

function showSolutions(solutions: string[]): void {
  element("set-solutions").hidden = solutions.length === 0;
  element("set-solutions-name").textContent = solutions.length > 1 ? "Two of its solutions" : "Its solution";
  element("set-solutions-grids").replaceChildren(...solutions.map((markup) => {
    const holder = create("div");
    showGrid(holder, markup);
    return holder;
  }));
}

function enableButtons(readable: boolean): void {
  for (const id of ["repair", "minimize", "set-play", "set-share"]) element<HTMLButtonElement>(id).disabled = !readable;
  element<HTMLButtonElement>("undo").disabled = earlier.length === 0;
  element("set-grid").inert = !readable;
}

async function judge(ask: Ask<"judge">, remark = ""): Promise<void> {
  setStatus("set-verdict", "plain", "Checking…");
  const { reply, problem, cancelled } = await run("judge", ask);
  if (cancelled) setStatus("set-verdict", "plain", "Cancelled.");
  if (!reply && !problem) return;
  showProblem("set-problem", problem);
  source.ariaInvalid = String(!reply);
  enableButtons(Boolean(reply));
  showSolutions(reply?.solutions ?? []);
  element("set-link").hidden = true;
  element("set-remark").textContent = reply ? [remark, ...(reply.reading?.split("\n").map(sentence) ?? []), reply.note, reply.rules].join(" ").trim() : "";
  if (!reply) return setStatus("set-verdict", "plain", "The text is not a puzzle yet.");
  shown = reply;
  if (ask.edits) source.value = reply.text;
  grid.show(reply.grid);
  setStatus("set-verdict", reply.verdict === "unique" ? "good" : "bad", VERDICTS[reply.verdict]);
  remember({ view: "set", puzzle: reply.line });
}

function replaceText(text: string, changes?: string, remark?: string): Promise<void> {
  earlier.push(source.value);
  source.value = text;
  return judge({ text, changes }, remark);
}

function describeOutcome(task: "repair" | "minimize", reply: Reply<"improve">): string {
  const amount = task === "repair" ? `Made ${counted(reply.cost, "change")}` : `Kept ${counted(reply.cost, "clue")}`;
  const proof = reply.complete ? ", the fewest possible" : `. The time ran out; the fewest possible is at least ${reply.lowerBound}`;
  return `${amount}${proof}. The cells that changed are marked.`;
}

async function improve(task: "repair" | "minimize"): Promise<void> {
  const { reply, problem, cancelled } = await run("improve", { text: source.value, task });
  const say = (text: string) => (element("set-remark").textContent = text);
  if (problem) say(sentence(problem.message));
  else if (!reply) say(cancelled ? "Cancelled. The puzzle is unchanged." : "");
  else if (reply.text && reply.changes) await replaceText(reply.text, reply.changes, describeOutcome(task, reply));
  else if (!reply.complete) say("The time ran out before anything better was found.");
  else if (reply.text) say(task === "repair" ? "It is already good." : "No clue can be dropped.");
  else say(task === "repair" ? `No repair exists. ${reply.note}` : "Only a good puzzle can be minimized. Repair it first.");
}

function addStarts(): void {
  for (const [name, text] of Object.entries(LAYOUTS)) element("layouts").append(new Option(name, text));
  for (const [, author, name, text] of classics.matchAll(/^# (.*): (.*)\n(.*)$/gm))
    element("classics").append(new Option(`${sentence(name ?? "").slice(0, -1)} (${author})`, text));
  const starts = element<HTMLSelectElement>("starts");
  starts.onchange = () => starts.value && void replaceText(starts.value);
}

export function startSet(play: (puzzle: string) => void): void {
  addStarts();
  source.oninput = () => void judge({ text: source.value });
  element("repair").onclick = () => void improve("repair");
  element("minimize").onclick = () => void improve("minimize");
  element("undo").onclick = () => void judge({ text: (source.value = earlier.pop() ?? "") });
  element("set-play").onclick = () => play(shown?.line ?? "");
  element("set-share").onclick = () => void share("set-link", shown?.line ?? "");
}

export function openSet(puzzle: string): Promise<void> {
  source.value = puzzle || source.value || FIRST_PUZZLE;
  return judge({ text: source.value });
}
