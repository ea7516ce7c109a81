// Switches between the three views.
import { element, showProblem } from "./dom";
import { cancel } from "./engine";
import { openPlay, startPlay } from "./play";
import { openPrint, startPrint } from "./print";
import { openSet, startSet } from "./set";
import { type Place, VIEWS, readFragment } from "./share";

function go({ view, puzzle }: Place): void {
  cancel(false);
  for (const name of VIEWS) {
    element(name).hidden = name !== view;
    element(`to-${name}`).ariaCurrent = name === view ? "page" : "false";
  }
  showProblem("link-problem");
  void { set: openSet, play: openPlay, print: openPrint }[view](puzzle);
}

function followLink(): void {
  const place = readFragment();
  go(place ?? { view: "set", puzzle: "" });
  if (!place) showProblem("link-problem", { message: "that link was made by a later version of this page, and cannot be opened here", line: 0, excerpt: "" });
}

startSet((puzzle) => {
  go({ view: "play", puzzle });
  element("to-play").focus();
});
startPlay();
startPrint();
for (const view of VIEWS) element(`to-${view}`).onclick = () => go({ view, puzzle: "" });
element("cancel").onclick = () => cancel(true);
onhashchange = followLink;
followLink();
