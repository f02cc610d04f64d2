// The only module that knows where Python runs: here, behind `scorer serve`.

import { byId, create } from "./dom.js";

const TAP_PATIENCE = 8000; // milliseconds
const SCREEN_PATIENCE = 30000; // a large folder is slow the first time
const HEARTBEAT_PATIENCE = 6000;

export const run = byId("screen").dataset.run;

/**
 * Throws if there is no connection.
 * @type {(query: string, action?: object) => Promise<import("./queue.js").Answer>}
 */
export async function send(query, action) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), action ? TAP_PATIENCE : SCREEN_PATIENCE);
  try {
    const response = await fetch(`/?${query}`, {
      ...(action && { method: "POST", body: JSON.stringify({ run, ...action }) }),
      headers: { Accept: "application/json" },
      signal: timeout.signal,
    });
    if (response.status === 403) {
      return { shutOut: response.headers.has("Scorer-Restarted") ? "restarted" : "locked" };
    }
    if (!response.headers.get("Content-Type")?.includes("json")) {
      return { refusal: await response.text() };
    }
    const screen = await response.json();
    return screen.run === run ? { screen } : { shutOut: "restarted" };
  } finally {
    clearTimeout(timer);
  }
}

// Tells of each version of a file, or of the folder, until it is lost. Gives a function that stops it.
export function watch(fileQuery, onVersion, onLost) {
  const stream = new EventSource(`/events?${fileQuery}`);
  let silence;
  const stop = () => {
    clearTimeout(silence);
    stream.close();
  };
  const lost = () => {
    stop();
    onLost();
  };
  const alive = () => {
    clearTimeout(silence);
    silence = setTimeout(lost, HEARTBEAT_PATIENCE);
  };
  stream.onerror = lost;
  stream.onmessage = ({ data }) => {
    alive();
    onVersion(data.replace(`${run} `, ""));
  };
  alive();
  return stop;
}

// Each file has a `name` and `data` in base64. Gives { lines, waiting }, or { refusal }.
export async function upload(files) {
  const response = await fetch("/offer", { method: "POST", body: JSON.stringify(files) });
  return response.ok ? response.json() : { refusal: await response.text() };
}

export function download(address) {
  create("a", { href: address, download: "" }).click();
  return {};
}
