from bot import vitals
from bot.runtime import Chore


async def test_a_worker_that_takes_no_step_for_a_minute_is_reported(world):
    assert "stalled" not in str(await vitals.troubles(world.env.bot))

    await world.wait(61)  # here, unlike in a real process, idle workers sleep until they are woken
    world.runtime.wakers[Chore.BOARDS]()
    await world.env.settle()

    troubles = await vitals.troubles(world.env.bot)
    assert "the delivery worker has stalled" in troubles
    assert "the boards worker has stalled" not in troubles
