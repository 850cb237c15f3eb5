// A message's menu, which Discord opens on a long press and lists under "Apps".

import { change, enqueue, onState } from "./connection.js";

const menu = document.getElementById("menu");
const messages = document.getElementById("channel-message-list");
let commands = [];

function button(properties, onClick) {
  return Object.assign(document.createElement("button"), { type: "button", onclick: onClick, ...properties });
}

function open(message) {
  const use = (name) => enqueue(() => change("/bar/menu", { name, message }));
  menu.replaceChildren(
    ...commands.map((name) => button({ textContent: name }, () => use(name))),
    button({ textContent: "Cancel" }, null),
  );
  menu.showModal();
}

function addButtons() {
  for (const message of messages.querySelectorAll(".channel-message:not(:has(.menu-button))")) {
    const properties = { className: "menu-button", textContent: "⋯", ariaLabel: "Message menu" };
    message.append(button(properties, () => open(message.dataset.messageId)));
  }
}

onState((state) => {
  commands = state.menu;
  document.body.classList.toggle("has-menu", commands.length > 0);
});
menu.addEventListener("click", () => menu.close());
new MutationObserver(addButtons).observe(messages, { childList: true, subtree: true });
addButtons();
