// Whether each finished game is also saved as a download. Only the site has this switch.
import { byId, on, setAttribute } from "./dom.js";

const IS_OFF = "scorer saves no copies";

export function wantsCopies() {
  try {
    return !localStorage.getItem(IS_OFF);
  } catch {
    return true; // a browser that refuses localStorage keeps nothing for long
  }
}

export function switchCopies() {
  if (wantsCopies()) localStorage.setItem(IS_OFF, "yes");
  else localStorage.removeItem(IS_OFF);
  showSwitch();
}

function showSwitch() {
  if (byId("copies")) setAttribute(byId("copies"), "aria-checked", wantsCopies());
}

on("screen", showSwitch);
