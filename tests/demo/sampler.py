"""The demo with extra commands that use each kind of control once, and answer with what they were sent."""

import sys

import discord
from discord import app_commands, ui

from bot.cli import app
from bot.demo import visit

COMMAND = [sys.executable, "-m", "tests.demo.sampler", "demo"]
PROSE = "**Bold** and __underlined__\n> Quoted\nNot quoted\n-# Small\n||The butler\n\ndid it||"

sample = app_commands.Group(name="sample", description="Samples")
group = app_commands.Group(name="group", description="A group of subcommands", parent=sample)


@group.command(description="Shows a picture as a thumbnail")
async def picture(interaction: discord.Interaction, caption: str, file: discord.Attachment | None = None):
    embed = discord.Embed(description=caption).set_thumbnail(url="attachment://small.png")
    await interaction.response.send_message(embed=embed, file=await file.to_file(filename="small.png"))


@group.command(description="Shows Markdown in an embed")
async def prose(interaction: discord.Interaction):
    link = f"</sample group picture:{interaction.data['id']}>"
    embed = discord.Embed(description=f"{PROSE}\n{interaction.user.mention}, try {link}")
    await interaction.response.send_message(embed=embed)


class Several(ui.View):
    @ui.select(placeholder="Who meets", max_values=3, options=[discord.SelectOption(label=name) for name in "ABC"])
    async def several(self, interaction, select):
        await interaction.response.send_message(f"Picked {'+'.join(select.values)}")


@group.command(description="Shows a menu that takes several picks")
async def menu(interaction: discord.Interaction):
    await interaction.response.send_message("Pick some", view=Several(timeout=None))


class Form(ui.Modal, title="Five fields"):
    def __init__(self, start):
        super().__init__()
        self.boxes = [ui.TextInput(style=discord.TextStyle.paragraph, default=start) for _ in range(5)]
        for number, box in enumerate(self.boxes, 1):
            self.add_item(ui.Label(text=f"Field {number}", description="What goes here", component=box))

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Sent {'+'.join(box.value for box in self.boxes)}")


@app_commands.context_menu(name="Copy to a form")
async def copy(interaction: discord.Interaction, message: discord.Message):
    await interaction.response.send_modal(Form(message.content))


async def add_samples(camp):
    await camp.env.bot.remove_cog("Router")  # it would answer the samples' controls too, as ones that it does not know
    for command in (sample, copy):
        camp.env.bot.tree.add_command(command)
    await camp.env.bot.tree.sync()
    await camp.admin.send(camp.start_here, "Samples")


if __name__ == "__main__":
    visit._set_scene = add_samples
    app()
