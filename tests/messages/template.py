"""`make messages` writes the template. With `--check`, this fails if the one in the tree is stale."""

import io
import sys
from datetime import UTC, datetime

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from discord.app_commands import Group

from bot import language
from tests.messages import source

TEMPLATE = language.FOLDER / f"{language.DOMAIN}.pot"
DESCRIPTION = 100
HEADER = "# Every message of Last Standing. `make messages` writes this file."


def room_note(characters):
    return f"At most {characters} characters."


def extracted():
    # A fixed date, and no line numbers, so that the file changes only when a message does.
    catalogue = Catalog(
        project="Last Standing", header_comment=HEADER, fuzzy=False, creation_date=datetime(2026, 1, 1, tzinfo=UTC)
    )
    for call in source.calls():
        if call.forms and not call.path.startswith(source.IN_ENGLISH):
            notes = filter(None, [call.note, call.room and room_note(call.room)])
            message = call.forms if len(call.forms) > 1 else call.forms[0]
            catalogue.add(message, locations=[(call.path, None)], auto_comments=list(notes))
    for command, description in descriptions():
        catalogue.add(description, locations=[(f"/{command.split()[0]}", None)], auto_comments=[room_note(DESCRIPTION)])
    return catalogue


def descriptions():
    """Yield each command's name with each text of its own that Discord shows, other than names."""
    from cogs.extension import FEATURES

    for top in (command for feature in FEATURES for command in feature.commands):
        for command in [top, *top.walk_commands()] if isinstance(top, Group) else [top]:
            texts = [getattr(command, "description", "")]
            for option in getattr(command, "parameters", ()):
                texts += [option.description, *(choice.name for choice in option.choices)]
            yield from ((command.qualified_name, text) for text in texts if text)


def written():
    write_po(file := io.BytesIO(), extracted(), width=120, omit_header=False, include_lineno=False)
    return file.getvalue()


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TEMPLATE.write_bytes(written())
    elif TEMPLATE.read_bytes() != written():
        sys.exit(f"{TEMPLATE.name} is stale. Run: make messages")
