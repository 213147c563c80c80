// What every page does. Forms work without it; with it, a lost connection costs nothing that was typed.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const PATIENCE = 10_000;
const GAP = "–";

// Resolves to {status, data}. The status is 0 when no reply came from Surd.
async function ask(method, address, body) {
  try {
    const reply = await fetch(address, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
      keepalive: document.hidden,
    });
    return { status: reply.status, data: await reply.json() };
  } catch {
    return { status: 0, data: {} };
  }
}

function responseOf(form) {
  const values = new FormData(form).getAll("response").filter(Boolean);
  return one(".places", form) && values.every((value) => value === GAP) ? "" : values.join(", ");
}

function fill(form, response) {
  const given = response.split(", ");
  all("[name=response]", form).forEach((control, place) => {
    if (control.type === "radio" || control.type === "checkbox") control.checked = given.includes(control.value);
    else if (!control.options) control.value = response;
    else if (control.closest(".places")) control.value = [...control.options].some(({ value }) => value === given[place]) ? given[place] : GAP;
    else control.value = [...control.options].find((option) => given.includes(option.value))?.value ?? "";
  });
}

// A browser may forbid storage, and then only a reload loses what is unsent.
const stored = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? {};
    } catch {
      return {};
    }
  },
  change(key, name, value) {
    const entries = { ...stored.read(key), [name]: value };
    try {
      if (Object.values(entries).some(Boolean)) localStorage.setItem(key, JSON.stringify(entries));
      else localStorage.removeItem(key);
    } catch {}
  },
};

// Setting a live region to the text that it has would have it read out again.
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

async function showReading(form, address) {
  const place = one("[data-reading]", form);
  const response = responseOf(form);
  if (!place) return;
  const reply = response.trim() ? await ask("POST", address, { response }) : { data: {} };
  if (response === responseOf(form)) place.innerHTML = reply.data.html ?? "";
}

function reachScrollers() {
  for (const box of all(".prose :is(p, table, pre, math[display]), .reading")) {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  }
}

// After an exam, sending an answer again changes nothing, and tells whether it had arrived in time.
async function showUnsent(notice) {
  for (const [label, { address, change }] of Object.entries(stored.read(notice.dataset.key))) {
    const { status } = await ask("PUT", address, change);
    if (status === 200) stored.change(notice.dataset.key, label, undefined);
    if (status !== 409) continue;
    one("span", notice).append(`${notice.hidden ? "" : "; "}${label}: “${change.response}”`);
    notice.hidden = false;
  }
}

function prepare() {
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  for (const time of all("time")) time.textContent = new Date(time.dateTime).toLocaleString([], style);
  for (const form of all("[data-read]")) showReading(form, form.dataset.read);
  one("[data-select]")?.select();
  for (const notice of all("#unsent")) showUnsent(notice);
  reachScrollers();
}

// Puts another state of this page in its place, and tells a screen reader what is new.
function swap(html, moveFocus) {
  const news = () => all("[data-say]").map((element) => element.textContent.replace(/\s+/g, " "));
  const [before, focused, old] = [news(), document.activeElement.id, one("[data-turn]")];
  one("main").replaceWith(one("main", new DOMParser().parseFromString(html, "text/html")));
  const form = one("[data-turn]");
  if (old && form && old.dataset.turn === form.dataset.turn) fill(form, responseOf(old));
  prepare();
  const target = one("[autofocus]") ?? document.getElementById(focused);
  if (!moveFocus) return target?.focus({ preventScroll: true });
  (target ?? one("main")).focus({ preventScroll: true });
  if (target?.matches(".response")) target.setSelectionRange(target.value.length, target.value.length);
  (one(".onward") ? all(".part").at(-1) : one("[data-select]"))?.scrollIntoView({ block: "nearest" });
  say(one("#spoken"), news().filter((text, place) => text !== before[place]).join(" "));
}

let submissions = 0;

async function submit(form, button) {
  const trouble = one("#trouble");
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  if (form.elements.offset && form.elements.due.value) {
    form.elements.offset.disabled = false;
    form.elements.offset.value = -new Date(form.elements.due.value).getTimezoneOffset();
  }
  submissions += 1;
  say(trouble, "");
  form.ariaBusy = "true";
  try {
    const reply = await fetch(address, {
      method: "POST",
      headers: { accept: "text/html, application/json" },
      body: new URLSearchParams(new FormData(form, button)),
      signal: AbortSignal.timeout(3 * PATIENCE),
    });
    if (reply.status === 401) location.reload();
    else if (!reply.ok) {
      say(trouble, (await reply.json()).detail);
      if (reply.status === 409) swap(await (await fetch(location.href)).text(), true);
    } else if (reply.redirected && new URL(reply.url).pathname !== location.pathname) location.assign(reply.url);
    else swap(await reply.text(), true);
  } catch {
    say(trouble, "The server can't be reached. What you typed is still here: try again in a moment.");
  }
  form.ariaBusy = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return event.preventDefault();
  if (form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  submit(form, event.submitter);
});

let readingTimer;
// In the capture phase, so that the boxes are put right before the exam's script reads them.
document.addEventListener("input", ({ target }) => {
  const form = target.form;
  say(one("#trouble"), "");
  if (target.name !== "response") return;
  if (target.type === "checkbox" && target.checked) {
    const clashes = (box) => (box.value === "none") !== (target.value === "none");
    for (const box of all("[name=response]", form).filter(clashes)) box.checked = false;
  }
  clearTimeout(readingTimer);
  if (form.dataset.read) readingTimer = setTimeout(showReading, 200, form, form.dataset.read);
}, true);

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") say(one("#trouble"), "");
  if (key !== "Enter") return;
  // An Enter that is held down must not spend every try, or pass over the solution.
  if (event.repeat && !target.matches("textarea")) event.preventDefault();
  else if (target.matches("select[name=response]") || (target.matches("textarea") && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    target.form.requestSubmit();
  }
});

// The teacher's view of an open assignment stays current, and a learner's page notices extra time or a release.
async function keepCurrent() {
  const editing = () => all("main input:not([type=hidden])").some((input) => input.value !== input.defaultValue || input.matches(":focus"));
  const watched = one("[data-watch]");
  if (document.hidden) return;
  if (watched) {
    const { status, data } = await ask("GET", watched.dataset.watch);
    if (status !== 200) return;
    if (data.running || data.scores_shown || String(data.solutions_shown) !== watched.dataset.solutions) location.reload();
  } else if (one("[data-refresh]") && !editing()) {
    const before = submissions;
    const html = await fetch(location.href).then((reply) => reply.ok && reply.text()).catch(() => null);
    if (html && before === submissions && !editing() && !one("[aria-busy]")) swap(html, false);
  }
}

setInterval(keepCurrent, 10_000);
document.addEventListener("visibilitychange", keepCurrent);
addEventListener("resize", reachScrollers);
one("#trouble").addEventListener("click", ({ target }) => say(target, ""));
prepare();
// A question is read from its top, even where its first box is further down.
if (one("[data-turn='0'] [autofocus]")) {
  const box = one("[autofocus]");
  box.autofocus = false;
  box.focus({ preventScroll: true });
}
