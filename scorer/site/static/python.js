// The page's end of the worker, and the player's language.

const settings = document.getElementById("start").dataset;
const LANGUAGE = "scorer language";

function languages() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) localStorage.setItem(LANGUAGE, asked);
    return [localStorage.getItem(LANGUAGE) ?? "", ...navigator.languages];
  } catch {
    return [asked ?? "", ...navigator.languages];
  }
}

const wanted = languages();
const allTexts = JSON.parse(settings.texts);
export const language = wanted.map((code) => code.slice(0, 2)).find((code) => code in allTexts) ?? "en";
export const texts = allTexts[language];
export const run = String(Math.random());
export const canRun = Boolean(window.WebAssembly && window.indexedDB && navigator.locks && window.BroadcastChannel);
export const worker =
  canRun && new Worker(new URL("worker.js", import.meta.url), { type: "module", name: settings.python });

export function ask(request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ...request, languages: wanted }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      if (data.hasWritten) navigator.storage?.persist?.();
      if (data.failure) console.error(data.detail);
      resolve(data.failure ? { ...data, refusal: data.failure === "storage" ? texts.storage : data.detail } : data);
    };
  });
}
