"""The chart process, when it or the bot is killed."""

import psutil

from tests.wire import play
from tests.wire.standin import until


def chart_processes(parent_pid):
    def draws_charts(process):
        try:
            return "--multiprocessing-fork" in process.cmdline()
        except psutil.Error:  # it has just ended
            return False

    return list(filter(draws_charts, psutil.Process(parent_pid).children()))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_results_arrive_without_their_chart_if_its_process_keeps_dying(wire, guild, admin, bot):
    await play.open_event(admin, guild.general)
    await admin.click(await play.start_run(admin, guild.general, "Ash"), "Roll distance")

    def kill_and_look():
        for process in chart_processes(bot.pid):
            process.kill()
        return play.posts(guild.general, "Ash finishes")  # this follows once the results are done with

    await play.close_event(admin, guild.general)
    await until(kill_and_look)

    [results] = play.posts(guild.general, "Results of")
    assert (results.files, admin.inbox) == ({}, [])


async def test_the_chart_process_ends_when_the_bot_is_killed(wire, guild, admin, bot):
    await play.open_event(admin, guild.general)
    await admin.click(await play.start_run(admin, guild.general, "Ash"), "Roll distance")
    assert "run.png" in (await admin.slash(guild.general, "endurance record")).message.files
    [process] = chart_processes(bot.pid)

    await bot.kill()

    await until(lambda: has_ended(process))
