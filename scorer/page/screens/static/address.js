// An address has two halves. Python is asked for the view: which game, and which kind of screen.
// The browser alone keeps the place: which panel is open there.

const GAME_KEYS = ["file", "link", "edit", "whatif", "code"]; // in a game, any other key is of the place

// Pairs stay encoded, since a file's name need not be valid UTF-8.
const pairsOf = (query) => query.split("&").filter(Boolean);
const keyOf = (pair) => pair.split("=")[0];

// The game in a link, and all that is looked at in it, stands after a `#`, where no server sees it.
export const queryOf = (url) =>
  url.match(/#(link=.*)/)?.[1] ?? url.split("#")[0].split("?")[1] ?? "";
export const addressQuery = () => queryOf(location.href);
export const pairOf = (query, key) => pairsOf(query).find((pair) => keyOf(pair) === key) ?? "";

export const gameOf = (query) => pairOf(query, "file") || pairOf(query, "link");

export function split(query) {
  const isPlace = (pair) =>
    gameOf(query) ? !GAME_KEYS.includes(keyOf(pair)) : keyOf(pair) === "players";
  const pairs = pairsOf(query).filter((pair) => !["key", "lang"].includes(keyOf(pair)));
  return {
    view: pairs.filter((pair) => !isPlace(pair)).join("&"),
    place: pairs.filter(isPlace).join("&"),
  };
}

// A what-if's view grows with each tap, and a search's with each letter. Each stays one screen.
export const screenOf = (view) =>
  view.replace(/(^|&)whatif=[^&]*/, "$1whatif").replace(/&find=[^&]*/, "");
export const isSameScreen = (one, other) => screenOf(one) === screenOf(other);

export const without = (query, key) =>
  pairsOf(query)
    .filter((pair) => keyOf(pair) !== key)
    .join("&");

// So that Back soon leaves a game, the game has two entries in the history at most: its own, and
// one on top for whatever `isOpened` from it. Any other screen gets an entry if it `isVisited`.
export function writeAddress(view, place, { isVisited = false, isOpened = false } = {}) {
  const query = [view, place].filter(Boolean).join("&");
  const url = location.pathname + (query && `${pairOf(view, "link") ? "#" : "?"}${query}`);
  if (url === location.pathname + location.search + location.hash) return;
  const isSameGame = Boolean(gameOf(view)) && gameOf(view) === gameOf(addressQuery());
  const isNewEntry = isSameGame ? isOpened && !history.state?.isOnTop : isVisited;
  const isOnTop = isSameGame && (isOpened || history.state?.isOnTop);
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ isOnTop }, "", url);
  } catch {
    // Safari allows only so many changes in a short time. The next one catches up.
  }
}
