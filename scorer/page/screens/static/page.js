// The page's script knows no rule, and no word of a game. It keeps to what iOS 15.4 has over plain
// HTTP. This module hands each click to the one that deals with its kind of control.

import { addressQuery, pairOf, queryOf, split } from "./address.js";
import { checkLoad } from "./back.js";
import { flip, press, setNumber } from "./controls.js";
import { switchCopies } from "./copies.js";
import { closeDialog } from "./dialog.js";
import { announce, byId, closest, on, one, text } from "./dom.js";
import "./fields.js";
import { chooseFiles, followDownload, openPasted } from "./files.js";
import { leaveKeypad, pressKey, remove, submit } from "./keypad.js";
import { lastList, saveListState, restoreListState } from "./lists.js";
import { say, showAll } from "./notices.js";
import { paintOne, pickBrush } from "./painting.js";
import { addTyped, start, toggle } from "./picker.js";
import { go, goBack, goOn, here, switchMode } from "./place.js";
import { isLeaving, queue, startSending, visit } from "./sending.js";
import { current } from "./screen.js";
import { copyOwnLink, shareSummary } from "./sharing.js";
import { shieldLastTap } from "./shield.js";

/** @typedef {(control: import("./dom.js").Control, event: MouseEvent) => unknown} Handler */

/** @type {Record<string, Handler>} by a button's `data-do` */
const NAMED = {
  close: () => goBack(),
  "go-on": goOn,
  remove,
  "add-names": addTyped,
  start(control) {
    saveListState();
    start(control);
  },
  share: shareSummary,
  "copy-link": copyOwnLink,
  print: () => print(),
  "choose-files": chooseFiles,
  "open-pasted": openPasted,
  "switch-copies": switchCopies,
};
/** @type {[string, Handler][]} by the first selector that fits */
const HANDLERS = [
  ["[data-do]", (control, event) => NAMED[control.dataset.do](control, event)],
  ["[data-returns][aria-current]", NAMED.close],
  ["[data-go]", (control) => go(control.dataset.go)],
  ["[data-key]", pressKey],
  ["[data-with]", submit],
  ["[data-sets], [data-step]", setNumber],
  ["[role=switch]", flip],
  ["[data-brush]", pickBrush],
  ["[data-space]", paintOne],
  ["[data-pick]", toggle],
  ["[data-mode-to]", switchMode],
  ["[data-tap]", (control) => press(control)],
];

// Any other link, such as one that a phone has made of a number, is the browser's to follow.
function followLink(link, event) {
  if (!link.hasAttribute("data-view") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const view = queryOf(link.getAttribute("href"));
  const isBack = link.matches(".back");
  const isOutOfGame = isBack && !view && pairOf(current.view, "file");
  saveListState();
  if (queue.trouble) say(text("noScreen"));
  else if (!isLeaving()) visit(isOutOfGame ? lastList() : view, isBack ? "back" : "link");
}

// While a panel asks "where to?" or "to whom?", a tap on that place answers it.
/** @param {HTMLElement} control */
function standInFor({ dataset: { go: place } }) {
  const button = place && here.panel && one(`[data-stands-for="${place}"]`, here.panel);
  return button?.offsetParent ? button : null;
}

on("click", (event) => {
  const tapped = closest(event.target, "#screen a, #screen button");
  if (!tapped) return;
  const control = standInFor(tapped) ?? tapped;
  if (control === byId("message")) return showAll();
  say("");
  if (!here.panel?.contains(control)) leaveKeypad();
  if (control.matches("a[download]")) {
    event.preventDefault();
    return followDownload(control);
  }
  if (control.matches("a")) return followLink(control, event);
  if (isLeaving()) return;
  const from = here.place;
  if (here.isGone && here.panel.contains(control) && control.dataset.do !== "close") return;
  HANDLERS.find(([selector]) => control.matches(selector))?.[1](control, event);
  if (control.matches(".menu .field button")) shieldLastTap(); // its row moves, or goes
  // A move puts something else under the finger, unless it is made in the table or the totals.
  if (here.place !== from && !control.matches("[data-in-sight], #totals *")) shieldLastTap();
});

on("keydown", ({ key }) => {
  if (key === "Escape" && !closeDialog() && here.panel) one("[data-do=close]", here.panel)?.click();
});

on("screen", ({ detail: { arrival, isOtherKind } }) => {
  if (!arrival && isOtherKind && one(".correcting")) say(text("nowCorrecting"));
  if (!arrival) return;
  document.title = one("h1").textContent;
  scrollTo(0, 0);
  if (arrival !== "link" && arrival !== "tap") restoreListState();
});

// What a summary opens may lie below the screen's edge.
on("click", ({ target }) => {
  const details = target.matches("#picker summary, .menu summary") && target.parentElement;
  if (details)
    requestAnimationFrame(() => details.children[1].scrollIntoView({ block: "nearest" }));
});

const { place } = split(queryOf(byId("screen").dataset.url));
const loaded = addressQuery();
announce("screen", { arrival: "load", place });
say(byId("first-notice").textContent);
startSending();
checkLoad(loaded);
