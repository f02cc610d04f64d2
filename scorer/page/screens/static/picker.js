// Who plays a new game. They are picked in turn order, in the browser, and kept in the address.

import { writeAddress } from "./address.js";
import { press } from "./controls.js";
import { all, byId, on, one, setAttribute, setText, text } from "./dom.js";
import { say } from "./notices.js";
import { current } from "./screen.js";

let picked = [];

const chips = () => all("#picker [data-pick]");
const isSame = (one, other) => one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;

// A club's member may have other spellings.
const memberSpelt = (name) =>
  chips().find((chip) =>
    JSON.parse(chip.dataset.also ?? "[]").some((other) => isSame(other, name)),
  );

function chipFor(name) {
  const known = chips().find((chip) => isSame(chip.dataset.pick, name)) ?? memberSpelt(name);
  if (known) return known;
  const chip = document.importNode(one(".chip", byId("new-chip").content), true);
  chip.dataset.pick = chip.lastElementChild.textContent = name;
  byId("chips").append(chip);
  return chip;
}

function pick(names) {
  picked = [...new Set(names.map((name) => chipFor(name).dataset.pick))];
  for (const chip of chips()) {
    const number = picked.indexOf(chip.dataset.pick) + 1;
    setAttribute(chip, "aria-pressed", Boolean(number));
    setText(chip.firstElementChild, number || "");
  }
  const place = picked.length ? `players=${encodeURIComponent(JSON.stringify(picked))}` : "";
  setTimeout(() => {
    if (byId("picker")) writeAddress(current.view, place);
  });
}

export function toggle({ dataset: { pick: name } }) {
  pick(picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name]);
}

// Gives whether every name was taken. One that was not stays in the field.
export function addTyped() {
  const refused = [];
  for (const name of byId("join")
    .value.split(",")
    .map((typed) => typed.trim())
    .filter(Boolean)) {
    const member = memberSpelt(name)?.dataset.pick;
    if (picked.includes(chipFor(name).dataset.pick)) {
      refused.push(name);
      say(
        text(member ? "sameMember" : "pickedTwice")
          .replace("{name}", () => name)
          .replace("{member}", () => member),
      );
    } else {
      pick([...picked, name]);
    }
  }
  byId("join").value = refused.join(", ");
  return !refused.length;
}

export function start(button) {
  if (addTyped()) press(button, { players: picked });
}

function fromAddress(place) {
  try {
    return JSON.parse(new URLSearchParams(place).get("players")).map(String);
  } catch {
    return [];
  }
}

on("screen", ({ detail }) => {
  if (detail.arrival && byId("picker")) pick(fromAddress(detail.place));
});
on("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches("#picker input")) addTyped();
});
