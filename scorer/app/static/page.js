// Sends taps, and swaps in the screens that come back. It knows no rule, and no word of a game.
// It keeps to what a phone has over plain HTTP.
"use strict";

const PATIENCE = 6000; // milliseconds, for an answer or for the stream's next beat
const RETRY = 700;
const SLOW = 150;

const $ = (id) => document.getElementById(id);
const random = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const partOf = (url, name) => new URL(url, location).searchParams.get(name);
const run = $("screen").dataset.run;

// A tab's own store outlasts a reload. A browser may refuse one, and then the page works without.
const store = {
  get(key) { try { return JSON.parse(sessionStorage.getItem(key)); } catch { return null; } },
  set(key, value) { try { sessionStorage.setItem(key, JSON.stringify(value)); } catch {} },
};
const phone = store.get("phone") || random();
store.set("phone", phone);

let here = $("screen").dataset.url;
let queue = store.get("queue") || []; // taps and moves, answered strictly in turn
let working = false, stopped = false, stream, watched, silence;

function enqueue(job) {
  if (!job.tap && !job.url) queue = queue.filter((other, n) => other.tap || other.url || (working && !n));
  queue.push({ ...job, run, id: random(), from: here, game: $("screen").dataset.game });
  if (stopped) listUnsaved(queue); else work();
  remember();
}

function remember() {
  const taps = queue.filter((job) => job.tap);
  store.set("queue", taps);
  if (!taps.length) document.body.classList.remove("saving");
}

// Most answers come sooner than this, and are painted the sooner for no marks before them.
function markIfSlow(button, job) {
  setTimeout(() => {
    if (!queue.some((other) => other.tap === job.tap)) return;
    document.body.classList.add("saving");
    button?.classList.add("pending");
  }, SLOW);
}

async function work() {
  if (working) return;
  working = true;
  while (queue.length && !stopped) {
    try {
      await send(queue[0]);
      if (!stopped) queue.shift();
      $("offline").hidden = true;
    } catch {
      $("offline").hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
    remember();
  }
  working = false;
  watch();
}

// A what-if lives in the address, which may have grown since a link was drawn.
function current(url) {
  const target = new URL(url, location), whatif = partOf(here, "whatif");
  if (whatif && target.searchParams.has("whatif") && partOf(url, "file") === partOf(here, "file")) {
    return url.replace(/([?&]whatif=)[^&]*/, (_, name) => name + encodeURIComponent(whatif));
  }
  return url;
}

const shown = () => `${run} ${$("screen").dataset.version}`;

async function send(job) {
  if (job.version === shown()) return; // it was this phone's own tap
  const timeout = new AbortController(), timer = setTimeout(() => timeout.abort(), 3 * PATIENCE);
  const { tap, id, game, then = "" } = job;
  const sameGame = ["file", "whatif"].every((n) => !partOf(job.from, n) === !partOf(here, n)) &&
    partOf(job.from, "file") === partOf(here, "file");
  const url = tap ? (sameGame ? here : job.from) : current(job.url || here);
  const post = tap && { method: "POST", body: JSON.stringify({ run, phone, id, then, game, tap }) };
  const response = await fetch(url, { ...post, signal: timeout.signal });
  const text = await response.text();
  clearTimeout(timer);
  const page = document.createElement("template");
  if (response.headers.get("Content-Type")?.includes("html")) page.innerHTML = text;
  const screen = page.content.getElementById("screen");
  if (response.status === 403 || (screen && screen.dataset.run !== run)) return stop();
  if (job.tap || job.url) $("refusal").hidden = true;
  if (!screen) {
    $("refusal").firstChild.textContent = text;
    $("refusal").hidden = false;
    for (const pending of document.querySelectorAll(".pending")) pending.classList.remove("pending");
    return;
  }
  if (job.input) typed(job.input, null);
  show(screen, job);
}

function show(screen, job) {
  const url = screen.dataset.url, moved = Boolean(job.url || job.then) ||
    partOf(url, "file") !== partOf(here, "file");
  const push = moved && !job.back && url !== here && !job.then;
  if (url !== here || job.back) history[push ? "pushState" : "replaceState"](null, "", url);
  const elsewhere = ["file", "edit", "settings", "standings"].some((n) => partOf(url, n) !== partOf(here, n));
  here = url;
  morph($("screen"), screen);
  dress();
  if (!moved) return;
  if (elsewhere) scrollTo(0, 0);
  const focus = document.querySelector(".keypad input") || $("subject") || (elsewhere && document.querySelector("h1"));
  if (focus) { focus.focus({ preventScroll: true }); focus.select?.(); }
  keepInSight();
}

// Changes only what differs, so that the focus, the scroll and a half-typed number stay.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (!old.attributes) return void (old.nodeValue !== fresh.nodeValue && (old.nodeValue = fresh.nodeValue));
  if (old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes], news = [...fresh.childNodes];
  // What comes or goes before a part with an id, such as a problem, must not unseat that part.
  let at = 0;
  news.forEach((node, index) => {
    const mark = identity(node), later = mark ? olds.findIndex((o, n) => n >= at && identity(o) === mark) : -1;
    if (later >= 0) while (at < later) olds[at++].remove();
    const wanted = identity(olds[at]), keep = later < 0 && wanted && news.slice(index).some((n) => identity(n) === wanted);
    if (keep) olds[at].before(node);
    else if (olds[at]) morph(olds[at++], node);
    else old.append(node);
  });
  olds.slice(at).forEach((node) => node.remove());
}

const identity = (node) => node?.id || (node?.nodeName === "FORM" && node.querySelector("input").id);

// What is typed and not yet sent, by game and input.
function typed(id, value) {
  const key = `typed ${partOf(here, "file")} ${id}`;
  if (value !== undefined) store.set(key, value);
  if (value === null && $(id)) $(id).value = $(id).defaultValue;
  return store.get(key);
}

function dress() {
  const title = document.querySelector("h1").textContent;
  if (document.title !== title) document.title = title;
  for (const input of document.querySelectorAll("input")) {
    const value = typed(input.id) ?? (input === document.activeElement ? input.value : input.defaultValue);
    if (input.value !== value) input.value = value;
  }
}

function keepInSight() {
  const cell = document.querySelector(".cell[aria-current]"), panel = document.querySelector(".panel");
  if (!cell || !panel || getComputedStyle(panel).position !== "fixed") return;
  const box = cell.getBoundingClientRect(), top = document.querySelector(".totals").offsetHeight + document.querySelector(".bar").offsetHeight;
  const hidden = box.bottom + scrollY + 8 - panel.getBoundingClientRect().top;
  scrollTo(0, Math.max(0, Math.min(hidden, box.top + scrollY - top - 8)));
}

function watch() {
  const file = here.match(/[?&](file=[^&]*)/)?.[1] || "";
  if (stopped || document.hidden) return void stream?.close();
  if (stream && stream.readyState !== EventSource.CLOSED && file === watched) return;
  stream?.close();
  stream = new EventSource(`/events?${(watched = file)}`);
  const lost = () => { stream.close(); clearTimeout(silence); silence = setTimeout(enqueue, RETRY, {}); };
  const alive = () => { clearTimeout(silence); silence = setTimeout(lost, PATIENCE); };
  stream.onerror = lost;
  stream.onmessage = ({ data }) => {
    alive();
    if (data !== shown()) enqueue({ version: data });
  };
  alive();
}

// The server is another run, which cannot know whether a waiting tap was saved.
function stop() {
  stopped = true;
  $("restarted").hidden = false;
  listUnsaved(queue);
}

function listUnsaved(jobs) {
  const item = (job) => Object.assign(document.createElement("li"), { textContent: job.label });
  const items = jobs.filter((job) => job.tap).map(item);
  $("unsaved").querySelector("ul").replaceChildren(...items);
  $("unsaved").hidden = !items.length;
}

function tap(button, extra = {}) {
  const form = button.type === "submit" ? button.form : null, input = form?.querySelector("input");
  if (input && queue.some((job) => job.input === input.id)) return; // a double tap
  const { about, then } = { ...form?.dataset, ...button.dataset };
  const name = button.getAttribute("aria-label") || button.textContent.trim();
  const job = {
    tap: { ...JSON.parse(button.dataset.tap), ...(input && { text: input.value }), ...extra },
    label: [about, input?.value, name].filter(Boolean).join(": "),
    input: input?.id,
    then,
  };
  enqueue(job);
  markIfSlow(button, job);
}

function press(key) {
  const input = key.form.querySelector("input");
  // The first digit replaces a number that was there before.
  const kept = typed(input.id) === null && /\d/.test(key.dataset.key) && input.value === input.defaultValue ? "" : input.value;
  input.value = key.dataset.key ? kept + key.dataset.key : kept.slice(0, -1);
  typed(input.id, input.value);
}

function copy(button) {
  getSelection().selectAllChildren($(button.dataset.copy)); // it stays selected, if copying fails
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button");
  if (!target || event.ctrlKey || event.metaKey || target.matches("[download], [target]")) return;
  event.preventDefault();
  const data = target.dataset;
  if (target.href) enqueue({ url: target.getAttribute("href") });
  else if ("key" in data) press(target);
  else if ("copy" in data) copy(target);
  else if ("dismiss" in data) target.parentNode.hidden = true;
  else if (data.tap && !("paint" in data && event.detail)) tap(target); // a pointer has painted
});

// Enter must not choose among several buttons for the player.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector("[data-close]")?.click();
  const choices = event.key === "Enter" && event.target.matches(".keypad input") && event.target.form.querySelectorAll("[data-tap]");
  if (choices.length > 1) { event.preventDefault(); choices[0].focus(); }
});

let stroke = null; // a drag paints what its first cell got
function paint(event) {
  const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-paint]");
  if (!stroke || !cell) return;
  const { space, sign } = JSON.parse(cell.dataset.tap);
  if (stroke.spaces.has(space)) return;
  stroke.spaces.add(space);
  tap(cell, { sign: (stroke.sign ??= sign) });
}
document.addEventListener("pointerdown", (event) => {
  stroke = event.target.closest("[data-paint]") && !event.button ? { spaces: new Set() } : null;
  paint(event);
});
document.addEventListener("pointermove", (event) => stroke && paint(event));
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => (stroke = null));

document.addEventListener("input", (event) => typed(event.target.id, event.target.value));
document.addEventListener("visibilitychange", () => (document.hidden ? watch() : enqueue({})));
addEventListener("popstate", () => enqueue({ url: location.pathname + location.search, back: true }));

history.replaceState(null, "", here); // which takes the secret out of the address bar
listUnsaved(queue.filter((job) => job.run !== run));
queue = queue.filter((job) => job.run === run);
remember();
queue.forEach((job) => markIfSlow(null, job));
dress();
keepInSight();
work();
