// Shows how Python's start is going, and then puts the page in its place.

import { ask, canRun, language, run, texts, worker } from "./python.js";

const STEPS = 4;

const progress = document.querySelector("progress");
const say = (message) => (document.getElementById("starting").textContent = message);

function fail(message) {
  say(message);
  progress.hidden = true;
}

async function start() {
  worker.onerror = () => fail(texts.unfit);
  worker.addEventListener("message", ({ data }) => data.step && (progress.value += 1 / STEPS));
  const { page, failure, detail } = await ask({ kind: "page", query: location.search.slice(1), run });
  if (failure) return fail(/CompileError|SyntaxError/.test(detail) ? texts.unfit : texts[failure]);
  const startingScreen = document.body;
  startingScreen.replaceWith(new DOMParser().parseFromString(page, "text/html").body);
  try {
    await import("./page.js");
  } catch (error) {
    console.error(error);
    document.body.replaceWith(startingScreen); // the page would look ready, and take no tap
    return fail(texts.failed);
  }
  navigator.serviceWorker?.register("service-worker.js");
}

document.documentElement.lang = language;
document.querySelector("h1").textContent = texts.title;
say(texts.starting);
if (canRun) start();
else fail(texts.unfit);
