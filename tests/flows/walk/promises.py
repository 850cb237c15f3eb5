"""Promises of the rulebooks that no error would show to be broken. Each is asked after every step.

To add one, write a class with `broken(step, before, now)`, which yields what is wrong, and list it in `PROMISES`.
"""

from collections import Counter, defaultdict


class ARevivalTakesBackOnlyWhatIsLeft:
    """The killer loses the point that they gained, and not again if the GM has taken it already."""

    def __init__(self):
        self._gained = Counter()

    def broken(self, step, before, now):
        for was, killer in now.changed(before, "lunacy"):
            if was["status"] in ("alive", "dead"):
                left = self._gained[killer["id"]] + killer["lunacy"] - was["lunacy"]
                self._gained[killer["id"]] = max(left, 0)
                if left < 0 and now.revived(before):
                    yield f"A revival took a point of Lunacy from {killer['player_name']} that was taken already"


class EveryPlayerOfARevealedLifeHasARecord:
    def __init__(self):
        self._playing, self._revealed = defaultdict(set), defaultdict(set)

    def broken(self, step, before, now):
        if step.source == "forget":
            for players in (*self._playing.values(), *self._revealed.values()):
                players.discard(step.member.id)
        for id_, character in now.characters.items():
            if character["status"] == "alive":
                self._playing[id_].add(character["player_id"])
            elif character["status"] == "dead":
                self._revealed[character["game_id"]] |= self._playing.pop(id_, set())
        if step.source == "survival record" and step.channel and (game := now.game_in(step.channel)):
            player, answers = step.said["player"], [step.result.response, *step.result.followups]
            if player.id in self._revealed[game["id"]] and not any(each and each.attachments for each in answers):
                seated = any(each["player_id"] == player.id for each in now.cast(game))
                yield f"No record was given for {player.name}, {'the' if seated else 'an earlier'} player of a seat"


class AMemberHostsOneGameWithinLimits:
    def broken(self, step, before, now):
        live = [game for game in now.games.values() if game["by_member"] and not game["ending"]]
        for game in (game for game in live if game["id"] not in before.games):
            if sum(each["host_id"] == game["host_id"] for each in live) > 1 or game["turn_seconds"] > 3600:
                yield f"{step.member.name} has opened a second game, or one with long turns"


class AComputerPlayerAlwaysMoves:
    def broken(self, step, before, now):
        for row in now["survival_actions"]:
            character = now.characters[row["character_id"]]
            if character["is_computer"] and not (row["text"] or character["leaving"]):
                yield f"{character['player_name']} made no move on turn {row['turn']}"


PROMISES = [
    ARevivalTakesBackOnlyWhatIsLeft,
    EveryPlayerOfARevealedLifeHasARecord,
    AMemberHostsOneGameWithinLimits,
    AComputerPlayerAlwaysMoves,
]
