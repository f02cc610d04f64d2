// Says whether all is saved, lists what is not, and passes on what Python has to say.

import { byId, create, on, setAttribute, setText, text } from "./dom.js";
import { changes, dismissUnsaved, isLeaving, state } from "./queue.js";

const NOTICE_TIME = 7000; // milliseconds
let noticeTimer;
let isTyping = false;

export function say(message) {
  setText(byId("notice"), message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText(byId("notice"), ""), NOTICE_TIME);
}

// A field with text in it that has not been sent is not saved either.
export function setTyping(value) {
  if (isTyping === value) return;
  isTyping = value;
  showStatus();
}

function fill(list, lines) {
  if (list.textContent === lines.join("")) return;
  list.replaceChildren(...lines.map((line) => create("li", { textContent: line })));
}

function showStatus() {
  const waiting = changes();
  let status = waiting.length ? "saving" : "saved";
  if (state.unsaved.length || isTyping || (waiting.length && state.trouble)) status = "unsaved";
  const mark = byId("status");
  if (mark && !mark.hasAttribute("data-fixed")) setText(mark, text(status));
  setAttribute(byId("notices"), "data-jobs", state.jobs.length); // for a program that waits until all is answered
  setAttribute(byId("screen"), "data-trouble", state.trouble || null);
  setAttribute(byId("screen"), "aria-busy", isLeaving() || null);

  byId("trouble").hidden = !state.trouble;
  setText(byId("trouble").firstElementChild, state.trouble && text(state.trouble));
  const labels = state.trouble ? waiting.map((job) => `${job.label}: ${text("waits")}`) : [];
  fill(byId("trouble").querySelector("ul"), labels);
  byId("unsaved").hidden = !state.unsaved.length;
  fill(byId("unsaved").querySelector("ul"), state.unsaved.map((one) => `${one.label} – ${one.reason}`));
}

on("queue", showStatus);
on("screen", showStatus);
on("notice", ({ detail }) => say(detail));
byId("unsaved").querySelector("button").addEventListener("click", () => {
  dismissUnsaved();
  document.querySelector("h1").focus({ preventScroll: true });
});
