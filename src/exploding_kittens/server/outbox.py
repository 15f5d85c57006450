"""All that one turn of the event loop sends goes out together, at its end.

A trip through the kernel leaves the CPU's caches cold, so Python runs far slower between two.
"""

import asyncio

from exploding_kittens.server import metrics


class Outbox:
    def __init__(self, queue_bytes: int) -> None:
        self._queue_bytes = queue_bytes
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []

    def put(self, transport: asyncio.Transport, data: bytes) -> None:
        """Empty data closes the transport, after what was put before."""
        if not self._waiting:
            self._loop.call_soon(self._send)
        self._waiting.append((transport, data))

    def _send(self) -> None:
        waiting, self._waiting = self._waiting, []
        for transport, data in waiting:
            if transport.is_closing():
                continue
            if not data:
                transport.close()
            elif transport.get_write_buffer_size() > self._queue_bytes:
                metrics.SLOW_READERS.inc()
                transport.abort()
            else:
                transport.write(data)
