from cogs.framework.controls import Control


class WritePost(Control, prefix="en.write"):
    run: int
    on_card: bool


class PostForm(Control, prefix="en.post"):
    """A post. It tells of `roll` unless another is picked, and `posts` keeps a phone from refilling the last one."""

    run: int
    roll: int
    posts: int
    on_card: bool


class EditPost(Control, prefix="en.edit"):
    """Opens a published post in a form, and is that form."""

    run: int
    roll: int


class PickRoll(Control, prefix="en.use"):
    """The menu of rolls for a message that is to count as a post. Each value is a run and a roll, as `12:3`."""

    channel: int
    message: int


class UndoUse(Control, prefix="en.unuse"):
    run: int
    channel: int
    message: int
    counted_after_close: bool = False
