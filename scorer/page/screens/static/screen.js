// Shows the screens that Python sends. Of a screen's regions, only those that differ are parsed.

import { queryOf, split } from "./address.js";
import { all, announce, byId, create, focused, on } from "./dom.js";
import { morph, morphChildren } from "./morph.js";

const MARK = "<!--region-->"; // before and after each region, whose element has an id

const root = byId("screen");
export const current = {
  view: split(queryOf(root.dataset.url)).view,
  version: root.dataset.version,
  game: root.dataset.game,
};
let pieces = []; // of the HTML: the odd ones are regions, and the even ones hold them together
const stale = new Set(); // elements that the script has written in
let held = null;
let isPressed = false;

// A region that shows a change before it is saved must be put right by the next screen.
export function markStale(element) {
  stale.add(element);
}

// `arrival` is set if the player asked to go there, and absent for news of the same screen.
/** @type {(screen: import("./queue.js").Screen, arrival?: string) => void} */
export function show(screen, arrival) {
  current.view = split(queryOf(screen.url)).view;
  held = isPressed && !arrival ? screen : null;
  if (held) return;
  const before = { kind: kindShown(), game: current.game };
  if (arrival) root.replaceChildren(parse(screen.html));
  else keepingFocus(() => update(screen.html));
  pieces = screen.html.split(MARK);
  stale.clear();
  root.dataset.version = current.version = screen.version;
  current.game = screen.game;
  announce("screen", {
    arrival,
    place: split(queryOf(screen.url)).place,
    isOtherGame: Boolean(before.game && screen.game && before.game !== screen.game),
    isOtherKind: before.kind !== kindShown(),
  });
}

export const isHeld = () => Boolean(held);

const kindShown = () => root.firstElementChild.getAttribute("data-kind");
const parse = (html) => create("template", { innerHTML: html }).content;
const idOf = (region) => region.match(/ id="([^"]*)"/)[1];

// A button that goes, or is disabled, leaves the focus to one nearby. `fields.js` minds the fields.
function keepingFocus(change) {
  const before = focused();
  const menu = before.closest("#menu");
  const index = menu && all("button", menu).indexOf(before);
  announce("redraw");
  change();
  if (!menu || index < 0 || (focused() === before && !before.disabled)) return;
  const buttons = all("button", menu);
  const nearest = buttons.slice(0, (before.isConnected ? buttons.indexOf(before) : index) + 1);
  nearest.findLast((button) => !button.disabled)?.focus({ preventScroll: true });
}

function update(html) {
  const fresh = html.split(MARK);
  const isSamePiece = (piece, index) =>
    index % 2 ? idOf(piece) === idOf(pieces[index]) : piece === pieces[index];
  if (fresh.length !== pieces.length || !fresh.every(isSamePiece)) {
    morphChildren(root, parse(html));
    return;
  }
  fresh.forEach((piece, index) => {
    const region = index % 2 ? byId(idOf(piece)) : null;
    if (
      region &&
      (piece !== pieces[index] || [...stale].some((element) => region.contains(element)))
    ) {
      morph(region, parse(piece).firstElementChild);
    }
  });
}

// Nothing changes under a finger: news waits until it is lifted, and its click has landed.
function release() {
  isPressed = false;
  if (held) setTimeout(() => held && show(held), 50);
}
on("pointerdown", () => (isPressed = true));
on("pointerup", release);
on("pointercancel", release);
addEventListener("blur", release);
