"""Where the games stand, read from the stored rows by plain SQL, so that no view of the bot's vouches for itself."""

import json
from dataclasses import dataclass, field

from sqlalchemy import inspect, text


async def table_names(db):
    async with db.reader.connect() as connection:
        names = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
    return sorted(name for name in names if name.startswith(("survival_", "endurance_")))


@dataclass
class Facts:
    rows: dict = field(default_factory=dict)

    @classmethod
    async def read(cls, db, tables):
        async with db.reader.connect() as connection:
            found = {name: await connection.execute(text(f"SELECT * FROM {name} ORDER BY 1")) for name in tables}
            return cls({name: [dict(row) for row in rows.mappings()] for name, rows in found.items()})

    def __getitem__(self, table):
        return self.rows.get(table, [])

    @property
    def games(self):
        return {game["id"]: game for game in self["survival_games"]}

    @property
    def characters(self):
        return {character["id"]: character for character in self["survival_characters"]}

    def game_in(self, channel):
        """The channel's live game, or else its latest."""
        games = [game for game in self["survival_games"] if game["channel_id"] == channel.id]
        return max(games, key=lambda game: (not game["ending"], game["id"]), default=None)

    def cast(self, game, *statuses):
        cast = (each for each in self["survival_characters"] if game and each["game_id"] == game["id"])
        return [each for each in cast if not statuses or each["status"] in statuses]

    def action(self, character):
        """Their row of the present turn, which is empty until they act."""
        now = (character["id"], self.games[character["game_id"]]["turn"])
        return next((row for row in self["survival_actions"] if (row["character_id"], row["turn"]) == now), {})

    def events(self, game, turn=None):
        """What the referee stored of one turn, or of all."""
        turns = (row for row in self["survival_refereed_turns"] if row["game_id"] == game["id"])
        return [event for row in turns if turn in (None, row["turn"]) for event in json.loads(row["events"])]

    def votes(self, game):
        return json.loads(game["forest"])["votes"] if game["forest"] else {}

    def is_away(self, character):
        return character["number"] is not None and character["status"] == "alive" and character["missed"] >= 2

    def is_revealed(self, character):
        return character["status"] == "dead" or self.games[character["game_id"]]["ending"] in REVEALING

    def changed(self, before, column):
        """Each character whose column has changed, as they were and as they are."""
        earlier = before.characters
        pairs = ((earlier[id_], now) for id_, now in self.characters.items() if id_ in earlier)
        return [(was, now) for was, now in pairs if was[column] != now[column]]

    def revived(self, before):
        return [now for was, now in self.changed(before, "status") if was["status"] == "dead"]


REVEALING = ("winner", "everyone_loses")
