// Hands a text on: to the phone's share sheet where there is one, and else to the clipboard.

import { byId, text } from "./dom.js";
import { say } from "./notices.js";

export async function shareSummary() {
  try {
    await navigator.share({ text: byId("summary").textContent });
  } catch (error) {
    // Unless the player has closed the sheet, there is none, or it has failed.
    if (error.name !== "AbortError") copy(byId("summary"), text("summaryCopied"));
  }
}

export function copyOwnLink() {
  byId("own-link").textContent = `${location.origin}/?key=${text("key")}`;
  copy(byId("own-link"), text("linkCopied"));
}

/** @type {(source: HTMLElement, confirmation: string) => void} */
function copy(source, confirmation) {
  source.hidden = false;
  getSelection().selectAllChildren(source);
  // Over plain HTTP, a phone has no navigator.clipboard. If this fails too, it stays selected.
  if (document.execCommand("copy")) say(confirmation);
  else source.scrollIntoView({ block: "center" });
}
