// When a tap brings up something else, the second half of a double tap must not land on it.

import { byId, on, text } from "./dom.js";
import { say } from "./notices.js";

const DOUBLE_TAP = 350; // milliseconds

const shield = byId("shield");
let lastTap = { x: 0, y: 0, time: -DOUBLE_TAP };
let timer;

function raise(className, milliseconds) {
  Object.assign(shield, { className, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => (shield.hidden = true), milliseconds);
}

export function shieldLastTap() {
  const left = lastTap.time + DOUBLE_TAP - performance.now();
  if (left <= 0) return;
  shield.style.setProperty("--x", `${lastTap.x}px`);
  shield.style.setProperty("--y", `${lastTap.y}px`);
  raise("spot", left);
}

on("pointerup", ({ clientX, clientY, target }) => {
  if (target !== shield) lastTap = { x: clientX, y: clientY, time: performance.now() };
  else if (shield.className === "whole") say(text("screenChanged"));
});
shield.addEventListener("mousedown", (event) => event.preventDefault()); // which keeps the focus

// Another phone may also turn the screen into another kind, as by finishing the game.
on("screen", ({ detail: { arrival, isOtherGame, isOtherKind } }) => {
  if (arrival) shieldLastTap();
  else if (isOtherGame || isOtherKind) raise("whole", DOUBLE_TAP);
});
