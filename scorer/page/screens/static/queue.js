// Changes and requests for screens, sent strictly in turn. A change stays here until it is saved,
// declined or given up. This module knows nothing of the page; `sending.js` joins the two.

/**
 * With a `tap`, it is a change. Without one, it asks for a screen.
 * @typedef {object} Job
 * @property {object} [tap] what Python is to do
 * @property {string} [label] the change in words
 * @property {boolean} [isCommand] it enters nothing, and so is never listed as not saved
 * @property {string} [id] by which Python knows a repeat
 * @property {string} [run] the run of Python that it was made for
 * @property {string} [view] the screen that it was made on, or that it asks for
 * @property {string} [game] the game that the screen showed
 * @property {string} [seen] and that game's version
 * @property {string} [agreed] the version at which the player said yes to Python's question
 * @property {boolean} [leaves] it leads to another screen
 * @property {string} [then] the address of that screen
 * @property {string} [arrival] how the player gets there: "link", "back" or "history"
 * @property {string} [part] the `data-part` that shows `value` until it is saved
 * @property {string[]} [parts] or several of them
 * @property {string | number | boolean} [value]
 * @property {string} [typed] the keypad's place and number
 * @property {string} [addsTo] the id of a list that shows `chip` until it is saved
 * @property {string} [chip]
 * @property {string} [replaces] the place of what it changes or removes
 */
/**
 * @typedef {object} Screen
 * @property {string} url
 * @property {string} html
 * @property {string} version
 * @property {string} game
 * @property {string[]} notices
 * @property {{ text: string, version: string }} [question] then nothing was changed yet
 */
/** @typedef {"" | "down" | "locked" | "restarted"} Trouble */
/** @typedef {{ screen?: Screen, refusal?: string, shutOut?: Trouble }} Answer */
/**
 * What the queue needs of the page.
 * @typedef {object} Page
 * @property {(job: Job) => Promise<Answer>} send it throws if there is no connection
 * @property {(job: Job, screen: Screen) => Promise<boolean>} ask puts the screen's question
 * @property {(job: Job, screen: Screen) => void} show
 * @property {(job: Job, reason: string) => void} refuse with Python's own words
 * @property {(job: Job, cause: "notTaken" | "unconfirmed" | "afterRefusal") => void} giveUp
 * @property {() => Promise<void>} pause before another try
 * @property {() => void} onChange
 * @property {() => void} onIdle
 */

export class Queue {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Job[]} */
    this.jobs = [];
    /** @type {Trouble} */
    this.trouble = "";
    this.isWorking = false;
  }

  /**
   * Returns whether it was taken. In trouble, no more changes are.
   * @param {Job} job
   */
  add(job) {
    if (job.tap && this.trouble) {
      this.page.giveUp(job, "notTaken");
      return false;
    }
    this.jobs.push(job);
    this.work();
    this.page.onChange();
    return true;
  }

  // Any job that has not been sent yet brings a fresh screen too.
  refresh() {
    if (this.jobs.length <= (this.isWorking ? 1 : 0)) this.add({});
  }

  async work() {
    if (this.isWorking) return;
    this.isWorking = true;
    let failures = 0;
    while (this.jobs.length && this.trouble !== "restarted") {
      const [job] = this.jobs;
      // One failure may be only a connection that was closed for being idle.
      /** @type {Answer} */
      const answer = await this.page
        .send(job)
        .catch(() => ({ shutOut: failures++ ? "down" : this.trouble }));
      this.trouble = answer.shutOut ?? "";
      if (!("shutOut" in answer)) {
        failures = 0;
        await this.handle(job, answer);
      }
      this.page.onChange();
      if (["down", "locked"].includes(this.trouble)) await this.page.pause();
    }
    this.isWorking = false;
    if (this.trouble === "restarted") {
      // A new run cannot know whether the last one saved these.
      this.giveUp(() => true, "unconfirmed");
      this.jobs = [];
      this.page.onChange();
    }
    this.page.onIdle();
  }

  /**
   * @param {Job} job
   * @param {Answer} answer
   */
  async handle(job, { screen, refusal }) {
    if (screen?.question) {
      // After a no, a fresh screen takes back what the change has shown.
      if (await this.page.ask(job, screen)) job.agreed = screen.question.version;
      else this.jobs[0] = {};
      return;
    }
    this.jobs.shift();
    if (screen) return this.page.show(job, screen);
    this.page.refuse(job, refusal);
    if (!job.tap) return;
    // A result that was asked for after this change would be wrong without it.
    this.giveUp((later) => later.leaves, "afterRefusal");
    if (!this.jobs.length) this.jobs.push({});
  }

  /**
   * Gives up each waiting change that `fits` selects.
   * @param {(job: Job) => boolean} fits
   * @param {"unconfirmed" | "afterRefusal"} cause
   */
  giveUp(fits, cause) {
    const dropped = this.jobs.filter((job) => job.tap && fits(job));
    this.jobs = this.jobs.filter((job) => !dropped.includes(job));
    dropped.forEach((job) => this.page.giveUp(job, cause));
  }
}
