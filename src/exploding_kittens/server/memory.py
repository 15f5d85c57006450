"""Keeps Python's collector from stalling tables, and gives memory back after a crowd."""

import asyncio
import ctypes
import gc
import sys
import time
from collections.abc import Sized
from typing import Final

_SWEEP_SECONDS: Final = 0.25
_FULL_SWEEP_SECONDS: Final = 3600
_SMALLEST_CROWD: Final = 50


async def look_after_memory(tables: Sized) -> None:
    """Takes over from the automatic collector, which goes by how much the heap has grown.

    A busy server's heap turns over without growing, so its rare collections took 60 ms each.
    """
    gc.collect()
    gc.freeze()
    gc.disable()
    peak, swept_at = 0, time.monotonic()
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        gc.collect(1)
        peak = max(peak, len(tables))
        crowd_has_left = peak >= _SMALLEST_CROWD and len(tables) <= peak // 4
        if crowd_has_left or time.monotonic() > swept_at + _FULL_SWEEP_SECONDS:
            peak, swept_at = len(tables), time.monotonic()
            _give_memory_back()


def _give_memory_back() -> None:
    gc.collect()
    # glibc keeps what is freed until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
