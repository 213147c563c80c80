// Sitting an exam. Each change waits in the browser's storage until the server has it, and only the server ends the exam.
"use strict";

const sitting = one("#sitting").dataset;
const api = `/api/sittings/${sitting.id}`;
const storageKey = `surd:${sitting.id}:${sitting.started}`;
const questions = all("[data-question]");
const links = all(".numbers a");
const PAUSE_IN_TYPING = 400;
const RETRY_AFTER = 2000;
const POLL_EVERY = 15_000;
const LOST = "The connection is lost. Keep working: your answers are kept here, and are sent as soon as it is back.";
const SIGNED_OUT = "This browser is no longer signed in as you. Open your link in another tab: your answers are kept here, and will then be sent.";

// The server's time is carried forward by performance.now(), which setting the computer's clock doesn't move.
let serverAhead = Date.parse(sitting.now) - performance.now();
let deadline = Date.parse(sitting.deadline);
let leaving = false;
const serverNow = () => Math.round(performance.now() + serverAhead);

function noteConnection(status) {
  const lost = status === 0 || status === 429 || status >= 500;
  say(one("#connection"), lost ? LOST : status === 401 || status === 404 ? SIGNED_OUT : "");
}

class Part {
  constructor(form) {
    this.form = form;
    this.label = form.dataset.label;
    this.address = `${api}/questions/${form.closest("[data-question]").dataset.question}/parts/${form.dataset.part}`;
    this.revision = Number(form.dataset.revision);
    this.unsent = null;
    const kept = stored.read(storageKey)[this.label]?.change;
    if (kept?.revision > this.revision) {
      fill(form, kept.response);
      this.hold(kept);
      this.send();
    } else {
      this.hold(null);
      this.showSaved(form.dataset.letters, this.answered ? "Saved" : "");
      if (!this.unshown) showReading(form, `${this.address}/reading`);
    }
    form.addEventListener("input", ({ target }) => this.change(target.matches(".response, textarea")));
    form.addEventListener("focusout", () => this.send());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
      one("[name=response]", form.nextElementSibling)?.focus();
    });
    one("[data-clear]", form)?.addEventListener("click", () => {
      fill(form, "");
      one("[name=response]", form).focus();
      this.change(false);
    });
  }

  get answered() {
    return this.unshown || responseOf(this.form).trim() !== "";
  }

  // The terminal can save what no menu or box can show, such as two letters for one number.
  showSaved(letters, words) {
    const bare = (response) => response.replaceAll(`, ${GAP}`, "");
    this.unshown = letters.trim() !== "" && bare(letters) !== bare(responseOf(this.form));
    if (this.unshown) this.show("unsaved", `Saved as “${letters}”, which fits no choice here. A change replaces it.`);
    else this.show("saved", words);
  }

  show(state, words) {
    const place = one(".saved", this.form);
    place.dataset.state = state;
    say(place, words);
  }

  hold(change) {
    this.unsent = change;
    this.unshown = false;
    this.revision = change?.revision ?? this.revision;
    stored.change(storageKey, this.label, change ? { address: this.address, change } : undefined);
    if (change && !one("#connection").textContent) this.show("saving", "Saving…");
    else if (change) this.show("unsaved", "Not saved yet");
  }

  change(isTyping) {
    // A revision is the time of the change, so what was typed last stands, whichever window sends first.
    this.hold({ response: responseOf(this.form), revision: Math.max(this.revision + 1, serverNow()) });
    const nearlyOver = deadline - serverNow() < 5000;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), isTyping && !nearlyOver ? PAUSE_IN_TYPING : 0);
    showStanding();
  }

  send() {
    const change = this.unsent;
    if (change && this.sending?.change !== change) this.sending = { change, done: this.deliver(change) };
    return this.sending?.done;
  }

  async deliver(change) {
    const { status, data } = await ask("PUT", this.address, change);
    if (this.unsent !== change) return;
    this.sending = null;
    noteConnection(status);
    if (status === 200) {
      this.hold(null);
      this.revision = data.revision;
      const letters = data.kept || one(".response, textarea", this.form) ? "" : data.reading.plain || data.response;
      if (!data.kept) fill(this.form, letters || data.response);
      const words = !data.kept ? "Saved: this later answer came from another window" : data.response ? "Saved" : "";
      this.showSaved(letters, words);
      for (const place of all("[data-reading]", this.form)) place.innerHTML = data.reading.html;
      showStanding();
    } else if (status === 413 || status === 422) {
      this.show("unsaved", data.detail);
    } else {
      for (const place of all("[data-reading]", this.form)) say(place, "");
      this.show("unsaved", status === 409 ? "Not saved: the time is up" : "Not saved yet");
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.send(), RETRY_AFTER * (1 + Math.random()));
      if (status === 409) poll();
    }
  }
}

const partsByQuestion = questions.map((question) => all("[data-part]", question).map((form) => new Part(form)));
const parts = partsByQuestion.flat();
const isFlagged = (question) => one("[data-flag]", question).ariaPressed === "true";
const unsentFlags = new Set();

async function sendFlag(question) {
  const flagged = isFlagged(question);
  const { status } = await ask("PUT", `${api}/questions/${question.dataset.question}/flag`, { flagged });
  if (status === 200 && flagged === isFlagged(question)) unsentFlags.delete(question);
  else unsentFlags.add(question);
}

const sendAll = () => Promise.all([...parts.map((part) => part.send()), ...[...unsentFlags].map(sendFlag)]);

function showStanding() {
  links.forEach((link, place) => {
    const [its, flagged] = [partsByQuestion[place], isFlagged(questions[place])];
    const count = its.filter((part) => part.answered).length;
    link.dataset.answered = count === its.length ? "all" : count ? "some" : "none";
    link.classList.toggle("flagged", flagged);
    link.ariaLabel = `Question ${place + 1}, ${count} of ${its.length} answered${flagged ? ", flagged" : ""}`;
  });
}

function showQuestion(event) {
  const wanted = links.findIndex((link) => link.hash === location.hash);
  if (event && wanted < 0 && location.hash) return;
  const shown = Math.max(0, wanted);
  questions.forEach((question, place) => {
    question.hidden = place !== shown;
    links[place].ariaCurrent = place === shown ? "step" : null;
  });
  reachScrollers();
  if (event) {
    one("h2", questions[shown]).focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function leave() {
  if (!leaving) location.reload();
  leaving = true;
}

let polledAt = performance.now();

async function poll() {
  const asked = (polledAt = performance.now());
  const { status, data } = await ask("GET", api);
  noteConnection(status);
  if (status !== 200) return;
  serverAhead = Date.parse(data.now) - (asked + performance.now()) / 2;
  if (!data.running) return sendAll().then(leave);
  if (Date.parse(data.deadline) > deadline) say(one("#spoken"), "You have been given more time.");
  deadline = Date.parse(data.deadline);
  sendAll();
}

function tick() {
  const left = Math.max(0, Math.ceil((deadline - serverNow()) / 1000));
  const troubled = left === 0 || one("#connection").textContent;
  if (performance.now() - polledAt > (troubled ? RETRY_AFTER : POLL_EVERY)) poll();
  if (Number.isNaN(left)) return;
  const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const two = (number) => String(number).padStart(2, "0");
  const countdown = one("#countdown");
  say(one("span", countdown), hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`);
  countdown.hidden = sitting.kind === "homework" && hours > 0;
  countdown.classList.toggle("short", left <= 300);
  if (left === 300 || left === 60) say(one("#spoken"), left === 60 ? "One minute is left." : "Five minutes are left.");
}

function offerToHandIn() {
  const blank = parts.filter((part) => !part.answered).map((part) => part.label);
  const unread = parts.filter((part) => one(".problem", part.form)).map((part) => part.label);
  const flagged = questions.filter(isFlagged).map((question) => question.dataset.question);
  const listed = (words, labels) => (labels.length ? ` ${words}: ${labels.slice(0, 12).join(", ")}${labels.length > 12 ? ", …" : "."}` : "");
  const count = `You have answered ${parts.length - blank.length} of ${parts.length}.`;
  say(one("#finish-summary"), count + listed("Blank", blank) + listed("Can't be read", unread) + listed("Flagged", flagged));
  say(one("#finish-trouble"), "");
  one("#finish").showModal();
}

async function handIn() {
  await sendAll();
  const unsent = parts.filter((part) => part.unsent).map((part) => part.label);
  const { status } = unsent.length ? {} : await ask("POST", `${api}/hand-in`);
  if (status === 200) return leave();
  const cause = unsent.length ? `${unsent.join(", ")} could not be saved` : "The server can't be reached";
  say(one("#finish-trouble"), `${cause}, so nothing was handed in. Try again in a moment.`);
}

for (const question of questions) {
  one("[data-flag]", question).addEventListener("click", ({ currentTarget }) => {
    currentTarget.ariaPressed = String(!isFlagged(question));
    showStanding();
    sendFlag(question);
  });
}
for (const button of all("[data-finish]")) button.addEventListener("click", offerToHandIn);
one("#hand-in").addEventListener("click", handIn);
addEventListener("hashchange", showQuestion);
addEventListener("online", poll);
addEventListener("offline", () => noteConnection(0));
addEventListener("beforeunload", (event) => {
  if (!leaving && parts.some((part) => part.unsent)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => (document.hidden ? sendAll() : poll()));
setInterval(tick, 250);
tick();
showStanding();
showQuestion();
