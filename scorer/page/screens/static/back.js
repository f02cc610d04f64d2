// The browser's Back and Forward. `writeAddress` says which entries they move through.

import { loadKind, one } from "./dom.js";
import {
  addressQuery,
  gameOf,
  isSameScreen,
  pairOf,
  split,
  without,
  writeAddress,
} from "./address.js";
import { closeDialog } from "./dialog.js";
import { leaveKeypad } from "./keypad.js";
import { goBack, goToAddress, here, isOverPanel, isOverResult } from "./place.js";
import { visit } from "./sending.js";
import { current } from "./screen.js";

// Without `edit`, an unfinished game opens for entering, and a finished one at its result. So the
// history never reopens a correction.
const revisit = (query) => visit(without(query, "edit"), "history");

addEventListener("popstate", () => {
  closeDialog();
  const query = addressQuery();
  const { view, place } = split(query);
  const game = gameOf(view);
  const isSameGame = game && game === gameOf(current.view);
  if (isSameGame && history.state?.isOnTop && isSameScreen(view, current.view))
    return goToAddress(place);
  if (isSameGame && !history.state?.isOnTop && !isOverResult()) {
    if (isOverPanel())
      return leaveKeypad({ isFromAddress: true }) || goBack({ isFromAddress: true });
    writeAddress(current.view, here.place); // what was opened is closed already
    return history.back();
  }
  leaveKeypad({ isFromAddress: true });
  revisit(isSameGame && !history.state?.isOnTop ? game : query);
});

// The first screen is another if a browser has dropped the page and loads it afresh, or if the
// address has a link, which `scorer serve` is not told of.
export function checkLoad(query) {
  if (pairOf(query, "link") && !pairOf(current.view, "link")) revisit(query);
  else if (loadKind() === "back_forward" && one(".correcting")) revisit(current.view);
}
