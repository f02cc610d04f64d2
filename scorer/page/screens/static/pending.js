// A change shows at once in its `data-part`, and goes on showing until Python has answered it.

import { isSameScreen } from "./address.js";
import { all, byId, create, focused, on, one, setAttribute, setText } from "./dom.js";
import { openerOf } from "./place.js";
import { changes } from "./sending.js";
import { current, isHeld, markStale } from "./screen.js";

const partNamed = (name) => one(`[data-part="${name}"]`);

export function showValue(part, value) {
  markStale(part);
  setAttribute(part, "data-value", value);
  part.removeAttribute("data-unanswered");
  if (part.matches("[role=switch]")) setAttribute(part, "aria-checked", value);
  // A field with the focus may have had more typed into it since.
  if (part.matches("input, textarea") && part !== focused()) part.value = value;
  // A total is not the amount that was given, and only Python can work it out.
  for (const output of all("output", part))
    setText(output, part.matches("#totals *") ? "…" : value);
  for (const choice of all("[data-sets]", part)) {
    setAttribute(choice, "aria-pressed", choice.dataset.sets === String(value));
  }
}

// What is added or taken away has no value to show, and so shows as a chip that waits.
function showChips(job) {
  const list = job.addsTo && byId(job.addsTo);
  if (list && !byId(job.id)) {
    markStale(list);
    list.append(create("span", { id: job.id, className: "chip waiting", textContent: job.chip }));
    requestAnimationFrame(() => (list.scrollLeft = list.scrollWidth));
  }
  const opener = job.replaces && openerOf(job.replaces);
  if (opener) {
    markStale(opener);
    opener.disabled = true;
  }
}

function showPending() {
  const isHere = (job) => job.game === current.game && isSameScreen(job.view, current.view);
  for (const job of changes().filter(isHere)) {
    for (const part of [job.part ?? [], job.parts ?? []].flat().map(partNamed)) {
      if (part) showValue(part, job.value);
    }
    showChips(job);
  }
  if (isHeld()) return;
  const isAnswered = !one("[data-unanswered]");
  for (const each of all("[data-when-answered]")) {
    each.hidden = (each.dataset.whenAnswered === "true") !== isAnswered;
  }
}

on("queue", showPending);
on("screen", showPending);
