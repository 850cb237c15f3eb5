"""The visitor's view of the camp: simcord's preview, made to follow whoever and wherever they choose to be.

A preview is built for one channel, so this leans on simcord's internals. That is why its version is pinned.
"""

import asyncio
import itertools
from collections.abc import Mapping
from typing import Any

from simcord import ChannelHandle, MemberActor, UserHandle
from simcord.preview import Preview, _markdown
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo import forest, story
from bot.demo.camp import Camp

ROLES = {story.ADMIN: "admin", story.GM: "GM"}
FIRST_MENU_ID = 1000

_markdown._FIELD_POLICIES["embed_description"]["subtext"] = True  # Discord shows `-#` lines in embeds as small print


class Window(Preview):
    """One visitor's seat. The simulation does one thing at a time, so a click waits its turn and is never lost."""

    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._who, self._where = camp.people[story.PLAYERS[0]], "#start-here"
        self._turn = asyncio.Lock()
        self._menu_ids = itertools.count(FIRST_MENU_ID)
        self._read_up_to: dict[tuple[int, int], int] = {}
        super().__init__(
            camp.env,
            camp.start_here,
            (self._who,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        for person in camp.people.values():
            for place in camp.places(person).values():  # the last post of each place is left to be discovered
                self._read_up_to[person.id, place.id] = max(_posts(person, place)[:-1], default=0)

    def serve_with(self, server: PreviewServer) -> None:
        """Replace simcord's server, before the window is opened."""
        self._server = server

    def bar(self) -> dict[str, object]:
        """Describe the bar: who and where the visitor is, could be, and has something new."""
        places = self._camp.places(self._who)
        return {
            "who": self._who.name,
            "where": self._where,
            "people": [{"name": name, "role": ROLES.get(name, "player")} for name in self._camp.people],
            "places": [{"name": name, "unread": self._unread(place)} for name, place in places.items()],
        }

    async def move(self, who: str, where: str) -> None:
        """Become someone, somewhere. Raises `KeyError` for a name that the bar did not offer."""
        person = self._camp.people[who]
        place = self._camp.places(person)[where]
        async with self._turn:
            self._who, self._where = person, where
            self.channel, self.viewers = place, (_viewer(person, place),)
            await self.refresh()

    async def let_others_play(self) -> str:
        """Move Survival on as far as it goes without the visitor, and say what comes next."""
        async with self._turn:
            note = await forest.others_play(self._camp, self._who)
            await self.refresh()
        return note

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            return await super()._action(context_id, body)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        posts = _posts(self._who, self.channel)
        if (page.viewer.id, page.channel_id) != (self._who.id, self.channel.id):
            page.viewer, page.channel_id = self.viewers[0], self.channel.id
            page.modal = page.modal_handle = page.window_end_id = None
            self._reset_queries(page)
        page.target_id = max(posts, default=None)  # the page scrolls to its target, so a new post comes into view
        self._read_up_to[self._who.id, self.channel.id] = max(posts, default=0)
        self._renumber_redrawn_menus()
        super()._publish(page, reason=reason)

    def _renumber_redrawn_menus(self) -> None:
        """The page keeps a menu's pick by its number, and would show one character's ruling on the next card."""
        for message in self.env.backend.messages.get(self.channel.id, {}).values():
            for item in (item for row in message.components for item in row["components"]):
                if "options" in item and item.get("id", 0) < FIRST_MENU_ID:
                    item["id"] = next(self._menu_ids)

    def _unread(self, place: ChannelHandle) -> int:
        if place.id in (self.channel.id, self._camp.start_here.id):
            return 0
        return sum(post > self._read_up_to[self._who.id, place.id] for post in _posts(self._who, place))


def _viewer(person: MemberActor, place: ChannelHandle) -> MemberActor | UserHandle:
    return person if place.guild else person.user


def _posts(person: MemberActor, place: ChannelHandle) -> list[int]:
    return [message.id for message in place.history(viewer=_viewer(person, place))]
