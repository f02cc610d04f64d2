// A list of games is searched as the player types, and is found again as it was left.

import { writeAddress } from "./address.js";
import { all, byId, on, one } from "./dom.js";
import { recall, remember } from "./memory.js";
import { refresh } from "./sending.js";
import { current } from "./screen.js";

const LISTS = "[data-kind=home], [data-kind=games], [data-kind=standings]";

// Python does the search, as it knows every form of a date.
function search() {
  const words = byId("filter").value.trim();
  if (words === (new URLSearchParams(current.view).get("find") ?? "").trim())
    return writeAddress(current.view, "");
  current.view = `all=${words && `&${new URLSearchParams({ find: words })}`}`;
  refresh();
}

// Gives the view of the list that was left last, to which a game's way back leads.
export const lastList = () => recall("list") ?? "";

export function saveListState() {
  if (!one(LISTS)) return;
  remember("list", current.view);
  const open = all("main details").map((group) => group.open);
  remember(`place ${current.view}`, { open, top: scrollY });
}

export function restoreListState() {
  const place = one(LISTS) && recall(`place ${current.view}`);
  if (!place) return;
  all("main details").forEach((group, index) => (group.open = place.open[index] ?? false));
  scrollTo(0, place.top);
}

history.scrollRestoration = "manual";
addEventListener("pagehide", saveListState);
on("screen", ({ detail: { arrival } }) => !arrival && byId("filter") && search());
on("input", ({ target }) => target === byId("filter") && search());
