// Where the player is looking. Moving is the browser's own business, and takes no round trip.
//
// Each place has one opener: the control with that `data-go` and a `data-shows`, which is the id
// of the panel. If a screen comes without the opener, then what was being edited is gone.

import { writeAddress } from "./address.js";
import { all, announce, byId, create, on, setAttribute, text } from "./dom.js";
import { current } from "./screen.js";

export const here = { place: "", panel: null, isGone: false };
let wayBack = "";
let panelsParent = null;

export const openerOf = (place) => document.querySelector(`[data-shows][data-go="${place}"]`);

export function go(place, { isFromAddress = false } = {}) {
  const left = here.place;
  const opener = openerOf(place) ?? document.querySelector("[data-shows][data-default]");
  if (here.isGone) revive();
  if (here.panel) here.panel.hidden = true;
  here.place = opener?.dataset.go ?? "";
  here.panel = opener && byId(opener.dataset.shows);
  if (!opener?.hasAttribute("data-returns")) wayBack = opener?.dataset.back ?? "";
  else if (left !== here.place) wayBack = left;
  mark(opener);
  announce("moved", { opener, isFromAddress });
  if (!isFromAddress) focus(opener && !isUnder(left, here.place) ? null : openerOf(left));
  // The address can wait until the move is painted.
  const isDeeper = !isFromAddress && Boolean(opener) && (!left || wayBack === left);
  requestAnimationFrame(() => {
    all("[data-in-sight][aria-current]").forEach((one) => one.scrollIntoView({ block: "nearest" }));
    if (byId("editing")) setTimeout(() => writeAddress(current.view, here.place, isDeeper));
  });
}

export const goBack = () => go(wayBack);

// To the next player who has no answer yet, or else back.
export function goOn() {
  go(document.querySelector("[data-shows][data-unanswered]")?.dataset.go ?? wayBack);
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
  const [best] = all("[data-shows]").filter(likeness).sort((a, b) => likeness(b) - likeness(a));
  go(best?.dataset.go ?? "", { isFromAddress: true });
}

const isUnder = (inner, outer) => inner.startsWith(`${outer}&`);

function mark(opener) {
  const marked = [opener, here.place && openerOf(wayBack)].filter(Boolean);
  for (const old of all("[data-shows][aria-current]")) {
    if (!marked.includes(old)) old.removeAttribute("aria-current");
  }
  marked.forEach((one) => setAttribute(one, "aria-current", true));
  if (!here.panel) return;
  if (here.panel.hidden) here.panel.hidden = false;
  setAttribute(here.panel, "data-mode", opener.dataset.opensAs ?? null);
  panelsParent = here.panel.parentNode;
}

// Focus returns to the control that opened what was closed, or else goes to what was opened.
function focus(opener) {
  const first = here.panel?.querySelector("[data-first]");
  for (const target of [opener, first, document.querySelector("h1")]) {
    target?.focus({ preventScroll: true });
    if (document.activeElement === target) return;
  }
}

// The panel stays where it is, so that the next tap lands on nothing else, and takes no tap.
function showGone() {
  if (!here.panel.isConnected) panelsParent.append(here.panel);
  here.isGone = true;
  here.panel.classList.add("gone");
  if (here.panel.querySelector(".gone-note")) return;
  const note = create("p", { className: "gone-note", textContent: text("gone") });
  note.setAttribute("role", "alert");
  here.panel.append(note);
}

function revive() {
  here.isGone = false;
  here.panel.classList.remove("gone");
  here.panel.querySelector(".gone-note")?.remove();
  if (!document.querySelector(`[data-shows="${here.panel.id}"]`)) here.panel.remove();
}

on("screen", ({ detail: { arrival, place, isOtherGame, isOtherKind } }) => {
  const opener = openerOf(here.place);
  if (arrival || isOtherGame || (isOtherKind && !opener)) {
    if (here.panel) here.panel.hidden = true;
    Object.assign(here, { place: "", panel: null, isGone: false });
    goToAddress(arrival ? place : "");
    if (arrival) writeAddress(current.view, here.place, ["link", "back", "tap"].includes(arrival));
    else if (isOtherGame) announce("notice", text("otherGame"));
    if (arrival !== "load") focus(null);
  } else if (here.panel && !opener) {
    showGone();
  } else {
    if (here.isGone) revive();
    here.panel = opener && byId(opener.dataset.shows);
    mark(opener);
    if (document.activeElement === document.body) focus(null);
    if (current.view.includes("whatif=")) writeAddress(current.view, here.place, false);
  }
});
