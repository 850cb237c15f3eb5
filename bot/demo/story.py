"""The demo's fictional people, and everything that they write."""

from dataclasses import dataclass

from bot.survival.rules.checks import Outcome

ADMIN, GM = "Ada", "Gwen"
PLAYERS = ("Ivo", "Juno", "Kit", "Lark")

WELCOME = """\
## 📌 Start here
This is the real bot in a simulated server. The bar above sets **who** you are and **where** you look.
### ⚔️ /play a game in five minutes
In **#wilds**, press **Play** or type `/play`. Press **Build one for me**, and **Start**. Then it is a tap or two a \
turn in your **DMs**, against five computer players. To bring friends, become them and **Join** before the start.
### 🏃 Run a race
In **#race**, Ivo's card is waiting. Press **Roll distance** and keep rolling. Take a **Risk**, and **Stop** before \
exhaustion catches you. Write the posts you owe, and Ember has its three players.
### 🌲 Play with a game master
In **#forest**, press **Let the others play**, then **Act** in your **DMs**. Let them play again to get your result, \
and to meet a stranger.
### 🎲 Be the game master
Become **Gwen** and open her **DMs**. Approve the sheets and start. Once the others have played, rule, roll and \
publish. **Situation** shows who is where, and opens meetings.
### ⌨️ Type anything
Type `/` for the commands, such as `/help` or `/endurance odds`. As **Ada**, DM the bot a character sheet, or end the \
race with `/endurance-admin close`, which gives its winner points in the `/endurance season`.
### ⏩ Skip and tap
The clock stands still: **Skip ahead** moves it to the next start time, reminder or deadline. **⋯** beside a message \
opens its menu, with **Use as my post**."""

RUNS = (
    ("Juno", "Bracken", "River"),
    ("Kit", "Sedge", "River"),
    ("Lark", "Minnow", "River"),
    ("Juno", "Cinder", "Ember"),
    ("Kit", "Flint", "Ember"),
)
"""Player, kin and tribe. River has its three players, and Ember is one short."""
AWARDS = (
    ("Ember", 8, "Won the *storytelling* night"),
    ("River", 5, "Found the lost kit"),
    ("Ember", -2, "Woke the whole camp"),
)
"""Tribe, points and reason. Ember leads the season, until River wins the race."""
VISITORS_RUN = ("Ivo", "Thistle", "Ember")
FUR = {"Bracken": "#d9822b", "Thistle": "#a08cc8"}
"""The kin who have a portrait, and their colours."""

POSTS = (
    "{kin} shakes off the frost and *leans* into the wind.\n> Run as if the snow were listening.",
    "{kin} counts breaths, and then **stops counting**. ||That paw has hurt since the first hill.||",
    "{kin} drops into the heather and watches the sky go *round and round*.",
)
"""Enough for a first roll, one risk and a final roll."""

PREMISE = "You wake among the pines, with frost in your hair. *Only one of you will leave.* House rule: no swimming."
TURN_HOURS = 24
FORD, RIDGE, MILL = "The ford", "The ridge", "The old mill"
PLACE_NOTE = {"place": MILL, "text": "The floor is rotten, and gives way under two people.", "remind_in": 2}
"""It is written in the lobby, so its reminder comes on turn 2."""


@dataclass(frozen=True, slots=True)
class ScriptedAction:
    action: str
    stats: str
    difficulty: int
    turns: int = 1


@dataclass(frozen=True, slots=True)
class ScriptedPlayer:
    sheet: str
    deeds: tuple[ScriptedAction, ...]


PARTS = {
    "Ivo": ScriptedPlayer(
        "Name: Wren\nAge: 31\nDescription: A bicycle courier who never sits with her back to a door.\n"
        "Gift: a hunting bow\nStrength: -2\nFinesse: 3\nIntellect: 0\nCharisma: -4\nLunacy: 1",
        (
            ScriptedAction("I climb the tallest pine and look for smoke.", "finesse", -3),
            ScriptedAction("I creep toward the smoke with an arrow ready.", "finesse", -1),
            ScriptedAction("I wait by the ford and shoot whoever crosses.", "finesse", 3, turns=6),
        ),
    ),
    "Juno": ScriptedPlayer(
        "Name: Boris\nAge: 52\nDescription: A piano mover with a bad knee and a worse temper.\n"
        "Gift: a felling axe\nStrength: 4\nFinesse: -2\nIntellect: -1\nCharisma: -1\nLunacy: 0",
        (
            ScriptedAction("I fell a birch and build a shelter.", "strength", 0),
            ScriptedAction("I follow the footprints, axe in hand.", "strength+finesse", -2),
            ScriptedAction("I haul boulders up above the path.", "strength", -4, turns=6),
        ),
    ),
    "Kit": ScriptedPlayer(
        "Name: Odile\nAge: 67\nDescription: A retired chemistry teacher who talks to the crows.\n"
        "Gift: a first-aid kit\nStrength: -4\nFinesse: -1\nIntellect: 3\nCharisma: 0\nLunacy: 1",
        (
            ScriptedAction("I whisper to a heap of twigs until it burns.", "magic", -2),
            ScriptedAction("I dig a pit on the trail and cover it with ferns.", "intellect", -1),
            ScriptedAction("I raise a ring of fire, and sleep inside it.", "magic", -5, turns=6),
        ),
    ),
    "Lark": ScriptedPlayer(
        "Name: Teo\nAge: 24\nDescription: Sells timeshares, and is sure that this is a misunderstanding.\n"
        "Gift: a coil of rope\nStrength: -2\nFinesse: 1\nIntellect: -3\nCharisma: 2\nLunacy: 0",
        (
            ScriptedAction("I keep still and listen for the others.", "charisma", 2),
            ScriptedAction("I swing across the gorge on my rope.", "finesse", -6),
            ScriptedAction("I climb into a hollow oak and keep watch.", "charisma", -3, turns=6),
        ),
    ),
}
ANY_DEED = ScriptedAction("I keep low and look around.", "none", 0)

OPENING_STATES = {
    "Ivo": {"place": FORD, "conditions": "numb fingers: finesse -1, 1 turn"},
    "Juno": {"place": FORD, "conditions": "bad knee: finesse -1"},
    "Kit": {"place": RIDGE},
    "Lark": {"place": RIDGE},
}


@dataclass(frozen=True, slots=True)
class Twist:
    """What befalls a character on the first turn, whatever they did: its words, and the state that it leaves."""

    narration: str
    place: str
    found: str
    conditions: str = ""


TWISTS = {
    "Ivo": Twist(
        "Later you find a lantern at an old mill, and turn your ankle on the steps. ||You are not alone here.||",
        MILL,
        "a lantern",
        "sprained ankle: finesse -2, 2 turns",
    ),
    "Juno": Twist("Later you find a sack of flour at an old mill. ||Someone limps in after you.||", MILL, "some flour"),
    "Kit": Twist("A crow drops a key at your feet. ||It is still warm.||", RIDGE, "an iron key"),
    "Lark": Twist("You pick some berries, and eat a few.", RIDGE, "red berries", "poisoned: -1, secret"),
}
STRANGERS = {"Juno": "a big stranger"}
"""How a player's character is known in a meeting, if not by name."""
TALK = {
    "Ivo": "Stay where I can see you. *Both* hands.",
    "Juno": "*He lowers the axe.* Easy, now. I have flour, and no fire. Shall we share?",
    "Kit": "The crows told me that you would come.",
    "Lark": "Before anyone does anything rash: have you thought about a *holiday home*?",
}

NARRATIONS = {
    Outcome.FAILURE: "It goes wrong, and *loudly*. Somewhere close, a twig snaps.",
    Outcome.MODERATE: "It works, *more or less*, but it costs you skin and most of the hour.",
    Outcome.COMPLETE: "It goes *just* as you pictured it, and nothing hears you.",
}
LAST_NARRATION = "Someone was waiting for **just this**. You never see who."
EPITAPH = "The forest closed over the spot by morning."
SCENES = (
    "> “One of you,” whispers the mist between the pines. “*Only* one.”",
    "The crows go up **all at once**.",
    "Rain sets in, *thin and cold*.",
)
