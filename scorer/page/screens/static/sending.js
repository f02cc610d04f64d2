// Joins the queue to the page: what is sent, what becomes of each answer, and other phones' news.

import { isSameScreen, pairOf } from "./address.js";
import { showDialog } from "./dialog.js";
import { announce, byId, on, setText, text } from "./dom.js";
import { randomId, recall, remember } from "./memory.js";
import { Queue } from "./queue.js";
import { current, show } from "./screen.js";
import { run, send, watch } from "./transport.js";
import { dismiss, giveUp, settle, unsavedHere } from "./unsaved.js";

const RETRY = 700; // milliseconds

const phone = recall("phone") ?? randomId();
remember("phone", phone);

let watching = null;

export const queue = new Queue({
  send({ view = current.view, tap, id, game, seen, agreed = "", then = "", leaves }) {
    const isHere = isSameScreen(view, current.view) && (tap || !leaves);
    return send(isHere ? current.view : view, tap && { phone, id, tap, game, seen, agreed, then });
  },
  async ask(job, screen) {
    if (isSameScreen(job.view, current.view)) show(screen);
    setText(byId("question"), screen.question.text);
    return Boolean(await showDialog(byId("confirm")));
  },
  show(job, screen) {
    if (job.tap) settle(job);
    if (job.tap && job.then === "/") dismiss(unsavedHere()); // the game is deleted
    if (job.leaves) show(screen, job.arrival ?? "tap");
    else if (isSameScreen(job.view ?? current.view, current.view)) show(screen);
    if (screen.notices.length) announce("notice", screen.notices.join(" "));
  },
  refuse: (job, reason) => (job.tap ? giveUp(job, reason) : announce("notice", reason)),
  giveUp: (job, cause) => giveUp(job, text(cause)),
  pause: () => new Promise((resolve) => setTimeout(resolve, RETRY)),
  onChange() {
    remember("changes", changes());
    announce("queue");
  },
  onIdle: follow,
});
queue.jobs = recall("changes") ?? []; // which a reload has interrupted

export const changes = () => queue.jobs.filter((job) => job.tap);
export const isLeaving = () => queue.jobs.some((job) => job.leaves);
export const refresh = () => queue.refresh();

/**
 * Returns whether it was taken.
 * @param {import("./queue.js").Job} job
 */
export function change(job) {
  return queue.add({
    seen: current.version,
    ...job,
    id: randomId(),
    run,
    view: current.view,
    game: current.game,
  });
}

/** @param {string} view */
export function visit(view, arrival = "link") {
  queue.add({ view, leaves: true, arrival });
}

// Listens for other phones' changes, while the page is in sight.
function follow() {
  const file = document.hidden || queue.trouble ? null : pairOf(current.view, "file");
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

export function startSending() {
  queue.giveUp((job) => job.run !== run, "unconfirmed");
  queue.page.onChange();
  queue.work();
  on("visibilitychange", () => (document.hidden ? follow() : refresh()));
  addEventListener("offline", refresh);
}
