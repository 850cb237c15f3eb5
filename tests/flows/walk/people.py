"""Everything that a person can do in Discord. Commands come from the bot's tree, and controls from its messages."""

from dataclasses import dataclass

from discord import AppCommandOptionType as Option
from discord import AppCommandType, ComponentType
from simcord.components import walk_components
from simcord.interactions import command_leaves
from simcord.results import ResponseMessage

from tests.flows.walk.screens import prefix
from tests.flows.walk.secrecy import EVERYONE
from tests.flows.walk.words import FILES, Words


@dataclass
class OpenForm:
    member: object
    actor: object
    opened: object


class People:
    def __init__(self, walk):
        self._walk, self._rng, self._env = walk, walk.rng, walk.world.env
        roots = self._env.backend.commands[None].values()
        slash = [root for root in roots if root["type"] == AppCommandType.chat_input.value]
        self.commands = {" ".join(path): leaf for root in slash for path, leaf in command_leaves(root)}
        self.menus = [root["name"] for root in roots if root["type"] == AppCommandType.message.value]
        self.forms = []
        self._posts = []

    def available(self, member, channel):
        """The commands that Discord offers this person in a channel, or in their DMs for None."""
        offered = member.available_commands(channel) if channel else member.user.available_commands()
        return [name for name in self.commands if name in offered]

    async def command(self, member, channel, name, /, *, only=False, **given):
        """Send a command. Options that are not given are made up, or with `only`, just those that are required."""
        words, options = self._words(member, channel), {}
        for option in self.commands[name].get("options", ()):
            field = option["name"]
            if field in given:
                options[field] = given[field]
            elif option.get("required") or (not only and self._rng.random() < (0.1 if field == "game" else 0.5)):
                options[field] = await self._option(member, channel, name, option, words)
        sending = member.slash(channel, name, **options) if channel else member.user.slash(name, **options)
        return await self._step(member, channel, name, options, sending)

    async def dm(self, member, text=None):
        text = text or self._words(member, None).dm()
        await self._walk.step(member, None, "DM", {"text": text}, member.send_dm(text))

    async def post(self, member, channel):
        text = self._rng.choice(
            ["They run on, through the rain.", "Strength 1 Finesse 1 Intellect 0 Charisma 0 Lunacy 0"]
        )
        posted = await self._walk.step(member, channel, "post", {"text": text}, member.send(channel, text))
        self._posts.append((channel, posted))

    async def use_menu(self, member):
        """Open the Apps menu of someone's post."""
        if not self._posts:
            await self.post(member, self._walk.world.channel)
        (channel, post), name = self._rng.choice(self._posts), self._rng.choice(self.menus)
        await self._step(member, channel, name, {}, member.context_menu(channel, name, post))

    async def use(self, control, member=None):
        """Press a button or pick from a menu, as the one who can see it, or else as this member or anyone."""
        walk = self._walk
        if control.reader != EVERYONE:
            member = walk.by_id[control.reader]
        member = member or self._rng.choice(walk.members)
        channel = next((each for each in walk.channels if each.id == control.message.channel_id), None)
        actor, message = member if channel else member.user, ResponseMessage(self._env, control.message)
        custom_id = control.item["custom_id"]
        said = {"label": control.label, "id": custom_id.partition("~")[0]}
        if control.is_button:
            using = actor.click(message, custom_id=custom_id)
        else:
            said["picked"] = self._picks(control.item)
            using = actor.select(message, said["picked"], custom_id=custom_id)
        return await self._step(member, channel, control.prefix, said, using)

    async def submit(self, form):
        """Fill in a form, however long ago it was opened."""
        self.forms.remove(form)
        modal, asked = form.opened.modal, form.opened._interaction
        if asked.source_message_id not in (None, *self._env.backend.messages[asked.channel_id]):
            return
        channel = next((each for each in self._walk.channels if each.id == asked.channel_id), None)
        source, words, values = prefix(modal["custom_id"]), self._words(form.member, channel), {}
        for box in walk_components(modal["components"]):
            if "custom_id" in box and (value := self._box(source, box, words)) is not None:
                values[box["custom_id"]] = value
        await self._step(form.member, channel, f"{source} form", values, form.actor.submit_modal(form.opened, values))

    async def _step(self, member, channel, source, said, doing):
        result = await self._walk.step(member, channel, source, said, doing)
        if result.modal:
            self.forms.append(OpenForm(member, member if channel else member.user, result))
        return result

    def _words(self, member, channel):
        return Words(self._walk, member, self._walk.facts.game_in(channel or self._walk.world.channel))

    async def _option(self, member, channel, name, option, words):
        rng, field = self._rng, option["name"]
        if choices := option.get("choices"):
            return rng.choice(choices)["value"]
        match Option(option["type"]):
            case Option.string:
                if option.get("autocomplete") and rng.random() < (0.9 if field in ("game", "event") else 0.15):
                    asking = member.autocomplete(channel, name, field, "") if channel else None
                    asking = asking or member.user.autocomplete(name, field, "")
                    if offered := await self._walk.step(member, channel, "pick list", {name: field}, asking):
                        return rng.choice(offered)["value"]
                return words.text(name, field, option.get("max_length", 6000))
            case Option.integer | Option.number:
                low, high = option.get("min_value", -5), option.get("max_value", 5)
                return min(max(int(words.likely(name, field) or rng.randint(low, high)), low), high)
            case Option.boolean:
                return bool(words.likely(name, field)) or rng.random() < 0.5
            case Option.user | Option.mentionable:
                return rng.choice(self._walk.members) if channel else member.user
            case Option.role:
                return rng.choice(list(self._walk.world.guild.roles.values()))
            case Option.channel:
                return rng.choice(self._walk.channels)
            case Option.attachment:
                return rng.choice(FILES)
        raise NotImplementedError(option)

    def _box(self, source, box, words):
        rng, required = self._rng, box.get("required", True)
        match ComponentType(box["type"]):
            case ComponentType.text_input:
                if rng.random() < 0.4 and (box.get("value") or not required):
                    return box.get("value") or ""
                return words.text(source, box["custom_id"], box.get("max_length") or 4000)
            case ComponentType.file_upload:
                return [rng.choice(FILES)] if required or rng.random() < 0.2 else None
            case ComponentType.checkbox:
                return rng.random() < 0.5
            case ComponentType.radio_group:
                return rng.choice(box["options"])["value"]
        return self._picks(box) if required or rng.random() < 0.6 else None

    def _picks(self, menu):
        if "options" in menu:
            among = [option["value"] for option in menu["options"]]
        else:
            roles, channels = list(self._walk.world.guild.roles.values()), self._walk.channels
            kinds = {ComponentType.role_select: roles, ComponentType.channel_select: channels}
            among = kinds.get(ComponentType(menu["type"]), self._walk.members)
        most = min(menu.get("max_values") or 1, len(among))
        return self._rng.sample(among, self._rng.randint(max(menu.get("min_values") or 1, 1), most))
