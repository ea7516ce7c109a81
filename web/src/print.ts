// The Print view: a worksheet from the library, previewed in a frame that can run no script.
import { element, showProblem } from "./dom";
import { run } from "./engine";
import { addRequestFields, fieldOf, settingsFrom } from "./request";
import { remember } from "./share";

const SHEET_PIXELS = 760;
const form = element<HTMLFormElement>("print-form");
const preview = element<HTMLIFrameElement>("preview");

function fitPreview(): void {
  const scale = Math.min(1, element("preview-holder").clientWidth / SHEET_PIXELS);
  preview.style.setProperty("--scale", String(scale || 1));
}

async function makeSheet(): Promise<void> {
  const request = settingsFrom(form);
  const settings = { ...request, title: fieldOf(form, "title"), steps: fieldOf(form, "steps") || "off" };
  const { reply, problem } = await run("sheet", { settings, count: Number(fieldOf(form, "count")) });
  showProblem("print-problem", problem);
  if (!reply) return;
  preview.srcdoc = reply;
  element("print-seed").textContent = `Seed ${request.seed} makes this sheet again.`;
  element<HTMLButtonElement>("print-now").disabled = false;
}

export function startPrint(): void {
  addRequestFields(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    void makeSheet();
  };
  element("print-now").onclick = () => preview.contentWindow?.print();
  new ResizeObserver(fitPreview).observe(element("preview-holder"));
}

export async function openPrint(): Promise<void> {
  remember({ view: "print", puzzle: "" });
  if (!preview.srcdoc) await makeSheet();
}
