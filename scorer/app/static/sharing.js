// Hands a text on: to the phone's share sheet where there is one, and else to the clipboard.

import { byId } from "./dom.js";
import { say } from "./notices.js";

export async function copy(button) {
  const source = byId(button.dataset.copy);
  if (button.hasAttribute("data-shares") && navigator.share) {
    try {
      return await navigator.share({ text: source.textContent });
    } catch (error) {
      if (error.name === "AbortError") return; // the player has closed the sheet
    }
  }
  source.hidden = false;
  getSelection().selectAllChildren(source);
  // Over plain HTTP, a phone has no navigator.clipboard. If this fails too, it stays selected.
  if (document.execCommand("copy")) say(button.dataset.done);
  else source.scrollIntoView({ block: "center" });
}
