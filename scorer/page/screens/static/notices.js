// Says whether all is saved, and shows messages. They take the place of the title, and so never
// cover or move a control. A tap on one shows them all in full.

import { showDialog } from "./dialog.js";
import { all, byId, create, on, one, setAttribute, setText, text } from "./dom.js";
import { here } from "./place.js";
import { changes, isLeaving, queue } from "./sending.js";
import { dismiss, unsavedHere } from "./unsaved.js";

const NOTICE_TIME = 10000; // milliseconds

let notice = "";
let noticeTimer;
let isTyping = false;

// It shows until the next tap or the next screen.
export function say(message) {
  clearTimeout(noticeTimer);
  if (message) noticeTimer = setTimeout(say, NOTICE_TIME, "");
  if (message === notice) return;
  notice = message;
  showStatus();
}

// A field with text in it that has not been sent is not saved either.
export function setTyping(value) {
  if (isTyping === value) return;
  isTyping = value;
  showStatus();
}

// What is wrong with the game as it stands: any error, and the warnings of the open panel.
function problems() {
  const found = [...all("#outcome .error"), ...(here.panel ? all(".caused p", here.panel) : [])];
  return [...new Set(found.map((problem) => problem.textContent.trim()))];
}

function unsavedLines() {
  const waiting = queue.trouble ? changes() : [];
  return [
    ...waiting.map((job) => `${job.label}: ${text("waits")}`),
    ...unsavedHere().map((entry) => `${entry.label} – ${entry.reason}`),
  ];
}

function showStatus() {
  const unsaved = unsavedLines();
  const mark = byId("status");
  if (mark && !mark.closest(".whatif")) {
    setText(
      mark,
      text(unsaved.length || isTyping ? "unsaved" : changes().length ? "saving" : "saved"),
    );
  }
  setAttribute(byId("notices"), "data-jobs", queue.jobs.length); // for a program that waits until all is answered
  setAttribute(byId("screen"), "data-trouble", queue.trouble || null);
  setAttribute(byId("screen"), "aria-busy", isLeaving() || null);

  const count = unsaved.length ? text("countUnsaved").replace("{count}", unsaved.length) : "";
  const urgent = [queue.trouble && text(queue.trouble), notice, here.isGone && text("gone")].filter(
    Boolean,
  );
  const faults = problems();
  const message = byId("message");
  const shown = [...urgent, count && `${count} ${unsaved.at(-1)}`, ...faults].filter(Boolean);
  setText(message.firstElementChild, shown.join("\n"));
  setAttribute(message, "hidden", shown.length ? null : "");
  setAttribute(message, "class", count || queue.trouble ? "error" : null);
  if (byId("messages").hidden) fillDialog([...urgent, ...faults, count], unsaved);
}

function fillDialog(said, unsaved) {
  setText(byId("said"), said.filter(Boolean).join("\n"));
  if (byId("unsaved").textContent !== unsaved.join("")) {
    byId("unsaved").replaceChildren(...unsaved.map((line) => create("li", { textContent: line })));
  }
}

export async function showAll() {
  const listed = unsavedHere();
  one("#messages [value=dismiss]").hidden = !listed.length;
  if (await showDialog(byId("messages"))) dismiss(listed);
  say("");
  showStatus();
}

on("screen", ({ detail: { arrival } }) => arrival && say(""));
on("queue", showStatus);
on("screen", showStatus);
on("moved", showStatus);
on("notice", ({ detail }) => say(detail));
// After a double tap, keep the message that the first tap brought.
on("heldOff", ({ detail }) => {
  if (!(detail.isDoubleTap && notice)) say(text("screenChanged"));
});
