"""Uses the demo in Chromium as a person would."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium")
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 860, "height": 960}
PATIENCE_MS = 60_000
AT_REST = "() => window.simcordPreview?.ready && document.getElementById('bar').ariaBusy === 'false'"


@contextmanager
def visiting(url, viewport):
    """Yield a visitor whose browser can look up no name, and so reaches nothing but the demo."""
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*offline, "--no-proxy-server"])
        page = browser.new_page(viewport=viewport)
        page.set_default_timeout(PATIENCE_MS)
        errors = []
        page.on("pageerror", errors.append)
        page.goto(url)
        visitor = Visitor(page)
        visitor.wait()
        yield visitor
        assert not errors


class Visitor:
    """Every step returns once the page shows its result, so nothing here sleeps or tries twice."""

    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.wait_for_function(AT_REST)

    def become(self, who):
        self.page.get_by_role("combobox", name="You are").select_option(who)
        self.wait()

    def place(self, name):
        return self.page.locator("#bar").get_by_role("button", name=name)

    def go(self, where):
        self.place(where).click()
        self.wait()

    def let_others_play(self):
        self.page.get_by_role("button", name="Let the others play").click()
        self.wait()
        return self.page.locator("#bar-note").inner_text()

    @property
    def text(self):
        return self.page.locator("#channel-message-list").inner_text()

    def message(self, containing=""):
        """The latest message that holds this text, followed through its edits."""
        found = self.page.locator(".channel-message", has_text=containing).last
        return self.page.locator(f".channel-message[data-message-id='{found.get_attribute('data-message-id')}']")

    def buttons(self, message):
        return message.locator(".component-button:enabled").all_inner_texts()

    def press(self, message, label):
        message.get_by_role("button", name=label, exact=True).click()
        self.wait()

    def pick(self, message, menu, option):
        message.locator(".select-trigger", has_text=menu).click()
        self.page.get_by_role("option").filter(has_text=option).first.click()
        self.wait()

    def fill(self, message, label, text, choice=None):
        self.press(message, label)
        form = self.page.locator(".modal-dialog")
        if choice:
            self.pick(form, "", choice)
        form.get_by_role("textbox").fill(text)
        self.press(form, "Submit")

    def command(self, name):
        """Use a slash command that needs no options."""
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.locator(".command-entry").filter(has=self.page.get_by_text(f"/{name}", exact=True)).click()
        self.wait()
        self.page.locator("#send-message").click()
        self.wait()

    def roll(self, card, times):
        """Roll so many times, and tell whether the run is still going."""
        for _ in range(times):
            if self.is_running(card):
                self.press(card, self.buttons(card)[0])
        return self.is_running(card)

    def is_running(self, card):
        return any(label.startswith("Roll") for label in self.buttons(card))

    def start_survival_as_gm(self):
        self.become("Gwen")
        self.go("DMs")
        desk = self.message()
        for label in ["Approve"] * 4 + ["Start game", "Confirm start"]:
            self.press(desk, label)
