/* global BUILD, SIZES */
/* exported download */
// Downloads a build into the browser's cache. The starting page and the service worker each get a
// copy of this script, below the name of the BUILD and the SIZES of its files by their paths.

const CACHE_PREFIX = `scorer ${new URL(".", location.href).href} `;
const CACHE = CACHE_PREFIX + BUILD;
const GIVE_UP_AFTER = 30000; // milliseconds with no byte

// A host's `Vary` header would make a match fail. A browser may also refuse to have a cache.
async function fromCache(path, cacheName) {
  try {
    return await caches.match(path, { cacheName, ignoreVary: true });
  } catch {
    return undefined;
  }
}

/**
 * Throws if any file is not whole, when the others are done.
 * @param {(path: string, response: Response) => Promise<void>} keep gets each file that is whole
 * @param {(count: number) => void} [onBytes]
 */
async function download(keep, onBytes, stop = new AbortController()) {
  let silence;
  const note = (count) => {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), GIVE_UP_AFTER);
    onBytes?.(count);
  };
  const get = async (path, size) => {
    // A folder is named after its contents, so any build's copy of a file in one will do.
    const kept = await fromCache(path, /^(app|pyodide)-/.test(path) ? undefined : CACHE);
    if (kept) note(size);
    await keep(path, kept ?? (await fetchWhole(path, size, note, stop.signal)));
  };
  note(0);
  const outcomes = await Promise.allSettled(
    Object.entries(SIZES).map(([path, size]) => get(path, size)),
  );
  clearTimeout(silence);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

async function fetchWhole(path, size, onBytes, signal) {
  const response = await fetch(path, { signal, cache: "no-cache" });
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw Object.assign(new Error(`the host lacks ${path}`), { isMissing: true });
  }
  const reader = response.clone().body.getReader();
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    received += piece.value.length;
    onBytes(piece.value.length);
  }
  // Where a host gives no length, a download that is cut looks finished.
  if (received < size) throw new Error(`${path} broke off`);
  return response;
}
