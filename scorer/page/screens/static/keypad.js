// A keypad takes its title, its number and its tap from its opener, afresh each time that it opens.

import { screenOf } from "./address.js";
import { inWords } from "./controls.js";
import { all, on, one, setAttribute, setText, text } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say, setTyping } from "./notices.js";
import { goBack, goOn, here } from "./place.js";
import { change } from "./sending.js";
import { current } from "./screen.js";
import { giveUp, settle } from "./unsaved.js";

let subject = null; // the opener's data, as it was shown
let isUntouched = true; // the first digit replaces a number that was there before

const input = () => one("input", here.panel);
const placeId = () => `${screenOf(current.view)} ${here.place}`;
const typedEntry = () => `${here.place} ${input().value.trim()}`;

function open(opener, isFromAddress) {
  subject = { ...opener.dataset, seen: current.version };
  const typed = isFromAddress && recall("typed"); // which outlasts a reload, or a broken file
  isUntouched = typed?.at !== placeId();
  input().value = isUntouched ? (subject.value ?? "") : typed.text;
  if (isUntouched) input().select();
  setText(one("h2", here.panel), subject.title);
  setTyping(isUnsent());
  if (!isUntouched) settle({ typed: typedEntry() });
  updateChoices();
}

// Some buttons are only for what exists already, and one of several may be what it is now.
function updateChoices() {
  const tap = JSON.parse(subject.tap);
  for (const row of all(".tools", here.panel)) row.hidden = !subject.remove;
  for (const button of all("[data-with]", here.panel)) {
    const isCurrent = Object.entries(JSON.parse(button.dataset.with)).some(
      ([k, v]) => tap[k] === v,
    );
    setAttribute(button, "aria-current", isCurrent || null);
  }
}

export function pressKey(button) {
  const { key } = button.dataset;
  const kept = isUntouched && /\d/.test(key) ? "" : input().value;
  input().value = key ? kept + key : kept.slice(0, -1);
  noteTyping();
}

function noteTyping() {
  isUntouched = false;
  remember("typed", { at: placeId(), text: input().value });
  setTyping(isUnsent());
}

// A tap elsewhere saves what was typed, as leaving a text field does. Only closing drops it.
// Returns whether there was anything, and then the keypad is closed.
export function leaveKeypad(options) {
  if (!isOpen() || !isUnsent()) return false;
  const choices = all(".choices [data-with]", here.panel);
  const chosen =
    choices.length === 1 ? choices[0] : choices.find((each) => each.matches("[aria-current]"));
  if (chosen) send(chosen);
  else giveUpTyped(one(".choices", here.panel).dataset.reason);
  goBack(options);
  return true;
}

function giveUpTyped(reason) {
  giveUp({ label: inWords(subject.title, input().value), typed: typedEntry() }, reason);
  isUntouched = true;
  setTyping(false);
}

export function submit(button) {
  if (!input().value.trim()) return say(text("numberFirst"));
  if (!send(button)) return;
  if (subject.part) goOn();
  else goBack();
}

function send(button) {
  const number = input().value.trim();
  const choice = button.dataset.word;
  return change({
    tap: { ...JSON.parse(subject.tap), ...JSON.parse(button.dataset.with), text: number },
    label: inWords(subject.title, [choice, number].filter(Boolean).join(" ")),
    typed: typedEntry(),
    seen: subject.seen,
    part: subject.part,
    value: number,
    addsTo: subject.addsTo,
    chip: [subject.name, choice, number].join(" "),
    replaces: subject.remove ? subject.go : null,
  });
}

export function remove(button) {
  const label = inWords(subject.title, button.textContent.trim());
  const job = { tap: JSON.parse(subject.remove), label, seen: subject.seen, replaces: subject.go };
  if (change(job)) goBack();
}

const isOpen = () => here.panel?.matches(".keypad");
const isUnsent = () => !isUntouched && !["", subject.value].includes(input().value.trim());

on("moved", ({ detail: { opener, isFromAddress } }) => {
  if (!isFromAddress) remember("typed", null);
  if (isOpen()) open(opener, isFromAddress);
  else setTyping(false);
});
on("screen", () => {
  if (!isOpen()) return;
  updateChoices();
  if (here.isGone && isUnsent()) giveUpTyped(text("gone"));
});
on("input", ({ target }) => {
  if (isOpen() && target === input()) noteTyping();
});
on("interrupted", () => {
  if (isOpen() && isUnsent()) giveUpTyped(text("broken"));
});

// Enter must not choose among several buttons for the player.
on("keydown", (event) => {
  if (event.key !== "Enter" || !isOpen() || event.target !== input()) return;
  event.preventDefault();
  const choices = all(".choices [data-with]", here.panel);
  if (choices.length > 1) choices[0].focus();
  else choices[0].click();
});
