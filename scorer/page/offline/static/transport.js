// Takes the place of the page's own transport: here, Python runs in a worker.

import { pairOf, queryOf } from "./address.js";
import { wantsCopies } from "./copies.js";
import { create } from "./dom.js";
import { ask, worker } from "./python.js";

export { run } from "./python.js";

const KEEP_DOWNLOAD = 60000; // milliseconds

const FINISHING = ["finish", "settle tie"];

let copied = ""; // the game that was last saved as a download, while its result shows

export async function send(query, action) {
  const answer = await ask({ kind: "screen", query, action });
  const file = pairOf(queryOf(answer.screen?.url ?? ""), "file");
  if (action || file !== copied) copied = "";
  if (FINISHING.includes(action?.tap.do) && answer.hasWritten) {
    const isNeeded = !(await hasLastingStorage()) && wantsCopies();
    if (isNeeded && !(await download(`export?${file}`, save)).refusal) copied = file;
  }
  document.documentElement.classList.toggle("has-copied", Boolean(copied));
  return answer;
}

// Chromium grants it in silence after some use. Firefox would ask the player every time.
async function hasLastingStorage() {
  const { storage, userAgent } = navigator;
  return userAgent.includes("Firefox") ? storage?.persisted?.() : storage?.persist?.();
}

// Another tab does not say which game it has changed.
export function watch(fileQuery, onVersion) {
  const listener = ({ data }) => data.changed && onVersion(null);
  worker.addEventListener("message", listener);
  return () => worker.removeEventListener("message", listener);
}

export const upload = (files) => ask({ kind: "offer", files });

export async function download(address, handOver = shareOrSave) {
  const { name, data, versions, refusal } = await ask({
    kind: address.split("?")[0],
    query: queryOf(address),
  });
  if (refusal) return { refusal };
  const file = new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name);
  return (await handOver(file)) && versions ? ask({ kind: "exported", versions }) : {};
}

// Gives false if the player closes the share sheet.
async function shareOrSave(file) {
  try {
    if (navigator.canShare?.({ files: [file] }))
      return await navigator.share({ files: [file] }).then(() => true);
  } catch (error) {
    if (error.name === "AbortError") return false;
  }
  return save(file);
}

async function save(file) {
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD);
  return true;
}
