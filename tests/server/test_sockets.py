"""The way from a socket to its table, in this process, so that tests can look inside."""

import asyncio
import gc
import json
import socket
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.protocol import Protocol

from exploding_kittens.server import connection
from exploding_kittens.server.directory import Directory
from exploding_kittens.server.handshake import Doorkeeper
from exploding_kittens.server.limits import Limits
from exploding_kittens.server.node import Node
from exploding_kittens.server.sockets import Sockets
from exploding_kittens.server.stores import choose_store
from exploding_kittens.table.model import Table
from exploding_kittens.table.room import Room

UPGRADE = (
    "GET /ws HTTP/1.1\r\nHost: here\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@asynccontextmanager
async def host(folder):
    directory = Directory(Node(choose_store(folder, None), Limits()))
    await directory.open()
    sockets = Sockets(directory)
    doorkeeper = Doorkeeper((), (), sockets.add)
    listener = await asyncio.get_running_loop().create_server(doorkeeper.new_protocol, "127.0.0.1")
    try:
        yield directory, listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        await sockets.close(60)
        await directory.node.close()


def dial(port):
    return connect(f"ws://127.0.0.1:{port}/ws", proxy=None, ping_interval=None)


async def ask(client, answers, **message):
    await client.send(json.dumps(message))
    return [json.loads(await client.recv()) for _ in range(answers)]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def test_answers_keep_the_order_of_requests_that_did_not_wait_for_them(tmp_path):
    async def hasty():
        async with host(tmp_path) as (_, port), dial(port) as client:
            _, state = await ask(client, 2, type="create", tutorial=True)
            move = {"type": "move", "decision": 1, "move": state["view"]["legal_moves"][0]}
            for request in (move, move, {"type": "ping"}):
                text = json.dumps(request)
                await client.send([text[:5], text[5:]])
            return [json.loads(await client.recv())["type"] for _ in range(3)]

    assert asyncio.run(hasty()) == ["state", "error", "pong"]


def test_a_silent_client_is_pinged_and_then_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_BEAT_SECONDS", 0.01)

    async def sleep_through_it():
        async with host(tmp_path) as (_, port):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(UPGRADE.encode())
            heard = await reader.read()
            writer.close()
            return heard.partition(b"\r\n\r\n")[2]

    assert asyncio.run(sleep_through_it()) == b"\x89\x00"


@pytest.mark.parametrize("broken", ["dump", "tell"])
def test_a_fault_in_one_move_blocks_neither_its_table_nor_the_saves(tmp_path, monkeypatch, broken):
    async def stumble():
        async with host(tmp_path) as (directory, port), dial(port) as client, dial(port) as other:
            seated, state = await ask(client, 2, type="create", tutorial=True)
            works = getattr(Room, broken)

            def fail_once(*_):
                monkeypatch.setattr(Room, broken, works)
                raise ZeroDivisionError

            monkeypatch.setattr(Room, broken, fail_once)
            with pytest.raises(ConnectionClosed, match="1011"):
                await ask(client, 1, type="move", decision=1, move=state["view"]["legal_moves"][0])
            await until(lambda: not len(directory))
            return await ask(other, 2, **seated | {"type": "resume"})

    assert [message["type"] for message in asyncio.run(stumble())] == ["seated", "state"]


def test_a_table_and_its_connections_are_freed_without_the_collector(tmp_path):
    def alive():
        kinds = (Table, connection.Connection, Protocol)
        return sum(type(thing) in kinds for thing in gc.get_objects())

    async def come_and_go():
        async with host(tmp_path) as (directory, port):
            before = alive()
            async with dial(port) as client:
                _, state = await ask(client, 2, type="create", tutorial=True)
                await ask(client, 1, type="move", decision=1, move=state["view"]["legal_moves"][0])
                assert alive() == before + 3
            await until(lambda: not len(directory) and alive() == before)

    gc.disable()
    try:
        asyncio.run(come_and_go())
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_bad_handshake_is_refused_by_its_status(serve):
    server = serve()

    def status(request):
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall(request.encode("latin-1"))
            return int(client.recv(1000).split()[1])

    changes = {
        ("/ws", "/ws?from=app"): 101,
        ("/ws", "/other"): 403,
        ("Host: here", "Host: here\r\nOrigin: http://here\r\nOrigin: http://there"): 403,
        ("Host: here", "Host: here\r\nX-Name: Jörg"): 101,
        ("Version: 13", "Version: 8"): 400,
        ("Sec-WebSocket-Key", "Key"): 400,
        ("GET", "POST"): 405,
    }
    assert {change: status(UPGRADE.replace(*change)) for change in changes} == changes
    assert "Traceback" not in server.log
