// A question or a list that lies over the whole screen until one of its buttons is tapped.

import { all, byId, focused, on, one } from "./dom.js";
import { shieldLastTap, shieldScreen } from "./shield.js";

let open = null; // the dialog, the control that had the focus, and who waits for the answer

// Resolves to the `value` of the button that was tapped. The first button's is empty.
export function showDialog(dialog) {
  closeDialog();
  return new Promise((resolve) => {
    open = { dialog, opener: focused(), resolve };
    dialog.hidden = false;
    dialog.onclick = ({ target }) => target.matches("button") && closeDialog(target.value);
    byId("screen").inert = true; // which iOS 15.4 ignores; Tab is held below too
    one("button", dialog).focus();
    shieldScreen();
  });
}

// Returns whether one was open.
export function closeDialog(answer = "") {
  if (!open) return false;
  const { dialog, opener, resolve } = open;
  open = null;
  dialog.hidden = true;
  byId("screen").inert = false;
  opener?.focus({ preventScroll: true });
  if (focused() !== opener) one("h1").focus({ preventScroll: true });
  shieldLastTap();
  resolve(answer);
  return true;
}

on("keydown", (event) => {
  if (event.key !== "Tab" || !open) return;
  event.preventDefault();
  all("button:not([hidden], :focus)", open.dialog)[0]?.focus();
});
