// Puts the page in the place of the starting screen.

import { addressQuery } from "./address.js";
import { loadKind } from "./dom.js";
import { ask, run, startWorker } from "./python.js";

// As from a chat, and not by a reload or by one of the site's own links.
function isFromOutside() {
  return (
    loadKind() === "navigate" && !document.referrer.startsWith(new URL(".", location.href).href)
  );
}

// Throws if it cannot, and then the starting screen is still there.
export async function start(settings) {
  const broken = startWorker(settings);
  const request = { kind: "page", query: addressQuery(), run, isFromOutside: isFromOutside() };
  const { page, failure, isStorage } = await Promise.race([broken, ask(request)]);
  if (failure) throw Object.assign(new Error(failure), { isStorage });
  // The page's script needs the page, which must not look ready before it takes taps.
  const { children } = new DOMParser().parseFromString(page, "text/html").body;
  const [starting, parts] = [[...document.body.children], [...children]];
  document.body.append(...parts);
  document.getElementById("screen").hidden = true;
  await import("./page.js");
  starting.forEach((part) => part.remove());
  document.body.className = "";
  document.getElementById("screen").hidden = false;
}
