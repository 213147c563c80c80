// Follows the file: when its version changes, the page's parts are replaced in place, which keeps the scroll position.
const element = (id) => document.getElementById(id);
let version = document.body.dataset.version;

async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

function tell(text, trouble = false) {
  if (element("status").textContent !== text) element("status").textContent = text;
  element("status").classList.toggle("trouble", trouble);
}

async function check() {
  const checked = version;
  element("check").classList.add("stale");
  const html = await fetched("/check").catch(() => "The check failed. The terminal says why.");
  if (checked !== version) return;
  element("check").innerHTML = html;
  element("check").classList.remove("stale");
}

async function refresh() {
  const page = new DOMParser().parseFromString(await fetched(location.href), "text/html");
  // While the file doesn't load, its last good variants stay, dimmed.
  const loads = !page.getElementById("fault").children.length;
  for (const id of loads ? ["fault", "links", "variants"] : ["fault"]) {
    element(id).replaceChildren(...page.getElementById(id).childNodes);
  }
  element("variants").classList.toggle("stale", !loads);
  version = page.body.dataset.version;
  check();
}

let failed = null;

async function follow() {
  try {
    const now = await fetched("/version");
    if (now !== version && now !== failed) {
      failed = now; // until it has been shown, so that a page that fails is asked for once
      await refresh().then(() => (failed = null), () => {});
    }
    if (now === failed) tell("This edit couldn't be shown. The terminal says why.", true);
    else tell("Following your edits");
  } catch {
    tell("Not following: surd preview has stopped", true);
  }
  setTimeout(follow, 300);
}

check();
follow();
