"""The button that sends refused posts again. Any feature may offer it."""

from cogs.framework.controls import Control


class SendAgain(Control, prefix="resend"):
    """Queues the posts that a channel refused."""

    channel: int
