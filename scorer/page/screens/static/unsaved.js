// The entries that were refused or lost. Each belongs to one game, and is listed there until it is
// dismissed or made again.

import { gameOf, pairOf } from "./address.js";
import { announce, on, one } from "./dom.js";
import { recall, remember } from "./memory.js";
import { current } from "./screen.js";

let entries = recall("unsaved") ?? [];

// A what-if is another game than the one that it starts from.
function fileOf({ view = current.view }) {
  return gameOf(view) + (pairOf(view, "whatif") && " what if");
}

export const unsavedHere = () => entries.filter((entry) => entry.file === fileOf({}));

// A tap that enters nothing, such as Undo or "See the result", is only answered with the reason.
export function giveUp(job, reason) {
  if (job.isCommand) return announce("notice", `${job.label} – ${reason}`);
  const { label, part, value, typed } = job;
  settle(job);
  keep([...entries, { label, part, value, typed, file: fileOf(job), reason }]);
}

// This change stands for any earlier one with the same `label`, `part` or `typed` number.
export function settle(job) {
  const isSame = (entry) =>
    ["label", "part", "typed"].some((key) => job[key] && entry[key] === job[key]);
  dismiss(entries.filter((entry) => entry.file === fileOf(job) && isSame(entry)));
}

export function dismiss(listed) {
  if (listed.length) keep(entries.filter((entry) => !listed.includes(entry)));
}

function keep(list) {
  entries = list;
  remember("unsaved", entries);
  announce("queue");
}

// The game may have come to hold the same value in another way, as from another phone.
on("screen", () => {
  const isThere = ({ part, value }) =>
    part && one(`[data-part="${part}"]:not([data-unanswered])`)?.dataset.value === String(value);
  dismiss(unsavedHere().filter(isThere));
});
