"""Keeps Python's collector from stalling tables, and gives memory back after a crowd."""

import asyncio
import ctypes
import gc
import sys
import time
from collections.abc import Sized
from typing import Final

_SWEEP_SECONDS: Final = 0.25
_FULL_SWEEP_SECONDS: Final = 600
_SMALLEST_CROWD: Final = 50


async def look_after_memory(tables: Sized) -> None:
    """Takes over from the automatic collector, which goes by how much the heap has grown.

    A busy server's heap turns over without growing, so each collection would come late and be long.
    """
    gc.collect()
    gc.freeze()
    gc.disable()
    peak, swept_at, blocks = 0, time.monotonic(), sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        gc.collect(1)
        peak = max(peak, len(tables))
        crowd_has_left = peak >= _SMALLEST_CROWD and len(tables) <= peak // 4
        has_doubled = sys.getallocatedblocks() > 2 * blocks
        if crowd_has_left or has_doubled or time.monotonic() > swept_at + _FULL_SWEEP_SECONDS:
            _give_memory_back()
            peak, swept_at, blocks = len(tables), time.monotonic(), sys.getallocatedblocks()


def _give_memory_back() -> None:
    gc.collect()
    # glibc keeps what is freed until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
