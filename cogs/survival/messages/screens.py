from discord import ButtonStyle

from bot.survival.rules.journal import JournalKind
from bot.survival.views.gm import Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.survival.desk.layout import Layout, go
from cogs.survival.messages.controls import Answer, Dismiss
from cogs.survival.sentences import sentence


def questions(desk: Desk) -> Layout:
    asked = desk.questions[0]
    game, who = desk.game.game_id, text.bold(asked.character_name or "")
    buttons = [Dismiss(game, asked.id).button("Dismiss"), go(desk, Screen.HOME, "Back")]
    if asked.kind is JournalKind.REPORT:
        blocks = [f"The player of {who} may have posted their sheet:", asked.text]  # a link
        blocks += [text.escape(sentence(asked.fact))] if asked.fact else []
    else:
        blocks = [f"{who} asked {f'on turn {asked.turn}' if asked.turn else 'in the lobby'}:", prose.quote(asked.text)]
        blocks += [f"-# In reply to {prose.excerpt(asked.replies_to, 150)}"] if asked.replies_to else []
        buttons.insert(0, Answer(game, asked.id).button("Answer", ButtonStyle.primary))
    return Layout(f"Question 1 of {len(desk.questions)}", blocks, [buttons])
