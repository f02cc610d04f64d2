// When a tap brings up something else, the second half of a double tap must not land on it.

import { announce, byId, on } from "./dom.js";

const DOUBLE_TAP = 350; // milliseconds
const BOUNCE = 180; // milliseconds, which is too quick for two taps that are both meant

const shield = byId("shield");
let lastTap = { x: 0, y: 0, time: -DOUBLE_TAP };
let timer;

function lower() {
  clearTimeout(timer);
  shield.hidden = true;
}

function raise(className, milliseconds, then = lower) {
  Object.assign(shield, { className, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
}

const sinceLastTap = () => performance.now() - lastTap.time;

export function shieldLastTap() {
  if (sinceLastTap() >= DOUBLE_TAP) return;
  shield.style.setProperty("--x", `${lastTap.x}px`);
  shield.style.setProperty("--y", `${lastTap.y}px`);
  raise("spot", BOUNCE - sinceLastTap(), afterBounce);
}

// Some spots are tapped twice on purpose: "Next", or a keypad's last button and then the opener
// below it. There, only a bounce is held off. Looking any sooner would delay the move's paint.
function afterBounce() {
  lower();
  const below = document.elementFromPoint(lastTap.x, lastTap.y);
  if (!below?.closest("[data-back], .panel header [data-go]"))
    raise("spot", DOUBLE_TAP - sinceLastTap());
}

// For a change that the player did not expect at this moment.
export const shieldScreen = () => raise("whole", DOUBLE_TAP);

on("pointerup", ({ clientX, clientY, target }) => {
  if (target === shield) return announce("heldOff", { isDoubleTap: shield.matches(".spot") });
  lastTap = { x: clientX, y: clientY, time: performance.now() };
  lower(); // a tap elsewhere has come between
});
shield.addEventListener("mousedown", (event) => event.preventDefault()); // which keeps the focus

// Another phone may also turn the screen into another kind, as by finishing the game.
on("screen", ({ detail: { arrival, isOtherGame, isOtherKind } }) => {
  if (arrival) shieldLastTap();
  else if (isOtherGame || isOtherKind) shieldScreen();
});
