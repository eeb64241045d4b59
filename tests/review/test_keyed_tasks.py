import asyncio

from klaverjas.keyed_tasks import KeyedTasks


def test_a_key_has_one_task_until_that_is_done():
    async def scenario():
        tasks, may_end = KeyedTasks(lambda work: asyncio.create_task(work())), asyncio.Event()
        first = tasks.running("a", may_end.wait)
        assert tasks.running("a", may_end.wait) is first
        assert [tasks.has_room_for(key, most=1) for key in "ab"] == [True, False]
        may_end.set()
        await first
        assert tasks.has_room_for("b", most=1)
        assert tasks.running("a", may_end.wait) is not first

    asyncio.run(scenario())
