// A list of games is filtered as the player types, and is found again as it was left.

import { all, byId, on, setText } from "./dom.js";
import { recall, remember } from "./memory.js";
import { current } from "./screen.js";

const LISTS = "[data-kind=home], [data-kind=games], [data-kind=standings]";

const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const words = plain(byId("filter").value).split(/[\s,]+/).filter(Boolean);
  for (const group of all("main details")) {
    const cards = all(".card", group);
    for (const card of cards) {
      const shown = words.length ? plain(`${card.textContent} ${card.dataset.words ?? ""} ${group.dataset.heading}`) : "";
      card.hidden = !words.every((word) => shown.includes(word));
    }
    const count = cards.filter((card) => !card.hidden).length;
    setText(group.querySelector("output"), count);
    group.hidden = !count;
  }
  byId("no-match").hidden = Boolean(document.querySelector(".card:not([hidden])"));
}

// Gives the view of the list that was left last, to which a game's way back leads.
export const lastList = () => recall("list") ?? "";

export function saveListState() {
  if (!document.querySelector(LISTS)) return;
  remember("list", current.view);
  const open = all("main details").map((group) => group.open);
  remember(`place ${current.view}`, { open, words: byId("filter")?.value, top: scrollY });
}

export function restoreListState() {
  const place = document.querySelector(LISTS) && recall(`place ${current.view}`);
  if (!place) return;
  all("main details").forEach((group, index) => (group.open = place.open[index] ?? false));
  if (byId("filter")) {
    byId("filter").value = place.words;
    filter();
  }
  scrollTo(0, place.top);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", saveListState);
on("screen", () => {
  if (byId("filter")) filter();
});
on("input", ({ target }) => {
  if (target !== byId("filter")) return;
  filter();
  all("main details").forEach((group, index) => (group.open = Boolean(target.value) || index < 2));
});
