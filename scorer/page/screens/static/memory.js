// A tab's own store outlasts a reload. A browser may refuse one, and then the page works without.

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is then only lost in a reload.
  }
}

// Over plain HTTP, a phone has no crypto.randomUUID.
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
