// Draws the page from its state, and keeps the address and the browser's history in step with it.
import { download, element, isStale, setText, setValue, showProblem } from "./dom.js";
import { takeEarlierStorage, upgradedLines } from "./earlier.js";
import { drawFind, startFind } from "./find.js";
import { loadLibrary } from "./library.js";
import { type Link, type Place, fragmentFor, readFragment } from "./links.js";
import { drawPlay, gameFile, openPlay, startPlay } from "./play.js";
import { drawPrint, openPrint, startPrint } from "./print.js";
import { slowRunners } from "./runner.js";
import { drawSet, openSet, setLine, startSet } from "./set.js";
import { changeSheet, sheetFile, sheetPlace } from "./sheet.js";
import {
  VIEWS,
  drawWith,
  hasFailedToSave,
  loadState,
  notices,
  redraw,
  state,
  update,
} from "./state.js";
import { LANGUAGES, type Word, language, say } from "./words.js";

/** Marks an entry of the browser's history as the page's own, and not a link from elsewhere. */
const OWN_ENTRY = "own";
/** WebKit throws after 100 writes to the history in 10 seconds. */
const ADDRESS_PAUSE_MS = 200;

const views = {
  set: {
    draw: drawSet,
    open: openSet,
    place: (): Place => ({ view: "set", text: setLine() }),
    file: () => state.draft.now.text,
  },
  play: {
    draw: drawPlay,
    open: openPlay,
    place: (): Place => ({ view: "play", text: state.playing }),
    file: gameFile,
  },
  print: {
    draw: drawPrint,
    open: openPrint,
    place: () => sheetPlace(state.sheet.now),
    file: sheetFile,
  },
};
const languageSwitch = element<HTMLSelectElement>("language");
/** Where the address stands. Nothing, while a link is being followed. */
let addressed: Place | undefined;
let addressPause: number | undefined;

function drawWords(): void {
  document.documentElement.lang = language();
  setValue(languageSwitch, language());
  if (!isStale(document.body, null)) return;
  for (const holder of document.querySelectorAll<HTMLElement>("[data-say]"))
    setText(holder, say(holder.dataset.say as Word, holder.dataset.value ?? ""));
  for (const attribute of ["aria-label", "label", "title"])
    for (const holder of document.querySelectorAll(`[say-${attribute}]`))
      holder.setAttribute(attribute, say(holder.getAttribute(`say-${attribute}`) as Word));
}

/** Another view, or another puzzle to play, is a place that Back returns from. */
function drawAddress(): void {
  const place = views[state.view].place();
  const isNew =
    addressed &&
    (place.view !== addressed.view ||
      (place.view === "play" && addressed.text && place.text !== addressed.text));
  const isRight = fragmentFor(place) === location.hash && history.state === OWN_ENTRY;
  if (addressed && !isNew && !isRight && addressPause) return;
  addressed = place;
  if (isRight) return;
  history[isNew ? "pushState" : "replaceState"](OWN_ENTRY, "", fragmentFor(place));
  clearTimeout(addressPause);
  addressPause = setTimeout(() => {
    addressPause = undefined;
    // A link that the user has just gone to is left for followAddress.
    if (history.state === OWN_ENTRY) drawAddress();
  }, ADDRESS_PAUSE_MS);
}

function draw(): void {
  drawWords();
  document.body.dataset.view = state.view;
  // A PDF takes its name from this.
  document.title = (state.view === "print" && state.sheet.now.look.title) || "digitpuzzle";
  for (const view of VIEWS) {
    element(view).hidden = view !== state.view;
    element(`to-${view}`).ariaCurrent = view === state.view ? "page" : "false";
  }
  element("not-saved").hidden = !hasFailedToSave;
  showProblem("link-problem", notices.link);
  views[state.view].draw();
  if (state.view === "set") drawFind();
  element("busy").hidden = slowRunners.size === 0;
  setText(element("busy-time"), say("seconds", Math.floor(Math.max(0, ...slowRunners.values()))));
  drawAddress();
}

function open(link: Link): void {
  update(
    () => {
      state.view = link.view;
      views[link.view].open(link);
    },
    { link: link.fault && [link.fault] },
  );
}

/** The page's own entries lead back to a view or a game, but never to an older draft or sheet. */
function followAddress(isOwn: boolean): void {
  const link = location.hash ? readFragment(location.hash) : { view: state.view, text: "" };
  addressed = undefined;
  open(
    isOwn && link.view !== "play"
      ? { view: link.view, text: "" }
      : { ...link, text: upgradedLines(link.text) },
  );
}

async function start(): Promise<void> {
  const [wasStored] = await Promise.all([loadState(), loadLibrary()]);
  const wasRestored = takeEarlierStorage() || wasStored;
  startSet();
  startFind();
  startPlay();
  startPrint();
  for (const [code, words] of Object.entries(LANGUAGES))
    languageSwitch.append(new Option(words.languageName, code));
  languageSwitch.onchange = () =>
    update(() => {
      state.lang = languageSwitch.value;
      const { look } = state.sheet.now;
      if (look.lang) changeSheet({ look: { ...look, lang: "" } });
    });
  for (const view of VIEWS) element(`to-${view}`).onclick = () => open({ view, text: "" });
  for (const details of document.querySelectorAll("details")) details.ontoggle = redraw;
  element("cancel").onclick = () => {
    for (const runner of [...slowRunners.keys()]) runner.cancel();
    redraw();
  };
  element("save-instead").onclick = () => download("", views[state.view].file());
  drawWith(draw);
  onpopstate = () => followAddress(history.state === OWN_ENTRY);
  // A reload may lose the mark of an entry that was being written.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  followAddress(wasRestored && (history.state === OWN_ENTRY || visit?.type === "reload"));
  element("cannot-start").remove();
  element("page").hidden = false;
  redraw();
}

void start();
