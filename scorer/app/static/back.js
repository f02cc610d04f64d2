// The browser's Back and Forward. `writeAddress` says which entries they move through.

import { addressQuery, gameOf, isSameScreen, pairOf, split, without, writeAddress } from "./address.js";
import { closeDialog } from "./dialog.js";
import { leaveKeypad } from "./keypad.js";
import { goBack, goToAddress, here, isOverPanel, isOverResult } from "./place.js";
import { visit } from "./queue.js";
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
  if (isSameGame && history.state?.isOnTop && isSameScreen(view, current.view)) return goToAddress(place);
  if (isSameGame && !history.state?.isOnTop && !isOverResult()) {
    if (isOverPanel()) return leaveKeypad({ isFromAddress: true }) || goBack({ isFromAddress: true });
    writeAddress(current.view, here.place); // what was opened is closed already
    return history.back();
  }
  leaveKeypad({ isFromAddress: true });
  revisit(isSameGame && !history.state?.isOnTop ? game : query);
});

// The first screen is another if a browser has dropped the page and loads it afresh, or if the
// address has a link, which `scorer serve` is not told of.
export function checkLoad(query) {
  const [load] = performance.getEntriesByType("navigation");
  if (pairOf(query, "link") && !pairOf(current.view, "link")) revisit(query);
  else if (load?.type === "back_forward" && document.querySelector(".correcting")) revisit(current.view);
}
