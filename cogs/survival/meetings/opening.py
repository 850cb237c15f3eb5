"""Opening and ending meetings from the desk."""

from bot.errors import Refusal
from bot.survival.usecases import meetings
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework.controls import choice_box, option, picked, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.meetings.controls import EndMeeting, EndThisMeeting, Meet

routes = DeskRoutes()


@routes.tap(Meet)
async def open_meeting_form(request: DeskRequest, control: Meet) -> None:
    people = [option(lines.plain_name(c), c.id, c.state.place) for c in (await request.look()).living]
    if not people:
        raise Refusal("Characters can meet once the game has started.")
    hint = "For anyone whose name the others do not know. One a line, like: Boris as a tall stranger"
    await request.open_form(
        control.form(
            "Open a meeting",
            choice_box("who", "Who can talk with each other?", people, most=len(people)),
            text_box("strangers", "Strangers", meetings.LONGEST_LIST, hint=hint, required=False),
        )
    )


@routes.form(Meet)
async def meet(request: DeskRequest, _: Meet) -> None:
    who = [int(character) for character in picked(request.interaction, "who")]
    await meetings.meet(request.runtime, request.caller, typed(request.interaction).get("strangers", ""), who)
    await request.go(DeskPosition(Screen.MEETINGS), "They can talk now.")


@routes.tap(EndMeeting)
async def end_meeting(request: DeskRequest, _: EndMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=int(picked(request.interaction)[0]))
    await request.stay("The meeting is over.")


@routes.tap(EndThisMeeting)
async def end_this_meeting(request: DeskRequest, control: EndThisMeeting) -> None:
    await meetings.part(request.runtime, request.caller, meeting=control.meeting)
    await request.stay("The meeting is over.")
