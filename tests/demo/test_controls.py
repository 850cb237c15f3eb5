"""Every kind of control that the bot may use works on the page at 390 px."""

import io

import pytest
from PIL import Image

from tests.demo import sampler
from tests.demo.process import running_demo
from tests.demo.visitor import CHROMIUM, PHONE, is_on_screen, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on PATH")


@pytest.fixture(scope="module")
def url():
    with running_demo(sampler.COMMAND) as url:
        yield url


@pytest.fixture
def visitor(url):
    with visiting(url, PHONE) as visitor:
        yield visitor


def test_a_picture_given_to_a_command_in_a_group_comes_back_as_a_thumbnail(visitor, tmp_path):
    Image.new("RGB", (256, 256), (0, 200, 0)).save(tmp_path / "green.png")
    visitor.command("sample group picture caption:A green square file:green.png")
    assert "Choose the file" in visitor.note
    visitor.attach("file", tmp_path / "green.png")
    visitor.send()

    thumbnail = visitor.message("A green square").locator(".embed-thumbnail img, img.embed-thumbnail")
    assert is_on_screen(thumbnail)
    assert thumbnail.bounding_box()["x"] > PHONE["width"] / 2
    assert visitor.box.input_value() == ""
    assert Image.open(io.BytesIO(thumbnail.screenshot())).convert("RGB").getpixel((30, 30)) == (0, 200, 0)


def test_an_embed_has_markdown_spoilers_mentions_and_commands_to_tap(visitor):
    visitor.command("sample group prose")
    embed = visitor.message("Quoted").locator(".embed-card")
    shown = {part: embed.locator(part).inner_text() for part in ("strong", "u", "blockquote", "small", ".mention")}
    assert list(shown.values()) == ["Bold", "underlined", "Quoted", "Small", "@Ivo"]

    secret = embed.get_by_text("did it")
    assert secret.get_attribute("aria-hidden") == "true"
    embed.get_by_role("button", name="Reveal spoiler").first.click()
    assert secret.get_attribute("aria-hidden") is None

    embed.get_by_text("/sample group picture").click()
    visitor.wait()
    assert visitor.page.locator(".command-chip").inner_text() == "/sample group picture"
    assert is_on_screen(visitor.option("caption"))


def test_a_menu_takes_several_picks(visitor):
    visitor.command("sample group menu")
    visitor.pick_several(visitor.message("Pick some"), "Who meets", "A", "C")
    assert "Picked A+C" in visitor.text


def test_a_message_menu_runs_its_commands_and_opens_a_form_of_five_fields(visitor):
    visitor.send("Ash runs")
    message = visitor.message("Ash runs")
    assert is_on_screen(message.get_by_role("button", name="Message menu"))
    visitor.use_menu(message, "Report posted sheet")
    assert "Only you can see this" in visitor.message().inner_text()

    visitor.use_menu(message, "Copy to a form")
    assert is_on_screen(visitor.page.get_by_role("button", name="Submit"))
    visitor.submit({f"Field {number}": str(number) for number in range(2, 6)})
    assert "Sent Ash runs+2+3+4+5" in visitor.text

    visitor.go("DMs")
    visitor.send("Hello")
    assert not visitor.message().locator(".menu-button").is_visible()
