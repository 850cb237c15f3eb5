"""The speed floor: what a click costs in stock discord.py with no storage and no game.

`/endurance start` posts an embed and four buttons; each button answers with edit_message.
"""

import asyncio
import os
import random
import re
from typing import Any, Self

import discord
import uvloop
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

LABELS = ("Roll", "Rest", "Skip", "Stop")


class Move(discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]], template=r"run:(\d+):(\d+):(\w+)"):
    def __init__(self, run: int, turn: int, label: str) -> None:
        super().__init__(discord.ui.Button(label=label, custom_id=f"run:{run}:{turn}:{label}"))
        self.run, self.turn = run, turn

    @classmethod
    async def from_custom_id(cls, _: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /) -> Self:
        return cls(int(match[1]), int(match[2]), match[3])

    async def callback(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(**card(self.run, self.turn + 1))


def card(run: int, turn: int) -> dict[str, Any]:
    embed = discord.Embed(title="Endurance", description=f"You rolled {random.randint(2, 20)}.", colour=0x3B88C3)
    for name, value in (("Turn", turn), ("Distance", turn * 11), ("Exhaustion", turn * 7)):
        embed.add_field(name=name, value=str(value))
    view = discord.ui.View(timeout=None)
    for label in LABELS:
        view.add_item(Move(run, turn, label))
    return {"embed": embed, "view": view}


endurance = app_commands.Group(name="endurance", description="The Endurance race")


@endurance.command(description="Start a run")
async def start(interaction: discord.Interaction, kin: str = "Ash") -> None:
    await interaction.response.send_message(kin, **card(interaction.user.id, 0))


class FloorBot(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.add_dynamic_items(Move)
        tree = app_commands.CommandTree(self)
        tree.add_command(endurance)
        await tree.sync()


def main() -> None:
    # No defaults: without these variables the bot stops here rather than dial the real Discord.
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]  # the webhook adapter shares this Route class
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())  # the loop that the bot runs on
    FloorBot(intents=discord.Intents(guilds=True, dm_messages=True)).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
