from cogs.framework.controls import Control


class OwedPage(Control, prefix="en.owed"):
    event: int
    page: int


class Remind(Control, prefix="en.remind"):
    event: int
