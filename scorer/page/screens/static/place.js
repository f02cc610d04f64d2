// Where the player is looking. Moving is the browser's own business, and takes no round trip.
//
// Each place has one opener: the control with that `data-go` and a `data-shows`, which is the id
// of the panel. If a screen comes without the opener, then what was being edited is gone.

import { writeAddress } from "./address.js";
import { all, announce, byId, focused, on, one, setAttribute, text } from "./dom.js";
import { current } from "./screen.js";

/** @type {{ place: string, panel: import("./dom.js").Control, isGone: boolean }} */
export const here = { place: "", panel: null, isGone: false };
let wayBack = "";
let panelsParent = null;
let interrupted = ""; // the place that was open when the file could no longer be read

export const openerOf = (place) => one(`[data-shows][data-go="${place}"]`);

// Back closes these, before it leaves the game.
export const isOverResult = () =>
  Boolean(one(".correcting, .whatif, [data-kind=comments], [data-kind=code]"));
export const isOverPanel = () => Boolean(here.panel?.matches(".keypad, .menu"));

export function go(place, { isFromAddress = false } = {}) {
  const left = here.place;
  const opener = openerOf(place) ?? one("[data-shows][data-default]");
  if (here.isGone) revive();
  if (here.panel) here.panel.hidden = true;
  here.place = opener?.dataset.go ?? "";
  here.panel = opener && byId(opener.dataset.shows);
  if (!opener?.hasAttribute("data-returns")) wayBack = opener?.dataset.back ?? "";
  else if (left !== here.place) wayBack = left;
  // Only a move sets this, so that no news turns a panel into another under the finger.
  if (opener) setAttribute(here.panel, "data-mode", opener.dataset.opensAs ?? null);
  mark(opener);
  announce("moved", { opener, isFromAddress });
  if (!isFromAddress) focus(opener && !isUnder(left, here.place) ? null : openerOf(left));
  // The address can wait until the move is painted.
  const isOpened = !isFromAddress && (isOverPanel() || isOverResult());
  requestAnimationFrame(() => {
    if (!isFromAddress && here.panel?.matches("[data-in-sight]"))
      here.panel.scrollIntoView({ block: "start" });
    all("[data-in-sight][aria-current]").forEach((each) =>
      each.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    setTimeout(() => byId("editing") && writeAddress(current.view, here.place, { isOpened }));
  });
}

export const goBack = (options) => go(wayBack, options);

// A second tap on the same button switches back.
export function switchMode({ dataset: { modeTo } }) {
  setAttribute(here.panel, "data-mode", here.panel.dataset.mode === modeTo ? null : modeTo);
}

// To the next player who has no answer yet, or else back.
export function goOn() {
  go(one("[data-shows][data-unanswered]")?.dataset.go ?? wayBack);
}

// An address may spell a place in another way, or give only some of it. The opener with the most
// keys in common wins and, of those, the one with the fewest others.
export function goToAddress(place) {
  const wanted = new URLSearchParams(place);
  const likeness = (opener) => {
    const pairs = [...new URLSearchParams(opener.dataset.go)];
    if (pairs.some(([key, value]) => wanted.has(key) && wanted.get(key) !== value)) return 0;
    const shared = pairs.filter(([key]) => wanted.has(key)).length;
    return shared ? shared + shared / pairs.length : 0;
  };
  const [best] = all("[data-shows]")
    .filter(likeness)
    .sort((a, b) => likeness(b) - likeness(a));
  go(best?.dataset.go ?? "", { isFromAddress: true });
}

const isUnder = (inner, outer) => inner.startsWith(`${outer}&`);

function mark(opener) {
  const marked = [opener, here.place && openerOf(wayBack)].filter(Boolean);
  for (const old of all("[data-shows][aria-current]")) {
    if (!marked.includes(old)) old.removeAttribute("aria-current");
  }
  marked.forEach((each) => setAttribute(each, "aria-current", true));
  if (!here.panel) return;
  if (here.panel.hidden) here.panel.hidden = false;
  panelsParent = here.panel.parentNode;
}

// Focus returns to the control that opened what was closed, or else goes to what was opened.
function focus(opener) {
  const first = here.panel && one("[data-first]", here.panel);
  for (const target of [opener, first, one("h1")]) {
    target?.focus({ preventScroll: true });
    if (focused() === target) return;
  }
}

// The panel stays where it is, so that the next tap lands on nothing else, and takes no tap.
function showGone() {
  if (!here.panel.isConnected)
    panelsParent.insertBefore(here.panel, one(":scope > .overview", panelsParent));
  here.isGone = true;
  here.panel.classList.add("gone");
}

function revive() {
  here.isGone = false;
  here.panel.classList.remove("gone");
  if (!one(`[data-shows="${here.panel.id}"]`)) here.panel.remove();
}

on("screen", ({ detail: { arrival, place, isOtherGame, isOtherKind } }) => {
  const opener = openerOf(here.place);
  if (arrival || isOtherGame || (isOtherKind && !opener)) {
    const isBroken = !arrival && Boolean(one("[data-kind=problems], [data-kind=refused]"));
    const resumed = arrival ? place : interrupted;
    if (isBroken && here.panel) announce("interrupted");
    interrupted = isBroken ? here.place || interrupted : "";
    if (here.panel) here.panel.hidden = true;
    Object.assign(here, { place: "", panel: null, isGone: false });
    goToAddress(resumed);
    const isAsked = ["link", "back", "tap"].includes(arrival);
    const isDeleted = arrival === "tap" && !current.view;
    if (arrival)
      writeAddress(current.view, here.place, {
        isVisited: isAsked && !isDeleted,
        isOpened: isAsked && isOverResult(),
      });
    else if (isOtherGame) announce("notice", text("otherGame"));
    if (arrival !== "load") focus(null);
  } else if (here.panel && !opener) {
    showGone();
  } else {
    if (here.isGone) revive();
    here.panel = opener && byId(opener.dataset.shows);
    // A panel that was gone has come back as a new element.
    if (opener?.dataset.opensAs && !here.panel.dataset.mode)
      setAttribute(here.panel, "data-mode", opener.dataset.opensAs);
    mark(opener);
    if (focused() === document.body) focus(null);
    if (current.view.includes("whatif=")) writeAddress(current.view, here.place);
  }
});
