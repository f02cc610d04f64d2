// The states of the page's queue, with a made-up page. `test_queue.py` runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// With no package.json, Node would not take the file itself for a module.
const source = readFileSync(
  new URL("../../../scorer/page/screens/static/queue.js", import.meta.url),
  "utf8",
);
const { Queue } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

const SAVED = { screen: {} };
const LOST = null;
const question = (version) => ({ screen: { question: { version } } });
const change = (label, more) => ({ tap: {}, label, ...more });

// Sends the jobs, gives each request the next answer, and returns what the page was told.
async function play(jobs, answers, { replies = [], onPause = () => {} } = {}) {
  const told = [];
  const note = (what, job, ...more) =>
    told.push([what, job.label ?? "screen", ...more].filter(Boolean).join(" "));
  let queue;
  await new Promise((onIdle) => {
    queue = new Queue({
      async send(job) {
        note("send", job, job.agreed);
        return answers.shift() ?? Promise.reject(new Error("no connection"));
      },
      ask: async () => replies.shift(),
      show: (job) => note("show", job),
      refuse: (job, reason) => note("refuse", job, reason),
      giveUp: (job, cause) => note("give up", job, cause),
      async pause() {
        told.push(queue.trouble);
        onPause(queue);
      },
      onChange() {},
      onIdle,
    });
    jobs.forEach((job) => queue.add(job));
  });
  assert.deepEqual(queue.jobs, []);
  return told;
}

test("changes go one at a time, in order", async () => {
  const told = await play([change("a"), change("b")], [SAVED, SAVED]);
  assert.deepEqual(told, ["send a", "show a", "send b", "show b"]);
});

test("one lost request is sent again at once, and is no trouble", async () => {
  assert.deepEqual(await play([change("a")], [LOST, SAVED]), ["send a", "send a", "show a"]);
});

test("while the connection is down, old changes wait and new ones are not taken", async () => {
  const onPause = (queue) => assert.equal(queue.add(change("b")), false);
  const told = await play([change("a")], [LOST, LOST, SAVED], { onPause });
  assert.deepEqual(told, ["send a", "send a", "down", "give up b notTaken", "send a", "show a"]);
});

test("a browser that is locked out goes on once it is let in", async () => {
  const told = await play([change("a")], [{ shutOut: "locked" }, SAVED]);
  assert.deepEqual(told, ["send a", "locked", "send a", "show a"]);
});

test("after a restart, every change is given up and none is sent", async () => {
  const told = await play([change("a"), {}, change("b")], [{ shutOut: "restarted" }]);
  assert.deepEqual(told, ["send a", "give up a unconfirmed", "give up b unconfirmed"]);
});

test("a refusal stops the result that follows it, and no other change", async () => {
  const jobs = [change("a"), change("b"), change("result", { leaves: true })];
  const told = await play(jobs, [{ refusal: "no" }, SAVED]);
  assert.deepEqual(told, [
    "send a",
    "refuse a no",
    "give up result afterRefusal",
    "send b",
    "show b",
  ]);
});

test("a last change that is refused brings a fresh screen", async () => {
  const told = await play([change("a")], [{ refusal: "no" }, SAVED]);
  assert.deepEqual(told, ["send a", "refuse a no", "send screen", "show screen"]);
});

test("each yes goes with the version that was asked about", async () => {
  const told = await play([change("a")], [question("v1"), question("v2"), SAVED], {
    replies: [true, true],
  });
  assert.deepEqual(told, ["send a", "send a v1", "send a v2", "show a"]);
});

test("a no drops the change, and brings a fresh screen", async () => {
  const told = await play([change("a")], [question("v1"), SAVED], { replies: [false] });
  assert.deepEqual(told, ["send a", "send screen", "show screen"]);
});
