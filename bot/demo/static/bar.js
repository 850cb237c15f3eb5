// The bar above simcord's page: who you are, where you look, and the button that has the others play.

const bar = document.getElementById("bar");
const who = bar.querySelector("select");
const where = document.getElementById("bar-where");
const note = document.getElementById("bar-note");
const page = document.getElementById("preview-shell");

const STOPPED = "The demo has stopped. Start it again, and open the address that it prints.";
let seat = null;
let queue = Promise.resolve();
let waiting = 0;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function ask(path, method = "GET") {
  const response = await fetch(path, { method, headers: { "X-Simcord-Capability": location.hash.slice(1) } });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function draw(state) {
  if (!seat) {
    who.append(...state.people.map(({ name, role }) => new Option(`${name} (${role})`, name)));
    for (const { name } of state.places) {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
      button.addEventListener("click", () => move({ where: name }));
      where.append(button);
    }
  }
  if (seat?.who !== state.who) who.value = state.who;
  seat = { who: state.who, where: state.where };
  state.places.forEach(({ name, unread }, index) => {
    where.children[index].ariaCurrent = String(name === state.where);
    where.children[index].dataset.unread = unread;
  });
}

async function pageAtRest() {
  while (!window.simcordPreview?.ready) await pause(20);
}

// Jobs run in the order asked for. The page takes no clicks meanwhile, since it would be out of date.
function enqueue(job) {
  waiting += 1;
  bar.ariaBusy = "true";
  page.inert = true;
  queue = queue
    .then(pageAtRest)
    .then(job)
    .then(async () => draw(await ask("/bar")))
    .catch(() => { note.textContent = STOPPED; })
    .finally(() => {
      waiting -= 1;
      page.inert = waiting > 0;
      bar.ariaBusy = String(waiting > 0);
    });
}

async function change(path) {
  const answer = await ask(path, "POST");
  document.getElementById("refresh").click(); // sooner than the page's own next look
  await pageAtRest();
  note.textContent = answer.note;
}

function move(to) {
  enqueue(() => change(`/bar/move?${new URLSearchParams({ ...seat, ...to })}`));
}

who.addEventListener("change", () => move({ who: who.value }));

document.getElementById("bar-others").addEventListener("click", () => enqueue(() => {
  note.textContent = "The others are playing…";
  return change("/bar/others");
}));

page.addEventListener("pointerdown", () => { note.textContent = ""; });

enqueue(() => {});

// The visitor's own clicks can put posts in other places, and another tab can change the seat.
for (;;) {
  await pause(1000);
  const before = queue;
  try {
    const state = await ask("/bar");
    if (!waiting && queue === before) draw(state);
  } catch {
    note.textContent = STOPPED;
    break;
  }
}
