/* global BUILD, CACHE, PYODIDE, SIZES, TEXTS */
/* global download, fetchIndex, fromCache, hasAllFiles, language, languages, markPageWhole */
// Gets the build, starts Python, and puts the page in the place of the starting screen. It stands
// in index.html itself, so that no download can fail before it is there to say so.

const STALLED_AFTER = 8000; // milliseconds with no byte
const SLOW_AFTER = 20000; // milliseconds for Python to start
const RETRY_AFTER = 10000; // milliseconds
const MOST_TRIES = 30; // to keep the build, as a browser may refuse to have a cache
const WORKER_PATIENCE = 4000; // milliseconds for the service worker to take over

const message = document.getElementById("starting");
const progress = document.querySelector("progress");
const again = document.getElementById("again");
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const texts = TEXTS[language];

let retry = null; // what "Try again" does, and what is done when the network is back

function say(name, onRetry = null) {
  if (message.textContent !== texts[name]) message.textContent = texts[name];
  retry = onRetry;
  again.hidden = !retry;
}

// Without a cache, the files are fetched a second time, most likely from the browser's own.
async function keep(path, response) {
  try {
    await (await caches.open(CACHE)).put(path, response);
  } catch (error) {
    console.warn(error);
  }
}

// Returns whether it is whole. If not, it has said why, and the time has come for another try.
async function tryToDownload() {
  const stop = new AbortController();
  let received = 0;
  let stalled;
  let isRetried = false;
  const giveUp = () => {
    isRetried = true;
    stop.abort();
  };
  const onBytes = (count) => {
    progress.value = received += count;
    say("downloading");
    clearTimeout(stalled);
    stalled = setTimeout(say, STALLED_AFTER, "stalled", giveUp);
  };
  progress.max = Object.values(SIZES).reduce((sum, size) => sum + size);
  const failure = await download(keep, onBytes, stop).catch((error) => error);
  clearTimeout(stalled);
  if (failure && !isRetried) {
    await Promise.race([
      new Promise((resolve) => say(failure.isMissing ? "missing" : "brokeOff", resolve)),
      sleep(RETRY_AFTER),
    ]);
  }
  return !failure;
}

// It also brings any newer build, behind this one.
const register = () =>
  navigator.serviceWorker?.register("service-worker.js").then((found) => found.update());

// With the service worker in charge, the start needs no more of the network.
async function letWorkerTakeOver() {
  const container = navigator.serviceWorker;
  if (!container || container.controller) return;
  await Promise.race([
    new Promise((resolve) => container.addEventListener("controllerchange", resolve)),
    container
      .register("service-worker.js")
      .then(() => container.ready)
      .then(() => sleep(500), console.warn),
    sleep(WORKER_PATIENCE),
  ]);
}

function loadStyle() {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: `${BUILD}/page.css`,
  });
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, { onload, onerror })),
  );
}

async function showPage() {
  const style = loadStyle();
  const [, site] = await Promise.all([style, import(`./${BUILD}/site.js`)]);
  await site.start({ pyodide: PYODIDE, languages, texts });
}

async function start() {
  if (!(await fromCache("./", CACHE)) || !(await hasAllFiles())) {
    while (!(await tryToDownload()));
    say("starting");
    await letWorkerTakeOver();
  }
  progress.removeAttribute("value");
  const reload = () => location.reload();
  const slow = setTimeout(say, SLOW_AFTER, "slow", reload);
  try {
    await showPage();
    retry = null;
  } catch (error) {
    console.error(error);
    progress.hidden = true;
    const isUnfit = /CompileError|SyntaxError/.test(error);
    say(isUnfit ? "unfit" : error.isStorage ? "noStorage" : "failed", reload);
  }
  clearTimeout(slow);
  if (navigator.serviceWorker) keepForOfflineUse();
}

async function isKept() {
  const found = await navigator.serviceWorker.getRegistration().catch(console.warn);
  return Boolean(found && found.active && (await fromCache("./", CACHE)) && (await hasAllFiles()));
}

// Fetches whatever a start with no network lacks, and only then lets Home say that it is ready.
async function keepForOfflineUse() {
  register().catch(console.warn);
  for (let tries = 0; !(await isKept()); tries++) {
    await sleep(Math.min(RETRY_AFTER, 200 * 2 ** tries));
    try {
      register().catch(console.warn);
      if (!(await hasAllFiles())) await download(keep);
      if (!(await fromCache("./", CACHE))) await fetchIndex().then((keepIndex) => keepIndex());
    } catch (error) {
      console.warn(error);
    }
    if (tries > MOST_TRIES) return;
  }
  document.documentElement.classList.add("is-kept");
}

markPageWhole();
document.documentElement.lang = language;
document.querySelector("h1").textContent = texts.title;
again.textContent = texts.again;
again.onclick = () => retry?.();
addEventListener("online", () =>
  retry ? retry() : again.isConnected || (navigator.serviceWorker && keepForOfflineUse()),
);
if (
  window.WebAssembly &&
  window.indexedDB &&
  navigator.locks &&
  window.BroadcastChannel &&
  window.DecompressionStream
) {
  say("starting");
  start();
} else {
  say("unfit");
  progress.hidden = true;
}
