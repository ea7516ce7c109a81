// Turns the cells of the library's grid markup into labelled inputs.
import { create, isStale } from "./dom.js";
import { say } from "./words.js";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};
const EMPTYING_KEYS = " *?_□";
const CELLS_ACROSS_A_LINE = 9;

/** How a cell that can be typed in looks. Any cell may have the flags. */
export interface CellLook {
  value?: string;
  /** What was there before. */
  was?: string;
  flags: Partial<Record<"box" | "marked" | "wrong" | "read" | "locked", boolean>>;
}

export interface GridUse {
  /** Which cells take input, as a selector. */
  editable: string;
  accepts: (key: string) => boolean;
  /** An empty value empties the cell. It returns whether the value was taken. */
  onType: (cell: number, value: string) => boolean;
}

/** The markup comes from the library, which escapes all that users wrote. */
export function showGrid(holder: HTMLElement, markup: string): HTMLElement[] {
  holder.innerHTML = markup;
  const grid = holder.firstElementChild as HTMLElement | null;
  const across = grid?.classList.contains("columns") ? grid.firstElementChild?.childElementCount : CELLS_ACROSS_A_LINE;
  grid?.style.setProperty("--across", String(across));
  return [...holder.querySelectorAll<HTMLElement>("[data-cell]")];
}

/** Phone and Chinese keyboards give full-width forms. */
function plainKey(key: string): string {
  return (/[\u3000！-～]/.test(key) ? key.normalize("NFKC") : key).toUpperCase();
}

export class Grid {
  private cells: HTMLElement[] = [];
  /** In reading order. */
  private inputs: HTMLInputElement[] = [];
  private composing?: HTMLInputElement;

  constructor(private readonly holder: HTMLElement, private readonly use: GridUse) {
    new ResizeObserver(() => this.showOverflow()).observe(holder);
  }

  /** The inputs stay while the markup does, and so does a phone's keyboard. */
  show(markup: string, needsLetters: boolean, lookOf: (cell: number) => CellLook): void {
    if (isStale(this.holder, [markup, needsLetters])) this.build(markup, needsLetters);
    for (const cell of this.cells) this.paint(cell, lookOf(Number(cell.dataset.cell)));
  }

  private build(markup: string, needsLetters: boolean): void {
    this.cells = showGrid(this.holder, markup);
    this.inputs = [];
    const rows = [...(this.holder.firstElementChild?.children ?? [])].filter((row) => row.querySelector("[data-cell]"));
    for (const [rowIndex, row] of rows.entries()) {
      const cells = [...row.querySelectorAll<HTMLElement>("[data-cell]")];
      for (const [index, cell] of cells.entries()) {
        cell.dataset.place = say("cellPlace", rowIndex + 1, index + 1, cells.length);
        if (cell.matches(this.use.editable)) this.addInput(cell, needsLetters);
      }
    }
    this.showOverflow();
  }

  private showOverflow(): void {
    this.holder.classList.toggle("wide", this.holder.scrollWidth > this.holder.clientWidth + 1);
  }

  private paint(cell: HTMLElement, { value = "", was, flags }: CellLook): void {
    for (const [flag, isOn] of Object.entries(flags)) cell.classList.toggle(flag, isOn);
    const input = cell.querySelector("input");
    if (!input) return;
    cell.dataset.was = was ?? "";
    const letter = cell.querySelector("i")?.textContent;
    const remarks = [letter && say("cellLetter", letter), flags.marked && say("cellMarked"), was && say("cellWas", was), flags.locked && say("cellLocked")];
    input.ariaLabel = [cell.dataset.place, ...remarks].filter(Boolean).join(", ");
    input.ariaInvalid = String(Boolean(flags.wrong));
    input.defaultValue = value;
    if (input !== this.composing && input.value !== value) input.value = value;
  }

  private addInput(cell: HTMLElement, needsLetters: boolean): void {
    const input = Object.assign(create("input"), { autocomplete: "off", inputMode: needsLetters ? "text" : "numeric" });
    input.onfocus = () => input.select();
    input.onkeydown = (event) => this.move(input, event);
    input.addEventListener("input", (event) => {
      const { isComposing, inputType = "", data } = event as InputEvent;
      if (!isComposing && !inputType.includes("Composition")) this.take(input, inputType.startsWith("delete") ? " " : (data ?? input.value), !inputType.startsWith("delete"));
    });
    input.addEventListener("compositionstart", () => (this.composing = input));
    input.addEventListener("compositionend", ({ data }) => {
      this.composing = undefined;
      this.take(input, data, true);
    });
    cell.replaceChildren(...cell.querySelectorAll("i"), input);
    this.inputs.push(input);
  }

  /** Each key that means something fills a cell. Any other leaves the cell as it was. */
  private take(input: HTMLInputElement, typed: string, movesOn: boolean): void {
    input.value = input.defaultValue;
    let at = this.inputs.indexOf(input);
    for (const key of [...(typed.replace(/\s/g, "") || typed.slice(0, 1))].map(plainKey)) {
      const cell = this.inputs[at]?.parentElement?.dataset.cell;
      const empties = EMPTYING_KEYS.includes(key);
      if (cell === undefined || !(empties || this.use.accepts(key))) continue;
      if (!this.use.onType(Number(cell), empties ? "" : key)) break;
      at += Number(movesOn);
    }
    const next = this.inputs[Math.min(at, this.inputs.length - 1)];
    next?.focus();
    next?.select();
  }

  private move(from: HTMLInputElement, event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key === "Backspace" && !from.value ? "ArrowLeft" : event.key] ?? [0, 0];
    if (event.isComposing || (!across && !down)) return;
    event.preventDefault();
    const tileOf = (input: HTMLElement) => (input.closest("b") ?? input).getBoundingClientRect();
    const start = tileOf(from);
    let best = { input: from, distance: Infinity };
    for (const input of this.inputs) {
      const box = tileOf(input);
      const [x, y] = [box.x - start.x, box.y - start.y];
      const [ahead, aside] = across ? [x * across, Math.abs(y)] : [y * down, Math.abs(x)];
      const distance = across ? ahead + 100 * aside : 100 * ahead + aside;
      if (ahead > start.height / 2 && distance < best.distance) best = { input, distance };
    }
    best.input.focus();
  }
}
