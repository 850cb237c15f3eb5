"""Charts on request, drawn in a worker process. A message goes out without a chart that cannot be had."""

import logging

from bot import worker
from bot.errors import Refusal, describe_error

log = logging.getLogger(__name__)


async def draw(chart: str, *data: object) -> bytes | None:
    """Return the PNG that a function makes of some data. It is named as `module:function`, and imported only there."""
    try:
        png: bytes = await worker.build(worker.ImportedLater(chart), *data)
    except (Refusal, OSError) as error:
        log.warning("A chart was left out: %s", describe_error(error))
    except Exception:
        log.exception("A chart cannot be drawn")
    else:
        return png
    return None
