import asyncio
import gc
import sys
import weakref

import pytest

from exploding_kittens.server import memory


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize("cause", ["the crowd leaves", "the heap doubles"])
def test_old_garbage_is_collected_when(cause, monkeypatch):
    monkeypatch.setattr(memory, "_SWEEP_SECONDS", 0)

    async def sweeps():
        for _ in range(3):
            await asyncio.sleep(0)

    async def grow_old_and_go():
        tables = [None] * 100
        keeper = asyncio.create_task(memory.look_after_memory(tables))
        await sweeps()
        knot = Knot()
        watched = weakref.ref(knot)
        await sweeps()
        del knot
        await sweeps()
        assert watched()
        if cause == "the crowd leaves":
            tables.clear()
        else:
            tables += [object() for _ in range(2 * sys.getallocatedblocks())]
        await sweeps()
        keeper.cancel()
        return watched()

    try:
        assert asyncio.run(grow_old_and_go()) is None
    finally:
        gc.unfreeze()
        gc.enable()
