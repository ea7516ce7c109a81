// The list of a sheet's puzzles and headings, with the buttons that rearrange it.
import { button, create, element, setRows, setValue } from "./dom.js";
import { replaceDraft } from "./set.js";
import { redrawItems, removeItem, setHeading, swap } from "./sheet.js";
import { type Item, state, update } from "./state.js";
import { type Word, say } from "./words.js";

interface Row {
  puzzle: string;
  hasHeading: boolean;
  isLast: boolean;
}

function row({ puzzle, hasHeading, isLast }: Row, index: number): HTMLElement {
  // The focus goes with what was moved.
  const act = (sign: string, word: Word, change: () => void, by = 0, focused: string = word) => {
    const made = button(sign, say(word, index + 1), () => {
      update(change);
      const rows = element("items").children;
      rows[Math.min(index + by, rows.length - 1)]
        ?.querySelector<HTMLElement>(`.${focused}`)
        ?.focus();
    });
    return Object.assign(made, { className: word, disabled: index + by < 0 || (by > 0 && isLast) });
  };
  const name = Object.assign(create("input"), {
    ariaLabel: say("heading", index + 1),
    className: "heading",
  });
  name.oninput = () => update(() => setHeading(index, name.value));
  const heading = create(
    "div",
    name,
    act("↑", "headingUp", () => swap("headings", index, index - 1), -1),
    act("↓", "headingDown", () => swap("headings", index, index + 1), 1),
    act("×", "removeHeading", () => setHeading(index), 0, "addHeading"),
  );
  return create(
    "li",
    hasHeading ? heading : "",
    create(
      "div",
      create("code", puzzle),
      hasHeading ? "" : act("H", "addHeading", () => setHeading(index, ""), 0, "heading"),
      act("↑", "moveUp", () => swap("puzzles", index, index - 1), -1),
      act("↓", "moveDown", () => swap("puzzles", index, index + 1), 1),
      act("↻", "drawAfresh", () => void redrawItems([state.sheet.now.items[index] as Item])),
      act("✎", "openInSet", () => {
        replaceDraft(puzzle);
        state.editing = puzzle;
        state.view = "set";
      }),
      act("×", "remove", () => removeItem(index)),
    ),
  );
}

export function drawItems(items: Item[]): void {
  const holder = element("items");
  setRows(
    holder,
    items.map(({ puzzle, heading }, index) => ({
      puzzle,
      hasHeading: heading !== undefined,
      isLast: index + 1 === items.length,
    })),
    row,
  );
  for (const [index, { heading }] of items.entries()) {
    const name = holder.children[index]?.querySelector("input");
    if (name) setValue(name, heading ?? "");
  }
}
