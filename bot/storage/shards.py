"""Discord divides the bot's servers among shards, by their ids."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, SQLColumnExpression


@dataclass(frozen=True, slots=True)
class Shards:
    """Some of the bot's shards. The default stands for all of them, however many there are."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def hold(self, guild_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
        return (guild_id // 2**22 % self.count).in_(self.ids)
