"""Puts each stored fact into words."""

from dataclasses import asdict

from bot.survival.rules.facts import Told, What

_NEW_SHEET = "Send me a sheet with different numbers, in a DM or with the form."
_HOW_THEY_HEAR = "I am sending them the reason by DM. If their DMs are closed, it is in /survival me."
_PROXY = "It was reported. It came through a proxy or a bot, so I cannot tell who wrote it."
_FORGOTTEN = "An earlier player of the character of {name} in {game} has asked to be forgotten."

SENTENCES = {
    What.YOU_ARE_GM: "You are the GM of this game. Your desk comes back whenever there is something to do.",
    What.CANCELLED: "{game} has been cancelled by an admin. No living character is revealed.",
    What.CANCELLED_BY: "{name} has cancelled this game. There is no winner, and no living character is revealed.",
    What.LOBBY_CLOSED: "Nothing has happened in the lobby of {game} for {number} days, so it is closed.",
    What.REOPENED: "The cancel is undone, and {game} goes on from where it stood.",
    What.REOPENED_IN_PUBLIC: "An admin has undone the cancel. The game goes on.",
    What.MOVED: "An admin has moved {game} to another channel. Your buttons work as before.",
    What.TRANSFER_ASKED: "An admin has asked the GM to hand over to {name}. Without an answer, that happens in three "
    "days.",
    What.TRANSFER_WITHDRAWN: "An admin has withdrawn the request to hand over to {name}.",
    What.TRANSFER_WITHDRAWN_FOR_GM: "An admin has withdrawn the request to hand over to {name}. You stay the GM of "
    "{game}.",
    What.TRANSFER_REFUSED: "{name} stays on as the GM.",
    What.TRANSFER_IMPOSSIBLE: "The game was not handed over. {name} is playing in it, and the GM sees every secret.",
    What.TRANSFER_UNANSWERED: "You did not answer an admin's request in three days, so {name} is now the GM of {game}.",
    What.NEW_GM: "{name} is now the GM.",
    What.HANDED_TO_YOU: "This game has been handed to you. Here is its desk.",
    What.SHEET_IN: "A sheet is in.",
    What.SHEET_REPLACED: "A sheet has been replaced, and needs another look.",
    What.APPROVED: "The GM has approved {name} for {game}. I will DM you when the game starts.",
    What.RETURNED: "The GM has returned your sheet: {reason}",
    What.RETURN_UNDONE: "The GM has approved the sheet after all.",
    What.STARTED_WITHOUT_YOU: "{game} has started, and you had no approved sheet. You can join the next game.",
    What.STARTED_FULL: "{game} has started, so no seat will come free. You can join the next game.",
    What.VOIDED: "Your sheet is void. You posted those stats in the server, and a posted character cannot be used. "
    f"Nothing is said about it in public. {_NEW_SHEET}",
    What.VOIDED_BY_GM: "Your sheet is void. The GM has ruled that you posted it in the server, and a posted character "
    f"cannot be used. Nothing is said about it in public. {_NEW_SHEET}",
    What.VOID_UNDONE: "The GM has taken the void back, and approved the sheet.",
    What.STATS_POSTED: "You posted a character's stats in the server, so those numbers cannot be used in this game. "
    "A sheet counts only if it is sent in private, in a DM or with the form.",
    What.POST_VOIDED_SHEET: f"Those are their own stats, so their sheet is void. {_HOW_THEY_HEAR}",
    What.POST_BEFORE_SHEET: "They have no sheet waiting for you, and those numbers cannot be used now. "
    f"{_HOW_THEY_HEAR}",
    What.POST_AFTER_START: "Those are their own stats. You decide: let it stand, or remove them from your desk.",
    What.REPORT_OF_OUTSIDER: "It was reported. Its author has no seat in your game, and someone else's post voids "
    "nothing.",
    What.REPORT_OF_OWN_STATS: "It was reported, and those are their own stats.",
    What.REPORT_UNCLEAR: "It was reported. I cannot see their own five stats in it, but I do not read pictures. "
    "You decide.",
    What.REPORT_OF_PROXY: f"{_PROXY} I see no stats or name of one of your players in it.",
    What.REPORT_OF_PROXY_WITH_STATS: f"{_PROXY} It shows the stats of the character of {{name}}. You decide.",
    What.REPORT_OF_PROXY_WITH_NAME: f"{_PROXY} It was posted under the name of {{name}} or of their character, but I "
    "cannot see their five stats in it. You decide.",
    What.ALL_IN: "All actions are in.",
    What.TIME_IS_UP: "Time is up.",
    What.WAITING_FOR_GM: "All actions are in, and the players are waiting for turn {number}.",
    What.EXTENDED: "The GM has given turn {number} more time.",
    What.PAUSED: "The GM has paused the game. There is no deadline for now.",
    What.BROKE_OFF: "A busy player has broken off, and sent an action. Nobody else is awaited.",
    What.TIME_PASSED: "⏩ Time passed, with no dice, until turn {number}.",
    What.BACK_FROM_OUTAGE: "I was offline, and that time does not count. Turn {number} goes on.",
    What.TURN_POSTED_LATE: "Discord held up my posts, so the time for turn {number} starts now.",
    What.RESUMED: "The game is on again.",
    What.LUNACY_CHANGED: "Your Lunacy in {game} is now {number}. The GM says: {reason}",
    What.KILL_UNDONE: "Someone you killed has been revived. Your Lunacy in {game} is now {number}.",
    What.GIVEN_BACK: "The GM gave that action back: {reason}",
    What.KILLED: "🌙 You killed, and gained a point of Lunacy.",
    What.DIED: "💀 You died.",
    What.WON: "🏆 You were the last one standing.",
    What.MEETING_OPENED: "💬 You met {name}.",
    What.MET_OTHERS: "💬 A meeting began.",
    What.MEETING_LEFT: "No longer in your meeting in {game}: {name}.",
    What.MEETING_ENDED: "Your meeting in {game} is over. Nobody hears you now.",
    What.PLAYER_LEFT: "A player has left, and dies at the next publish.",
    What.LAST_AWAITED_LEFT: "A player has left, and dies at the next publish. All other actions are in.",
    What.REMOVED_FROM_LOBBY: "The GM has removed you from {game}.",
    What.REMOVED: "The GM has removed you from {game}. Your character dies, and is revealed, when this turn is "
    "published.",
    What.REMOVAL_UNDONE: "The GM has taken back your removal, so you are still in {game}. See /survival me.",
    What.UNSEATED_IN_PUBLIC: "{name} has removed {other_name} from the lobby.",
    What.REMOVED_IN_PUBLIC: "{name} has removed {other_name}, whose character dies at the end of this turn.",
    What.REMOVAL_UNDONE_IN_PUBLIC: "{name} has taken back the removal of {other_name}, who plays on.",
    What.SEAT_FREE: "A seat is free in {game}. The first to press Join on its lobby gets it.",
    What.OFFER_WITHDRAWN: "The GM has withdrawn the offer of a seat in {game}.",
    What.OFFER_DECLINED: "{name} has turned down the seat of {other_name} in {game}.",
    What.TAKEN_OVER: "{name} takes over from {other_name}.",
    What.YOUR_SEAT_TAKEN_OVER: "{name} has taken over your character in {game}. Thank you for playing.",
    What.SHEET_ERASED: f"{_FORGOTTEN} That erases the name, age, description and gift. The stats and the dice stay.",
    What.ACTION_ERASED: f"{_FORGOTTEN} That erases this turn's action, so another is wanted.",
    What.PAUSED_BY: "{name} has paused the game. You can still choose a move, but the turn waits.",
    What.PAUSED_BY_HOST: "The host has paused the game. You can still choose a move, but the turn waits.",
    What.UNSEATED_BY_HOST: "An admin has removed you from {game}.",
    What.REMOVED_BY_HOST: "An admin has removed you from {game}. Your character dies, and is revealed, at the end of "
    "this turn.",
    What.HOW_TO_CHOOSE: "{reason}This game has no GM to read that. Press a move under your last result, or use "
    "/survival choose.",
    What.DMS_STOPPED: "Discord is not letting me DM some of you. If you hear nothing from me, play from here: press "
    "Act on each turn's post, and My character for your results.",
    What.TOO_MANY_DMS: "I read {number} DMs a minute from one person. Wait a minute, then send that one again.",
    What.SAID_TO_GHOSTS: "👻 The ghosts of {game} can read that. The living hear nothing.",
    What.SAID: "You said that to {name}.",
    What.EDIT_IGNORED: "Editing a DM changes nothing: I go by what you first sent. To say something else, send a new "
    "message.",
    What.FILES_LEFT_OUT: "I read only text, so this was left out: {name}",
    What.EARLIER_TURN: "I am reading this late and it may be for another turn, so I have not locked it in.",
    What.EDITED_UNSEEN: "You edited this before I could read it, so I have not locked it in.",
    What.SEVERAL_GAMES: "You are playing in more than one game. Which is this for?",
    What.NOT_A_SHEET: "If this was meant as a sheet: your living character cannot be changed.",
    What.HOW_TO_ACT: "{reason}To act, send a message that starts with Action: and goes on with what you do.",
    What.SHEET_AWAITED: "{reason}I am waiting for your character sheet. Send it here, or open the form from "
    "/survival me. To mend one, send just the lines that change, such as Strength: 1",
    What.START_AWAITED: "{reason}Your sheet is in, and I will DM you when the game starts. Until then you can send a "
    "new one, or just the lines that change, such as Gift: a rope",
    What.OUT_OF_THE_GAME: "{reason}You are out of the game now. See /survival me for your story, or send a sheet for "
    "the next game.",
    What.HOW_TO_JOIN: "{reason}You are not playing in a game right now, so I have passed that to nobody. To play "
    "Survival, press Join on a game that has not started. A GM has /gm desk. See /help for more.",
}


def sentence(told: Told) -> str:
    """Return plain text, which still has to be escaped."""
    return told if isinstance(told, str) else SENTENCES[told.what].format_map(asdict(told))
