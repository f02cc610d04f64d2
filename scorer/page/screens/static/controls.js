// Buttons that make a change. Each sends what to set, worked out from what it shows.

import { closest, text } from "./dom.js";
import { change } from "./sending.js";

const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
export const inWords = (...words) => words.filter((word) => word || word === 0).join(": ");

// One button of several that set a number, or a step up or down from the number shown.
export function setNumber(button) {
  const part = closest(button, "[data-part]");
  const { tap, field, about, usual, least = 0 } = part.dataset;
  const { sets, step } = button.dataset;
  const value = sets ? Number(sets) : Number(part.dataset.value) + Number(step);
  if (value < Number(least)) return;
  const asText = String(value) === usual ? "" : String(value);
  change({
    tap: { ...JSON.parse(tap), [field]: field === "text" ? asText : value },
    label: inWords(about, sets ? button.textContent.trim() : value),
    part: part.dataset.part,
    value,
  });
}

export function flip(button) {
  const value = button.getAttribute("aria-checked") !== "true";
  const { part, about, tap } = button.dataset;
  change({
    tap: JSON.parse(tap)[Number(value)],
    label: inWords(about, nameOf(button).replace("✓", ""), text(value ? "yes" : "no")),
    part,
    value,
  });
}

// With `data-then`, it leads to another screen.
export function press(button, extra = {}) {
  const { tap, about, then } = button.dataset;
  const leaves = then !== undefined;
  change({
    tap: { ...JSON.parse(tap), ...extra },
    label: inWords(about, nameOf(button)),
    then,
    leaves,
    isCommand: leaves || button.matches(".undo"),
  });
}
