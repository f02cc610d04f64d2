// An address has two halves. Python is asked for the view: which game, and which kind of screen.
// The browser alone keeps the place: which panel is open there.

const GAME_KEYS = ["file", "edit", "whatif"]; // in a game, any other key is of the place

// Pairs stay encoded, since a file's name need not be valid UTF-8.
const pairsOf = (query) => query.split("&").filter(Boolean);
const keyOf = (pair) => pair.split("=")[0];

export const queryOf = (url) => url.split("?")[1] ?? "";
export const pairOf = (query, key) => pairsOf(query).find((pair) => keyOf(pair) === key) ?? "";

export function split(query) {
  const isPlace = (pair) =>
    pairOf(query, "file") ? !GAME_KEYS.includes(keyOf(pair)) : keyOf(pair) === "players";
  const pairs = pairsOf(query).filter((pair) => !["key", "lang"].includes(keyOf(pair)));
  return {
    view: pairs.filter((pair) => !isPlace(pair)).join("&"),
    place: pairs.filter(isPlace).join("&"),
  };
}

// A what-if's view grows with each tap, and is still the same screen.
export const screenOf = (view) => view.replace(/(^|&)whatif=[^&]*/, "$1whatif");
export const isSameScreen = (one, other) => screenOf(one) === screenOf(other);

export function writeAddress(view, place, isNewEntry) {
  const query = [view, place].filter(Boolean).join("&");
  const url = location.pathname + (query && `?${query}`);
  try {
    if (url === location.pathname + location.search) return;
    history[isNewEntry ? "pushState" : "replaceState"](null, "", url);
  } catch {
    // Safari allows only so many changes in a short time. The next one catches up.
  }
}
