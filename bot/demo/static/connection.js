// Talks to the demo's server, one job at a time, and picks up again after a network cut.

const bar = document.getElementById("bar");
const note = document.getElementById("bar-note");
const page = document.getElementById("preview-shell");
const input = document.getElementById("channel-composer-input");

const NO_ANSWER = "No answer from the demo. Trying again…";
const OLD_ADDRESS = "This address is out of date. Open the whole address that the demo printed.";
const FAILED = "That did not work. The demo's terminal may say why.";
const listeners = [];
let queue = Promise.resolve();
let waiting = 0;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function say(text) {
  note.textContent = text;
}

// simcord gives up on a click, a form or a message that gets no answer. Its server acts once however often the same
// request comes, so it is sent until it is answered.
const fetchOnce = window.fetch;
window.fetch = async (path, request) => {
  for (;;) {
    try {
      return await fetchOnce(path, request);
    } catch (error) {
      if (path !== "/api/action") throw error;
      say(NO_ANSWER);
      await pause(1000);
    }
  }
};

export async function ask(path, method = "GET", body = undefined) {
  const response = await fetch(path, { method, body, headers: { "X-Simcord-Capability": location.hash.slice(1) } });
  if (!response.ok) throw Object.assign(new Error(response.statusText), { status: response.status });
  return response.json();
}

function explain(error) {
  if (error.status === 401) say(OLD_ADDRESS);
  else say(error.status ? FAILED : NO_ANSWER);
}

/** Calls `listener` with who and where the visitor is, after every job and once a second. */
export function onState(listener) {
  listeners.push(listener);
}

function announce(state) {
  for (const listener of listeners) listener(state);
}

export async function pageAtRest() {
  while (!window.simcordPreview?.ready) await pause(20);
}

/** Runs jobs in the order asked for. Unless `locks` is false, the page takes no clicks meanwhile. */
export function enqueue(job, { locks = true } = {}) {
  waiting += 1;
  bar.ariaBusy = "true";
  page.inert ||= locks;
  queue = queue
    .then(pageAtRest)
    .then(job)
    .then(async () => announce(await ask("/bar")))
    .catch(explain)
    .finally(() => {
      waiting -= 1;
      page.inert &&= waiting > 0;
      bar.ariaBusy = String(waiting > 0);
    });
}

/** Has the server change something, and shows the result. */
export async function change(path, query = {}) {
  const answer = await ask(`${path}?${new URLSearchParams(query)}`, "POST");
  document.getElementById("refresh").click(); // sooner than the page's own next look
  await pageAtRest();
  say(answer.note);
}

// simcord's page gives up for good when an answer is cut short, or when it has not been heard from for ten minutes.
function pageGaveUp() {
  const { transport, authorized, contextId, diagnostics } = window.simcordPreview;
  const neverOpened = diagnostics.some(({ code }) => code === "bootstrap-failed");
  return Boolean(transport.uncertainRequestId || (contextId && !authorized) || neverOpened);
}

// simcord empties a page that it gives up on, so what was being typed is noted as it is typed.
let draft = "";
document.addEventListener("input", ({ target }) => {
  const boxes = target.closest(".modal-dialog")?.querySelectorAll("textarea, input[type=text]");
  if (boxes) draft = [...boxes].map((box) => box.value).filter(Boolean).join("\n\n");
  else if (target === input) draft = input.value;
});

function reload() {
  sessionStorage.draft = draft;
  location.reload();
}

function restoreDraft() {
  if (!sessionStorage.draft) return;
  input.value = sessionStorage.draft;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  delete sessionStorage.draft;
}

// The visitor's own clicks can put posts in other places, and another tab can change the seat.
async function watch() {
  let gaveUp = false;
  for (;;) {
    await pause(1000);
    const before = queue;
    try {
      const state = await ask("/bar");
      if (note.textContent === NO_ANSWER) say("");
      if (!waiting && queue === before) announce(state);
      if (gaveUp && pageGaveUp()) return reload(); // on the second look, since a late answer may still come
      gaveUp = pageGaveUp();
      if (!gaveUp && !document.querySelector(".modal-dialog")) draft = input.value;
    } catch (error) {
      explain(error);
    }
  }
}

page.addEventListener("pointerdown", () => say(""));
enqueue(restoreDraft);
watch();
