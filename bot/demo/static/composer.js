// Makes simcord's message box behave as Discord's does. It has no interface for this, so its controls are worked
// as a person would work them.

import { ask, enqueue, pageAtRest, say } from "./connection.js";

const form = document.getElementById("channel-composer");
const input = document.getElementById("channel-composer-input");
const messages = document.getElementById("channel-message-list");
const phone = matchMedia("(pointer: coarse), (max-width: 480px)");

// Past 2,000 characters the server makes a file of a message. This is what always fits in a request to it.
const LONGEST = 40_000;
input.removeAttribute("maxlength");

const holdsCommand = () => input.isConnected && /^[\s`]*\/\s*\p{L}/u.test(input.value);

function type(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Picks a command from the list, and tells whether it was there. */
async function pick(name) {
  form.querySelector(".command-context-close")?.click();
  const draft = input.value;
  type(input, `/${name}`);
  await pageAtRest();
  const title = [...form.querySelectorAll(".command-entry strong")].find((each) => each.textContent === `/${name}`);
  if (title) title.click();
  else type(input, draft);
  return Boolean(title);
}

/** Fills in an option, and tells whether it could. A file has to be chosen by hand. */
function fill(option, value) {
  if (!form.querySelector(`.command-pill[data-option="${option}"]`)) {
    form.querySelector(".command-ghost").click();
    form.querySelector(`.command-suggestion[data-value="${option}"]`).click();
  }
  const box = form.querySelector(`.command-option-input[data-option="${option}"]`);
  if (box) type(box, value);
  return Boolean(box);
}

async function runTypedCommand() {
  if (!holdsCommand()) return; // Send was pressed twice
  const { command, note } = await ask("/bar/command", "POST", input.value);
  say(note);
  if (!command || !(await pick(command.name))) return;
  await pageAtRest();
  const filled = Object.entries(command.options).map(([option, value]) => fill(option, value));
  if (filled.every(Boolean)) form.requestSubmit();
  else say("Choose the file, and then press Send.");
}

document.addEventListener("submit", (event) => {
  const tooLong = input.value.length > LONGEST;
  if (event.target !== form || !(tooLong || holdsCommand())) return;
  event.preventDefault();
  event.stopPropagation();
  if (tooLong) say(`The demo sends ${LONGEST.toLocaleString("en")} characters at most. Shorten it.`);
  else enqueue(runTypedCommand, { locks: false });
}, true);

// A phone has no Shift+Enter, so there Enter starts a new line and only the button sends.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target === input && phone.matches && !input.value.trimStart().startsWith("/")) {
    event.stopPropagation();
  }
}, true);

// Leaving an empty option adds a line of warning, which would move a button away in the middle of a click.
form.addEventListener("mousedown", (event) => {
  if (event.target.matches(".command-context-close, .command-ghost, .command-option-remove")) event.preventDefault();
});

// simcord asks the bot for a pick list only when something is typed.
form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".command-option-input[role=combobox]") && !target.value && !target.readOnly) type(target, "");
});

function showLongValues() {
  for (const box of form.querySelectorAll(".command-option-input")) {
    if (box.scrollWidth > box.clientWidth) box.parentElement.dataset.whole = box.value;
    else delete box.parentElement.dataset.whole;
  }
}

form.addEventListener("input", showLongValues);
new MutationObserver(showLongValues).observe(form, { childList: true, subtree: true });

messages.addEventListener("click", ({ target }) => {
  if (!target.matches(".command-mention")) return;
  enqueue(async () => {
    if (!(await pick(target.textContent.slice(1)))) say(`You cannot use ${target.textContent} here.`);
  }, { locks: false });
});
