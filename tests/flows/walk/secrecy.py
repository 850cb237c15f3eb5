"""A marker goes into every secret that is typed. These rules say who may read each kind, and from when.

To add a kind, give it a line in `READERS`, and name the fields that take it in `words.SECRET_FIELDS`. A rule is asked
about each row that holds the marker, and returns the people whom that row lets read it.
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass

MARKER = re.compile(r"zq[a-j]{4}[a-z]+", re.IGNORECASE)
AS_LETTERS = str.maketrans("0123456789", "abcdefghij")
"""A marker has no digits, since they would be read as part of a condition's modifier."""
KEY = re.compile(r"[0-9a-f]{64}")
EVERYONE = "everyone"
TALK = ("talk", "ghost_talk")
BLOWS = ("attacked", "trapped")
BEFALLS = ("tried", "idled", "burned", "recovered", "trap_sprung", "died", "gave_up")
"""The stored events in which nobody sees a character make their move."""
UNSENT = ("survival_drafts", "survival_inboxes")
"""Tables of what a person has sent to the bot, but not yet to any game."""


@dataclass
class Secret:
    kind: str
    author: int
    turns: dict
    """The turn that each of its author's games was on when it was typed."""


@dataclass
class Home:
    """A stored row that holds a secret, and the character and game that it belongs to."""

    secret: Secret
    facts: object
    table: str
    row: dict
    character: dict | None
    game: dict

    @property
    def is_draft(self):
        return self.table == "survival_actions" and not _has_moved_on(self.game, self.row["turn"])


def _has_moved_on(game, turn):
    return turn < game["turn"] or game["ending"] not in (None, "cancelled")


def its_player(home):
    return [home.character] if home.character else []


def its_player_once_published(home):
    return [] if home.is_draft else its_player(home)


def all_at_the_reveal(home):
    in_a_reveal = home.table in ("survival_characters", "survival_lives", "survival_actions")
    return [EVERYONE] if in_a_reveal and home.facts.is_revealed(home.character) else []


def all_in_the_chronicle(home):
    is_told = home.game["has_chronicle"] and home.game["chronicle_posted"] and home.row.get("kind") != "ghost_talk"
    return [EVERYONE] if is_told else []


def ghosts(home):
    """With no GM they read only their own talk, until the chronicle is out."""
    may_read = not home.game["referee_key"] or home.game["chronicle_posted"] or home.row.get("kind") == "ghost_talk"
    return [each for each in home.facts.cast(home.game) if each["is_ghost"] and may_read]


def ghosts_once_published(home):
    """They read their own talk at once."""
    is_story = home.table == "survival_actions" or home.row.get("kind") == "talk"
    may_read = home.row.get("kind") == "ghost_talk" or (is_story and _has_moved_on(home.game, home.row["turn"]))
    return ghosts(home) if may_read else []


def those_who_heard(home):
    return [home.facts.characters[id_] for id_ in json.loads(home.row.get("heard_by", "[]"))]


def their_meeting(home):
    meeting = home.character and home.character["meeting"]
    return [each for each in home.facts.cast(home.game) if meeting and each["meeting"] == meeting]


def their_meeting_unless_disguised(home):
    return [] if home.character and home.character["meeting_name"] else their_meeting(home)


def those_who_saw_them(home):
    """With no GM: whoever is at their place while they are not hidden, and whoever witnessed what they did."""
    if not (home.game["forest"] and home.character):
        return []
    bodies, who = json.loads(home.game["forest"])["bodies"], home.character["number"]
    saw = {n for n, body in enumerate(bodies) if body["place"] == bodies[who]["place"] and not bodies[who]["hidden"]}
    events = home.facts.events(home.game)
    saw.update(n for event in events if who in (event["who"], event["whom"]) for n in event["known_to"])
    return [each for each in home.facts.cast(home.game) if each["number"] in saw]


def those_who_saw_the_move(home):
    """With no GM: whoever witnessed the character making the move that these words went with."""
    if home.table != "survival_actions":
        return []
    events, who = home.facts.events(home.game, home.row["turn"]), home.character["number"]
    saw = {n for event in events if event["who"] == who and event["what"] not in BEFALLS for n in event["known_to"]}
    return [each for each in home.facts.cast(home.game) if each["number"] in saw]


def all_once_they_have_fought(home):
    """With no GM, the channel is told of deaths, and of blows unless someone in one is hidden after it."""
    if not (home.game["forest"] and home.character):
        return []
    who, forest = home.character["number"], json.loads(home.game["forest"])
    hidden = {n for n, body in enumerate(forest["bodies"]) if body["hidden"]}
    for turn in range(1, forest["turn"]):
        for event in home.facts.events(home.game, turn):
            fighters = {event["who"], event["whom"]}
            if event["what"] in BLOWS and who in fighters and not (turn == forest["turn"] - 1 and fighters & hidden):
                return [EVERYONE]
    return [EVERYONE] if any(life["killer_id"] == home.character["id"] for life in home.facts["survival_lives"]) else []


def as_it_was_sent(home):
    """A DM becomes an action, a line of talk or a question when its writer presses a button."""
    kind = "action" if home.table == "survival_actions" else "talk" if home.row.get("kind") in TALK else "private"
    return [reader for rule in READERS[kind] for reader in rule(home)]


READERS = {
    "note": [],
    "private": [its_player],
    "label": [its_player_once_published],
    "narration": [its_player_once_published, all_in_the_chronicle, ghosts_once_published],
    "state": [its_player_once_published, all_in_the_chronicle, ghosts_once_published],
    "name": [
        *(its_player, their_meeting_unless_disguised, those_who_saw_them),
        *(all_once_they_have_fought, all_at_the_reveal, ghosts),
    ],
    "sheet": [its_player, all_at_the_reveal, ghosts],
    "action": [its_player, those_who_saw_the_move, all_at_the_reveal, ghosts_once_published],
    "epitaph": [all_at_the_reveal],
    "scene": [],  # until its turn is published: see `Secrets.learn`
    "talk": [its_player, those_who_heard, all_in_the_chronicle, ghosts_once_published],
    "disguise": [their_meeting, those_who_heard, all_in_the_chronicle, ghosts_once_published],
    "dm": [as_it_was_sent],
}
"""Who may read each kind, besides whoever typed it and the game's GM."""


def _still_rolling(facts):
    """The rows whose keys nobody may see yet, not even a GM."""
    for _, row, character, game in _survival_rows(facts):
        is_living = character and not facts.is_revealed(character) and not row.get("died_turn")
        if is_living or (row is game and not game["ending"]):
            yield row
    yield from (run for run in facts["endurance_runs"] if not run["ended"])
    yield from (event for event in facts["endurance_events"] if not event["closed_at"])


def _survival_rows(facts):
    characters, games = facts.characters, facts.games
    for table, rows in facts.rows.items():
        for row in rows if table.startswith("survival_") and table not in UNSENT else ():
            character = row if table == "survival_characters" else characters.get(row.get("character_id"))
            game = row if table == "survival_games" else games.get((character or row).get("game_id"))
            yield table, row, character, game


class Secrets:
    def __init__(self):
        self._planted = {}
        self._known_to = defaultdict(set)
        """By marker: people, `EVERYONE`, and `(table, id)` for whoever has a character's seat or runs a game."""
        self.hidden_keys = set()
        self.shown = set()
        """The kinds that someone other than their author has read, which proves that they are searched for."""

    def plant(self, kind, author, facts):
        marker = f"zq{len(self._planted):04}{kind}".translate(AS_LETTERS)
        theirs = [game for game in facts.games.values() if game["gm_id"] == author.id and not game["ending"]]
        self._planted[marker] = Secret(kind, author.id, {game["id"]: game["turn"] for game in theirs})
        self._known_to[marker].add(author.id)
        return marker

    def learn(self, facts):
        """Note who has now earned the right to each secret. A seat keeps its rights, and passes them on."""
        for marker, home in self._homes(facts):
            readers = [reader for rule in READERS[home.secret.kind] for reader in rule(home)]
            self._known_to[marker] |= {("games", home.game["id"])}
            self._known_to[marker] |= {each if each == EVERYONE else ("characters", each["id"]) for each in readers}
        for marker, secret in self._planted.items():  # a scene that is typed with its publish need not be stored
            published = (_has_moved_on(facts.games[id_], turn) for id_, turn in secret.turns.items())
            if secret.kind == "scene" and any(published):
                self._known_to[marker].add(EVERYONE)
        columns = (column for row in _still_rolling(facts) for column in row.items())
        self.hidden_keys = {key.hex() for name, key in columns if name.endswith("key") and isinstance(key, bytes)}

    def leaks(self, shown, reader, facts):
        """The secrets in this text that this person, or `EVERYONE`, may not read."""
        roles = {EVERYONE, reader}
        roles |= {("games", id_) for id_, game in facts.games.items() if game["gm_id"] == reader}
        roles |= {("characters", id_) for id_, each in facts.characters.items() if each["player_id"] == reader}
        leaked = [f"the key {key}" for key in self.hidden_keys.intersection(KEY.findall(shown))]
        for marker in self._markers(shown):
            if not roles & self._known_to[marker]:
                leaked.append(marker)
            elif reader != self._planted[marker].author:
                self.shown.add(self._planted[marker].kind)
        return sorted(leaked)

    def kinds_in(self, shown):
        return {self._planted[marker].kind for marker in self._markers(shown)}

    def _markers(self, shown):
        return {marker.lower() for marker in MARKER.findall(shown)} & self._planted.keys()

    def _homes(self, facts):
        for table, row, character, game in _survival_rows(facts):
            for marker in self._markers(" ".join(value for value in row.values() if isinstance(value, str))):
                yield marker, Home(self._planted[marker], facts, table, row, character, game)
