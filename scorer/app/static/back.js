// The browser's Back and Forward. `writeAddress` says which entries they move through.

import { isSameScreen, pairOf, queryOf, split, without, writeAddress } from "./address.js";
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
  const query = queryOf(location.search);
  const { view, place } = split(query);
  const file = pairOf(view, "file");
  const isSameGame = file && file === pairOf(current.view, "file");
  if (isSameGame && history.state?.isOnTop && isSameScreen(view, current.view)) return goToAddress(place);
  if (isSameGame && !history.state?.isOnTop && !isOverResult()) {
    if (isOverPanel()) return goBack({ isFromAddress: true });
    writeAddress(current.view, here.place); // what was opened is closed already
    return history.back();
  }
  leaveKeypad({ isFromAddress: true });
  revisit(isSameGame && !history.state?.isOnTop ? file : query);
});

// A browser that has dropped the page loads it afresh.
export function checkLoad() {
  const [load] = performance.getEntriesByType("navigation");
  if (load?.type === "back_forward" && document.querySelector(".correcting")) revisit(current.view);
}
