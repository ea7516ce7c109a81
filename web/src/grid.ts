// Turns the cells of the library's grid markup into labelled inputs.
import { create, isStale, narrowed } from "./dom.js";
import { say } from "./words.js";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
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
  /** What the key puts into the cell, if it means anything there. */
  meaning: (key: string, cell: number) => string | undefined;
  /** An empty value empties the cell. It returns whether the value was taken. */
  onType: (cell: number, value: string) => boolean;
  /** Whether typing moves on past this cell. */
  skips?: (cell: number) => boolean;
}

function cellOf(input: HTMLElement): number {
  return Number(input.parentElement?.dataset.cell);
}

/** A box for a whole number takes several digits. */
function isWide(input: HTMLElement): boolean {
  return input.matches(".whole > *");
}

/** A square's --x counts half squares, and its --y whole ones. */
function spotOf(square: HTMLElement): [number, number] {
  return [
    Number(square.style.getPropertyValue("--x")) / 2,
    Number(square.style.getPropertyValue("--y")),
  ];
}

function placeFigure(grid: HTMLElement): void {
  const board = grid.firstElementChild as HTMLElement;
  const spots = [...board.querySelectorAll("b")].map(spotOf);
  const [across, down] = [0, 1].map(
    (axis) => Math.max(...spots.map((spot) => spot[axis] ?? 0)) + 1,
  );
  grid.style.cssText = `--across: ${across}; --down: ${down}`;
  for (const cell of board.querySelectorAll("span"))
    cell.style.setProperty("--length", String(cell.lastChild?.textContent?.length ?? 1));
  board.querySelector(".total")?.setAttribute("title", say("magicTotal"));
  if (grid.classList.contains("arithmagon"))
    board.insertAdjacentHTML(
      "afterbegin",
      `<svg viewBox="-.5 -.5 ${across} ${down}" aria-hidden="true"><path d="M${spots.join(" ")}Z"/></svg>`,
    );
}

/** The cells of each row of the grid. */
function rowsOf(grid: Element | null): HTMLElement[][] {
  const rows = new Map<unknown, HTMLElement[]>();
  for (const part of grid?.children ?? [])
    for (const cell of part.querySelectorAll<HTMLElement>("[data-cell]")) {
      const row = cell.parentElement?.style.getPropertyValue("--y") || part;
      rows.set(row, [...(rows.get(row) ?? []), cell]);
    }
  return [...rows.values()];
}

/** The markup comes from the library, which escapes all that users wrote. */
export function showGrid(holder: HTMLElement, markup: string): HTMLElement[] {
  holder.innerHTML = markup;
  const grid = holder.firstElementChild as HTMLElement | null;
  const across = grid?.classList.contains("columns")
    ? grid.firstElementChild?.querySelectorAll("b").length
    : CELLS_ACROSS_A_LINE;
  grid?.style.setProperty("--across", String(across));
  if (grid?.classList.contains("figure")) placeFigure(grid);
  return [...holder.querySelectorAll<HTMLElement>("[data-cell]")];
}

export class Grid {
  private cells: HTMLElement[] = [];
  /** In reading order. */
  private inputs: HTMLInputElement[] = [];
  private composing?: HTMLInputElement;
  /** The cells that typing has moved on from, for Backspace. */
  private trail: number[] = [];
  private lastFocused?: HTMLInputElement;

  constructor(
    private readonly holder: HTMLElement,
    private readonly use: GridUse,
  ) {
    new ResizeObserver(() => this.showOverflow()).observe(holder);
  }

  /** The inputs stay while the markup does, and so does a phone's keyboard. */
  show(markup: string, needsLetters: boolean, lookOf: (cell: number) => CellLook): void {
    const focused = this.inputs.find((input) => input === document.activeElement);
    if (isStale(this.holder, [markup, needsLetters])) this.build(markup, needsLetters);
    for (const cell of this.cells) this.paint(cell, lookOf(Number(cell.dataset.cell)));
    const successor = focused && !focused.isConnected ? this.inputFor(cellOf(focused)) : undefined;
    successor?.focus();
    if (successor && isWide(successor)) successor.selectionStart = successor.value.length;
  }

  startAfresh(): void {
    this.lastFocused = undefined;
  }

  private inputFor(cell?: number): HTMLInputElement | undefined {
    return this.inputs.find((input) => cellOf(input) === cell);
  }

  /** Types into the input of this sort that had the focus last, or else the first empty one. */
  press(key: string, selector: string): void {
    const suited = this.inputs.filter((input) => input.parentElement?.matches(selector));
    const input =
      suited.find((one) => one === this.lastFocused) ??
      suited.find(({ value }) => !value) ??
      suited[0];
    if (input) this.take(input, key, true);
  }

  private build(markup: string, needsLetters: boolean): void {
    this.cells = showGrid(this.holder, markup);
    this.inputs = [];
    this.trail = [];
    for (const [rowIndex, cells] of rowsOf(this.holder.firstElementChild).entries()) {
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
    const remarks = [
      letter && say("cellLetter", letter),
      flags.marked && say("cellMarked"),
      was && say("cellWas", was),
      flags.locked && say("cellLocked"),
    ];
    input.ariaLabel = [cell.dataset.place, ...remarks].filter(Boolean).join(", ");
    input.ariaInvalid = String(Boolean(flags.wrong));
    input.defaultValue = value;
    cell.style.setProperty("--length", String(value.length));
    if (input !== this.composing && input.value !== value) input.value = value;
  }

  private addInput(cell: HTMLElement, needsLetters: boolean): void {
    const input = Object.assign(create("input"), {
      autocomplete: "off",
      inputMode: cell.matches(".sign") ? "none" : needsLetters ? "text" : "numeric",
    });
    input.onfocus = () => (this.lastFocused = input).select();
    input.onpointerdown = () => (this.trail = []);
    input.onkeydown = (event) => this.move(input, event);
    input.addEventListener("input", (event) => {
      const { isComposing, inputType = "", data } = event as InputEvent;
      if (!isComposing && !inputType.includes("Composition"))
        this.take(
          input,
          inputType.startsWith("delete") ? " " : (data ?? input.value),
          !inputType.startsWith("delete"),
        );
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
    if (isWide(input)) return this.takeNumber(input);
    input.value = input.defaultValue;
    // What is typed may change the markup, and then the inputs are new ones.
    let at: number | undefined = cellOf(input);
    for (const key of narrowed(typed.replace(/\s/g, "") || typed.slice(0, 1)).toUpperCase()) {
      if (at === undefined) break;
      const cell: number = at;
      const value = this.use.meaning(key, cell) ?? (EMPTYING_KEYS.includes(key) ? "" : undefined);
      if (value === undefined) continue;
      if (!this.use.onType(cell, value)) break;
      if (!movesOn) continue;
      this.trail.push(cell);
      const cells = this.inputs.map(cellOf);
      at = cells.slice(cells.indexOf(cell) + 1).find((later) => !this.use.skips?.(later));
    }
    const next = this.inputFor(at ?? this.trail.pop());
    next?.focus();
    next?.select();
  }

  private takeNumber(input: HTMLInputElement): void {
    if (!this.use.onType(cellOf(input), narrowed(input.value).trimStart()))
      input.value = input.defaultValue;
  }

  /** Backspace in an empty cell takes back the digit before. */
  private goBack(from: HTMLInputElement): void {
    const before = this.inputFor(this.trail.pop()) ?? this.inputs[this.inputs.indexOf(from) - 1];
    if (before && this.use.onType(cellOf(before), "")) this.inputFor(cellOf(before))?.focus();
  }

  private move(from: HTMLInputElement, event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const goesBack = event.key === "Backspace" && !from.value && !isWide(from);
    if (event.isComposing || (!across && !down && !goesBack)) return;
    event.preventDefault();
    if (goesBack) return this.goBack(from);
    this.trail = [];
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
