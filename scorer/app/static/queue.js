// Changes and requests for screens, sent strictly in turn. Each change names its game and its
// target, and stays here until it is saved, or is listed as not saved.

import { isSameScreen, pairOf } from "./address.js";
import { showDialog } from "./dialog.js";
import { announce, byId, on, setText, text } from "./dom.js";
import { randomId, recall, remember } from "./memory.js";
import { current, show } from "./screen.js";
import { run, send, watch } from "./transport.js";
import { dismiss, giveUp, settle, unsavedHere } from "./unsaved.js";

const RETRY = 700; // milliseconds

const phone = recall("phone") ?? randomId();
remember("phone", phone);

export const state = {
  jobs: recall("changes") ?? [],
  trouble: "", // or "down", "locked" or "restarted"
};
let isWorking = false;
let watching = null;

export const changes = () => state.jobs.filter((job) => job.tap);
export const isLeaving = () => state.jobs.some((job) => job.leaves);

// A change has a `tap` and a `label` in words. It may have a `part` that shows its `value` until
// it is saved, the version that was `seen`, and, if it `leaves` the screen, where to go `then`.
// One that enters nothing `isCommand`. Returns whether it was taken.
export function change(job) {
  if (state.trouble) giveUp(job, text("notTaken"));
  else add({ seen: current.version, ...job, id: randomId(), run, view: current.view, game: current.game });
  return !state.trouble;
}

export function visit(view, arrival = "link") {
  add({ view, leaves: true, arrival });
}

export function refresh() {
  if (state.jobs.slice(isWorking ? 1 : 0).length === 0) add({});
}

function add(job) {
  state.jobs.push(job);
  work();
  publish();
}

function publish() {
  remember("changes", changes());
  announce("queue");
}

async function work() {
  if (isWorking) return;
  isWorking = true;
  let failures = 0;
  while (state.jobs.length && state.trouble !== "restarted") {
    const job = state.jobs[0];
    // One failure may be only a connection that was closed for being idle.
    const answer = await ask(job).catch(() => ({ shutOut: failures++ ? "down" : state.trouble }));
    state.trouble = answer.shutOut ?? "";
    if ("shutOut" in answer) {
      publish();
      if (["down", "locked"].includes(state.trouble)) await new Promise((resolve) => setTimeout(resolve, RETRY));
    } else {
      failures = 0;
      if (answer.screen?.question) await askPlayer(job, answer.screen);
      else handleAnswer(state.jobs.shift(), answer);
      publish();
    }
  }
  isWorking = false;
  // A new run cannot know whether the last one saved these.
  if (state.trouble === "restarted") giveUpAll(state.jobs.splice(0), text("unconfirmed"));
  follow();
}

function ask({ view = current.view, tap, id, game, seen, agreed = "", then = "", leaves }) {
  const isHere = isSameScreen(view, current.view) && (tap || !leaves);
  return send(isHere ? current.view : view, tap && { phone, id, tap, game, seen, agreed, then });
}

// Python has not made the change, as it would lose something. After a yes it is sent again, with
// the version that the question was about. After a no, a fresh screen takes back what it showed.
async function askPlayer(job, screen) {
  if (isSameScreen(job.view, current.view)) show(screen);
  setText(byId("question"), screen.question.text);
  if (await showDialog(byId("confirm"))) job.agreed = screen.question.version;
  else state.jobs[0] = {};
}

function handleAnswer(job, { screen, refusal }) {
  if (screen) {
    if (job.tap) settle(job);
    if (job.tap && job.then === "/") dismiss(unsavedHere()); // the game is deleted
    if (job.leaves) show(screen, job.arrival ?? "tap");
    else if (isSameScreen(job.view ?? current.view, current.view)) show(screen);
    if (screen.notices.length) announce("notice", screen.notices.join(" "));
  } else if (job.tap) {
    giveUp(job, refusal);
    // A result that was asked for after this change would be wrong without it.
    giveUpAll(state.jobs.filter((later) => later.leaves), text("afterRefusal"));
    state.jobs = state.jobs.filter((later) => !(later.leaves && later.tap));
    if (!state.jobs.length) state.jobs.push({});
  } else {
    announce("notice", refusal);
  }
}

function giveUpAll(jobs, reason) {
  jobs.filter((job) => job.tap).forEach((job) => giveUp(job, reason));
}

// Listens for other phones' changes, while the page is in sight.
function follow() {
  const file = document.hidden || state.trouble ? null : pairOf(current.view, "file");
  if (watching?.file === file) return;
  watching?.stop();
  watching = null;
  if (file === null) return;
  const onVersion = (version) => {
    if (version !== current.version) refresh();
  };
  const onLost = () => {
    watching = null;
    setTimeout(refresh, RETRY);
  };
  watching = { file, stop: watch(file, onVersion, onLost) };
}

export function start() {
  giveUpAll(state.jobs.filter((job) => job.run !== run), text("unconfirmed"));
  state.jobs = state.jobs.filter((job) => job.run === run);
  publish();
  work();
  on("visibilitychange", () => (document.hidden ? follow() : refresh()));
  addEventListener("offline", refresh);
}
