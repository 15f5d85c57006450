import asyncio

import pytest

from exploding_kittens.server.lock import Lock


@pytest.mark.parametrize("after_release", [False, True])
def test_waiters_enter_in_order_and_a_cancelled_one_blocks_nobody(after_release):
    lock, entered = Lock(), []

    async def enter(name):
        async with lock:
            entered.append(name)
            await asyncio.sleep(0)
            entered.append(name)

    async def queue_up():
        lock.take()
        tasks = [asyncio.create_task(enter(name)) for name in "abc"]
        await asyncio.sleep(0)
        acts = [tasks[0].cancel, lock.release]
        for act in reversed(acts) if after_release else acts:
            act()
        assert not lock.is_free
        await asyncio.wait(tasks)

    asyncio.run(queue_up())
    assert (entered, lock.is_free) == (["b", "b", "c", "c"], True)
