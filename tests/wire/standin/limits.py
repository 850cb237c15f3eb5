"""The limits on a message that bots most often trip over."""

from tests.wire.standin.entities import ApiError, embed_text


def check(message):
    body, components = message.body, message.components
    embeds = body.get("embeds", ())
    if not (body.get("content") or embeds or components or message.files or message.is_placeholder):
        raise ApiError(400, 50006, "Cannot send an empty message")
    ids = [item["custom_id"] for item in components if "custom_id" in item]
    fits = (
        len(body.get("content", "")) <= 2000
        and len(str(body.get("nonce", ""))) <= 25
        and len(ids) == len(set(ids))
        and all(len(custom_id) <= 100 for custom_id in ids)
        and all(len(item.get("options", ())) <= 25 for item in components)
        and len(embeds) <= 10
        and sum(len(part) for embed in embeds for part in embed_text(embed)) <= 6000
        and all(map(_embed_fits, embeds))
    )
    if not fits:
        raise ApiError(400, 50035, "Invalid Form Body")


def _embed_fits(embed):
    fields = embed.get("fields", ())
    return (
        len(embed.get("description", "")) <= 4096 and len(fields) <= 25 and all(len(f["value"]) <= 1024 for f in fields)
    )
