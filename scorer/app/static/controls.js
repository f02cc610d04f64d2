// Buttons that make a change. Each sends what to set, worked out from what it shows.

import { byId, setText } from "./dom.js";
import { change } from "./queue.js";
import { shieldLastTap } from "./shield.js";

const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
export const inWords = (...words) => words.filter((word) => word || word === 0).join(": ");

// One button of several that set a number, or a step up or down from the number shown.
export function setNumber(button) {
  const part = button.closest("[data-part]");
  const { tap, field, about, usual, least = 0 } = part.dataset;
  const { sets, step } = button.dataset;
  const value = sets ? Number(sets) : Number(part.dataset.value) + Number(step);
  if (value < Number(least)) return;
  const asText = String(value) === usual ? "" : String(value);
  const job = {
    tap: { ...JSON.parse(tap), [field]: field === "text" ? asText : value },
    label: inWords(about, sets ? button.textContent.trim() : value),
    part: part.dataset.part,
    value,
  };
  const asking = button.closest("[data-confirm]");
  askFirst(asking?.dataset.confirm, () => {
    if (change(job)) asking?.removeAttribute("data-confirm");
  });
}

export function flip(button) {
  const value = button.getAttribute("aria-checked") !== "true";
  const { part, about, turnOn, turnOff, wordOn, wordOff, confirmOff } = button.dataset;
  const job = {
    tap: JSON.parse(value ? turnOn : turnOff),
    label: inWords(about, nameOf(button), value ? wordOn : wordOff),
    part,
    value,
  };
  askFirst(value ? null : confirmOff, () => change(job));
}

// `data-tap` may be a list of taps. With `data-then`, the last one leads to another screen.
export function press(button, extra = {}) {
  const { tap, about, then } = button.dataset;
  const taps = [JSON.parse(tap)].flat();
  const label = inWords(about, nameOf(button));
  askFirst(button.dataset.confirm, () => {
    taps.slice(0, -1).forEach((first) => change({ tap: first, label }));
    change({ tap: { ...taps.at(-1), ...extra }, label, then, leaves: then !== undefined });
  });
}

function askFirst(question, act) {
  if (!question) return act();
  const dialog = byId("confirm");
  const opener = document.activeElement;
  setText(dialog.querySelector("p"), question);
  dialog.hidden = false;
  dialog.querySelector("[data-no]").focus();
  shieldLastTap();
  dialog.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    dialog.hidden = true;
    opener?.focus({ preventScroll: true });
    shieldLastTap();
    if (target.matches("[data-yes]")) act();
  };
}

export function copy(button) {
  const source = byId(button.dataset.copy);
  source.hidden = false;
  getSelection().selectAllChildren(source); // it stays selected, if copying fails
  // Over plain HTTP, a phone has no navigator.clipboard.
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
}
