// Takes the place of the page's own transport: here, Python runs in a worker.

import { queryOf } from "./address.js";
import { create } from "./dom.js";
import { ask, worker } from "./python.js";

export { run } from "./python.js";

const KEEP_DOWNLOAD = 60000; // milliseconds

export const send = (query, action) => ask({ kind: "screen", query, action });

// Another tab does not say which game it has changed.
export function watch(fileQuery, onVersion) {
  const listener = ({ data }) => data.changed && onVersion(null);
  worker.addEventListener("message", listener);
  return () => worker.removeEventListener("message", listener);
}

export const upload = (files) => ask({ kind: "offer", files });

export async function download(address) {
  const { name, data, versions, refusal } = await ask({
    kind: address.split("?")[0],
    query: queryOf(address),
  });
  if (refusal) return { refusal };
  const file = new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name);
  return (await handOver(file)) && versions ? ask({ kind: "exported", versions }) : {};
}

// Gives false if the player closes the share sheet.
async function handOver(file) {
  try {
    if (navigator.canShare?.({ files: [file] }))
      return await navigator.share({ files: [file] }).then(() => true);
  } catch (error) {
    if (error.name === "AbortError") return false;
  }
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD);
  return true;
}
