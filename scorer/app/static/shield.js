// When a tap brings up something else, the second half of a double tap must not land on it.

import { announce, byId, on, text } from "./dom.js";

const DOUBLE_TAP = 350; // milliseconds
const BOUNCE = 180; // milliseconds, which is too quick for two taps that are both meant

const shield = byId("shield");
let lastTap = { x: 0, y: 0, time: -DOUBLE_TAP };
let timer;

function raise(className, milliseconds) {
  Object.assign(shield, { className, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => (shield.hidden = true), milliseconds);
}

// Some spots are tapped twice on purpose: "Next", or a keypad's last button and then the opener
// below it. There, only a bounce is held off.
export function shieldLastTap() {
  const elapsed = performance.now() - lastTap.time;
  if (elapsed >= DOUBLE_TAP) return;
  const isRepeatable = document
    .elementFromPoint(lastTap.x, lastTap.y)
    ?.closest("[data-back], .panel header [data-go]");
  const left = (isRepeatable ? BOUNCE : DOUBLE_TAP) - elapsed;
  if (left <= 0) return;
  shield.style.setProperty("--x", `${lastTap.x}px`);
  shield.style.setProperty("--y", `${lastTap.y}px`);
  raise("spot", left);
}

// For a change that the player did not expect at this moment.
export const shieldScreen = () => raise("whole", DOUBLE_TAP);

on("pointerup", ({ clientX, clientY, target }) => {
  if (target === shield) return announce("notice", text("screenChanged"));
  lastTap = { x: clientX, y: clientY, time: performance.now() };
  shield.hidden = true; // a tap elsewhere has come between
});
shield.addEventListener("mousedown", (event) => event.preventDefault()); // which keeps the focus

// Another phone may also turn the screen into another kind, as by finishing the game.
on("screen", ({ detail: { arrival, isOtherGame, isOtherKind } }) => {
  if (arrival) shieldLastTap();
  else if (isOtherGame || isOtherKind) shieldScreen();
});
