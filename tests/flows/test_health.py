from bot.app import health
from bot.storage.runtime import Job


async def test_a_worker_that_takes_no_step_for_a_minute_is_reported(world):
    assert "stalled" not in str(await health.problems(world.env.bot))

    await world.wait(61)  # here, unlike in a real process, idle workers sleep until they are woken
    world.runtime.wakers[Job.BOARDS]()
    await world.env.settle()

    problems = await health.problems(world.env.bot)
    assert "the delivery worker has stalled" in problems
    assert "the boards worker has stalled" not in problems
