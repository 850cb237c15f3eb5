import pickle

import pytest
from pydantic import TypeAdapter

from bot import language, worker
from bot.errors import Refusal
from bot.language import ENGLISH, Listed, Number, Text, _, plural
from bot.limits import text as checked
from bot.survival.rules import lengths
from tests.messages.made_up import in_english

EVERY_KIND = Text.plural("{count} run", "{count} runs", 1200).then(
    Text("{a}; {b}; {c}; {d}", a=Listed(["Ash", Text("Previous"), "7"], "or"), b=Number(2.25, 1), c=7, d="{count}")
)


def test_values_are_shown_as_they_are_and_never_read_as_a_message():
    assert str(EVERY_KIND) == "1,200 runs Ash, Previous or 7; 2.2; 7; {count}"
    assert plural("{count} run", "{count} runs", 1) == "1 run"


def test_a_text_is_the_same_after_being_stored_or_sent_to_another_process():
    stored = TypeAdapter(Text | str)
    assert stored.validate_json(stored.dump_json(EVERY_KIND)) == pickle.loads(pickle.dumps(EVERY_KIND)) == EVERY_KIND
    assert stored.validate_json('"A sentence that an earlier release stored."').startswith("A sentence")


def test_a_refusal_is_worded_by_whoever_shows_it(made_up_language):
    with pytest.raises(Refusal) as refused:
        checked("x" * 12_345, lengths.AN_ACTION)
    assert str(refused.value) == "An action can be 1,000 characters at most, and this is 12,345. Shorten it."
    worded = language.call_in(made_up_language, refused.value.__str__)
    assert in_english(worded).endswith("and this is 12\N{NO-BREAK SPACE}345. Shorten it.")
    assert ("Shorten" in worded, language.in_use()) == (False, ENGLISH)


def test_a_message_that_the_catalogue_lacks_shows_in_english(made_up_language):
    assert language.call_in(made_up_language, lambda: _("Not in {it}.", it="there")) == "Not in there."


def test_the_made_up_language_is_half_as_long_again(made_up_language):
    message = "That cannot be empty."
    assert len(language.call_in(made_up_language, lambda: _(message))) == len(message) * 3 // 2


async def test_a_worker_process_speaks_its_callers_language(made_up_language):
    language.use(made_up_language)
    worded = await worker.read(str, Text("Previous"))
    assert (worded == "Previous", in_english(worded)) == (False, "Previous")
    language.use(ENGLISH)
    assert await worker.read(str, Text("Previous")) == "Previous"
