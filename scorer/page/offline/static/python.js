// The page's end of the worker in which Python runs.

const HAS_ASKED = "scorer has asked for lasting storage";

export const run = String(Math.random());
export let worker;
let settings;

// The promise never resolves. It rejects if the worker's scripts cannot be loaded, or run.
export function startWorker(given) {
  settings = given;
  worker = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: JSON.stringify({ pyodide: settings.pyodide, touchPoints: navigator.maxTouchPoints }),
  });
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "the worker was not loaded"));
  });
}

// Firefox puts the question to the player, who should get it only once.
function askForLastingStorage() {
  try {
    if (localStorage.getItem(HAS_ASKED)) return;
    localStorage.setItem(HAS_ASKED, "yes");
    navigator.storage?.persist?.();
  } catch {
    // A browser that refuses localStorage keeps nothing for long.
  }
}

export function ask(request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ...request, languages: settings.languages }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      if (data.hasWritten) askForLastingStorage();
      if (data.failure) console.error(data.failure);
      resolve(
        data.failure
          ? { ...data, refusal: data.isStorage ? settings.texts.storage : data.failure }
          : data,
      );
    };
  });
}
