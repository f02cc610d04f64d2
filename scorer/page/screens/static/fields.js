// A text field saves when it is left, or on Enter. Its id says what it edits, so typing never
// goes on in a field for something else.

import { inWords } from "./controls.js";
import { all, focused, on, text } from "./dom.js";
import { say, setTyping } from "./notices.js";
import { change, changes } from "./sending.js";
import { current } from "./screen.js";

const FIELDS = "input[data-tap], textarea[data-tap]";

let typing = null; // the field with unsent text, and its data and the version as they were shown
let sent = []; // the texts that the field with the focus has sent
let held = null; // that field and its cursor, and all the fields, while the screen is redrawn
function save() {
  if (!typing) return;
  const { field, seen, tap, about, part, clears } = typing;
  const value = field.value;
  typing = null;
  sent.push(value);
  if (clears !== undefined) field.value = "";
  if (clears === undefined || value.trim()) {
    const job = { tap: { ...JSON.parse(tap), text: value }, label: inWords(about, value), seen };
    change(clears === undefined ? { ...job, part, value } : job);
  }
  setTyping(false);
}

function hold() {
  const field = focused();
  const { selectionStart: start, selectionEnd: end } = field;
  held = field.matches(FIELDS) ? { field, start, end, others: all(FIELDS) } : null;
}

const firstName = (names) => names.split(",")[0].replace(/\s/g, "").normalize();

// A player who is renamed in this very field gets a new one, in which the typing goes on.
function follow({ field, start, end, others }) {
  const isHeir = (other) =>
    !others.includes(other) &&
    sent.some((names) => firstName(names) === firstName(other.defaultValue));
  const isAdding = "clears" in field.dataset;
  const heir = !isAdding && all(FIELDS).find(isHeir);
  if (heir) {
    heir.value = field.value;
    heir.focus({ preventScroll: true });
    heir.setSelectionRange(start, end);
    typing &&= { ...heir.dataset, field: heir, seen: current.version };
  } else if (typing || !(isAdding && sent.length)) {
    say(text("fieldGone"));
  }
}

// Whatever is neither being typed nor on its way shows what the file holds.
function showSaved() {
  if (held && !held.field.isConnected) follow(held);
  held = null;
  if (typing && !typing.field.isConnected) save(); // which lists it as not saved
  const waiting = changes().map((job) => job.part);
  for (const field of all(FIELDS)) {
    const isSending = waiting.includes(field.dataset.part) || (waiting[0] && field === focused());
    const isBusy = field === typing?.field || isSending;
    if (!isBusy && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

function leave() {
  if (held) return;
  save();
  sent = [];
}

on("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  typing ??= { ...target.dataset, field: target, seen: current.version };
  setTyping(true);
});
on("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && !isComposing && target.matches("input[data-tap]")) save();
});
on("redraw", hold);
on("screen", showSaved);
// Safari leaves the focus in a field when a button is tapped.
function saveIfElsewhere({ target }) {
  if (target !== typing?.field) save();
}
document.addEventListener("click", saveIfElsewhere, true);
on("focusout", leave);
on("moved", save);
on("visibilitychange", save);
addEventListener("pagehide", save);
