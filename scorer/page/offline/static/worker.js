// Runs Python beside the page. An answer is sent only once its writes are committed.

import * as database from "./database.js";
import { startPython } from "./runtime.js";

const otherTabs = new BroadcastChannel(database.NAME);
const { pyodide, touchPoints } = JSON.parse(self.name); // as the page has named this worker
// An iPad poses as a Mac. Pyodide knows it by this, which a worker's navigator lacks.
Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
const started = startPython(pyodide).then((python) =>
  python.pyimport("scorer.page.offline.browser"),
);
let browser = null;
let loaded = null; // the revision that Python holds

class StorageFailure extends Error {}
const stored = (promise) => promise.catch(() => Promise.reject(new StorageFailure()));

async function answer(request) {
  const revision = await stored(database.revision());
  if (revision !== loaded) browser.load(JSON.stringify(await stored(database.readAll())));
  loaded = null; // until the writes are safe
  const { writes, ...rest } = JSON.parse(browser.handle(JSON.stringify(request)));
  loaded = writes.length ? await stored(database.write(writes)) : revision;
  if (writes.length) otherTabs.postMessage("changed");
  return { ...rest, hasWritten: writes.length > 0 };
}

onmessage = async ({ data: request, ports: [port] }) => {
  try {
    const module = await started;
    browser ??= module.Browser(new URL("..", import.meta.url).href);
    // One tab at a time, so that none writes over what another has just saved.
    port.postMessage(await navigator.locks.request(database.NAME, () => answer(request)));
    if (request.kind === "page") setTimeout(() => module.warm_up());
  } catch (error) {
    port.postMessage({ failure: String(error), isStorage: error instanceof StorageFailure });
  }
};
otherTabs.onmessage = () => postMessage({ changed: true });
