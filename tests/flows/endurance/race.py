"""Plays Endurance as people do, with the dice of the test's choosing."""

from tests.flows.world import labels, shown


class Race:
    def __init__(self, world, dice):
        self.world = world
        self.dice = dice

    async def admin(self, command, **options):
        return await self.world.admin.slash(self.world.channel, f"endurance-admin {command}", **options)

    async def close(self):
        return await self.press(self.world.admin, await self.admin("close"), "Confirm close")

    async def confirmed(self, command, **options):
        """Use a host's command that asks first, and say yes."""
        question = await self.admin(command, **options)
        return await self.press(self.world.admin, question, *labels(question))

    async def type(self, player, command, **options):
        return await player.slash(self.world.channel, f"endurance {command}", **options)

    async def says(self, player, command, **options):
        return self.world.text(await self.type(player, command, **options))

    async def open(self, **options):
        return await self.admin("open", **{"name": "Midwinter Run", "tribes": "River, Ember"} | options)

    async def start(self, player, kin="Ash", tribe="River", risks=2, channel=None):
        self.dice.append(risks)
        card = await player.slash(channel or self.world.channel, "endurance start", kin=kin, tribe=tribe)
        self.dice.clear()
        return card

    async def press(self, player, card, label, *faces):
        self.dice.extend(faces)
        pressed = await player.click(shown(card), label=label)
        assert not self.dice
        return pressed

    async def roll(self, player, card, *faces):
        return await self.press(player, card, labels(card)[0], *faces)

    async def stop(self, player, card):
        await self.press(player, card, "Stop")
        await self.press(player, card, "Confirm stop")

    async def post(self, player, card, words="On they go.", roll=None):
        return await self.submit(player, await self.press(player, card, "Write post"), words, roll)

    async def submit(self, player, form, words, roll=None):
        return await player.submit_modal(form, {"text": words} | ({"roll": [str(roll)]} if roll else {}))

    async def finish(self, player, kin, tribe, *faces):
        """One distance roll, its post, and a stop."""
        card = await self.start(player, kin, tribe)
        await self.roll(player, card, *faces)
        await self.post(player, card)
        await self.stop(player, card)
        return card

    def posts(self, titled, channel=None):
        history = (channel or self.world.channel).history()
        return [message for message in history if any(titled in (embed.title or "") for embed in message.embeds)]
