"""The keys that restores have replaced. They are looked up by the present key of an event, a run or a life."""

from sqlalchemy import delete

from bot import dice
from bot.dice import OldKey
from bot.storage.runtime import Transaction
from bot.storage.tables import KeyHistory


async def record(tx: Transaction, guild_id: int, old: OldKey, new_key: bytes) -> None:
    """Remember that `new_key` takes the place of `old`, and of all the keys before that."""
    history = delete(KeyHistory).where(KeyHistory.commitment == dice.commitment(old.key))
    earlier = await tx.scalar(history.returning(KeyHistory.old_keys)) or []
    old_keys = [*earlier, [old.key.hex(), old.until, old.action_sent]]
    tx.add(KeyHistory(commitment=dice.commitment(new_key), guild_id=guild_id, old_keys=old_keys))


async def before(tx: Transaction, key: bytes) -> list[OldKey]:
    """Return the keys that came before this one, oldest first."""
    history = await tx.get(KeyHistory, dice.commitment(key))
    return [OldKey(bytes.fromhex(old), *rest) for old, *rest in history.old_keys] if history else []
