// Turns the cells of the library's grid markup into labelled inputs.

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

export interface GridUse {
  /** Whether shown digits can be edited too. If so, a letter is the cell's value, and not its label. */
  editsAll: boolean;
  accepts: RegExp;
  onChange: () => void;
}

/** The markup comes from the library, which escapes all that users wrote. */
export function showGrid(holder: HTMLElement, markup: string): void {
  holder.innerHTML = markup;
  const grid = holder.firstElementChild as HTMLElement | null;
  const across = grid?.classList.contains("columns") ? grid.firstElementChild?.childElementCount : 9;
  grid?.style.setProperty("--across", String(across));
}

function labelFor(cell: HTMLElement, letter: string): string {
  const row = cell.closest(".grid > div") as HTMLElement;
  const cells = [...row.querySelectorAll("[data-cell]")];
  const rowNumber = [...(row.parentElement?.children ?? [])].indexOf(row) + 1;
  const place = `${row.closest(".columns") ? "Row" : "Part"} ${rowNumber}, cell ${cells.indexOf(cell) + 1} of ${cells.length}`;
  return place + (letter && `, letter ${letter}`) + (cell.classList.contains("marked") ? ", marked" : "");
}

export class Grid {
  private inputs = new Map<number, HTMLInputElement>();
  private cellCount = 0;

  constructor(private readonly holder: HTMLElement, private readonly use: GridUse) {}

  show(markup: string): void {
    const focused = [...this.inputs].find(([, input]) => input === document.activeElement)?.[0];
    showGrid(this.holder, markup);
    const cells = this.holder.querySelectorAll<HTMLElement>("[data-cell]");
    this.cellCount = cells.length;
    this.inputs = new Map();
    for (const cell of cells) if (cell.matches(this.use.editsAll ? ":not(.fixed)" : ".box")) this.addInput(cell);
    if (focused !== undefined) this.inputs.get(focused)?.focus();
  }

  /** A fill: what the user changed, `emptied` where that is nothing, and a space elsewhere. */
  read(emptied: string): string {
    const fill = Array<string>(this.cellCount).fill(" ");
    for (const [cell, input] of this.inputs) if (input.value !== input.defaultValue) fill[cell] = input.value || emptied;
    return fill.join("");
  }

  forEach(visit: (input: HTMLInputElement, cell: number) => void): void {
    this.inputs.forEach(visit);
  }

  private addInput(cell: HTMLElement): void {
    const letter = cell.querySelector("i")?.textContent ?? "";
    const input = document.createElement("input");
    input.ariaLabel = labelFor(cell, letter);
    input.autocomplete = "off";
    input.inputMode = this.use.editsAll ? "text" : "numeric";
    if (this.use.editsAll) {
      input.defaultValue = cell.textContent ?? "";
      cell.textContent = "";
    }
    input.onfocus = () => input.select();
    input.oninput = (event) => this.take(input, (event as InputEvent).data ?? "");
    input.onkeydown = (event) => this.move(input, event);
    cell.append(input);
    this.inputs.set(Number(cell.dataset.cell), input);
  }

  private take(input: HTMLInputElement, typed: string): void {
    const key = typed.slice(-1).toUpperCase();
    const clears = ["", " ", "*", "?", "_"].includes(key);
    input.value = clears ? "" : this.use.accepts.test(key) ? key : input.defaultValue;
    input.removeAttribute("aria-invalid");
    input.select();
    this.use.onChange();
  }

  private move(from: HTMLInputElement, event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (!across && !down) return;
    event.preventDefault();
    const tileOf = (input: HTMLElement) => (input.closest("b") ?? input).getBoundingClientRect();
    const start = tileOf(from);
    let best = { input: from, distance: Infinity };
    for (const input of this.inputs.values()) {
      const box = tileOf(input);
      const [x, y] = [box.x - start.x, box.y - start.y];
      const [ahead, aside] = across ? [x * across, Math.abs(y)] : [y * down, Math.abs(x)];
      const distance = across ? ahead + 100 * aside : 100 * ahead + aside;
      if (ahead > start.height / 2 && distance < best.distance) best = { input, distance };
    }
    best.input.focus();
  }
}
