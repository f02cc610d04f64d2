// A text field saves when it is left, or on Enter.

import { inWords } from "./controls.js";
import { all, on } from "./dom.js";
import { setTyping } from "./notices.js";
import { change, changes } from "./sending.js";
import { current } from "./screen.js";

const FIELDS = "input[data-tap], textarea[data-tap]";

let typing = null; // the field with unsent text, and its data and the version as they were shown

function save() {
  if (!typing) return;
  const { field, seen, tap, about, part, clears } = typing;
  const value = field.value;
  typing = null;
  if (clears !== undefined) field.value = "";
  if (clears === undefined || value.trim()) {
    const job = { tap: { ...JSON.parse(tap), text: value }, label: inWords(about, value), seen };
    change(clears === undefined ? { ...job, part, value } : job);
  }
  setTyping(false);
}

// Whatever is neither being typed nor on its way shows what the file holds.
function showSaved() {
  if (typing && !typing.field.isConnected) save();
  const waiting = changes().map((job) => job.part);
  for (const field of all(FIELDS)) {
    const isBusy = field === typing?.field || waiting.includes(field.dataset.part);
    if (!isBusy && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

on("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  typing ??= { ...target.dataset, field: target, seen: current.version };
  setTyping(true);
});
on("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && !isComposing && target.matches("input[data-tap]")) save();
});
on("screen", showSaved);
// Safari leaves the focus in a field when a button is tapped.
function saveIfElsewhere({ target }) {
  if (target !== typing?.field) save();
}
document.addEventListener("click", saveIfElsewhere, true);
on("focusout", save);
on("moved", save);
on("visibilitychange", save);
addEventListener("pagehide", save);
