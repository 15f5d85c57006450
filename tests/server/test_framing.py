"""The short way around `websockets` reads and writes exactly what the library would."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from exploding_kittens.server.framing import Framing, text_head

LARGEST = 70_000
PARTS = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


def sent(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def fragments(text, cut):
    data = text.encode()
    ping = sent(Opcode.PING, b"?")
    return sent(Opcode.TEXT, data[:cut], fin=False) + ping + sent(Opcode.CONT, data[cut:])


sizes = st.sampled_from([0, 125, 126, 65_535, 65_536, LARGEST, LARGEST + 1])
sound = st.one_of(
    st.text(max_size=60).map(lambda text: sent(Opcode.TEXT, text.encode())),
    st.builds(fragments, st.text(), st.integers(0, 5)),
    st.builds(sent, st.sampled_from([Opcode.BINARY, Opcode.PING, Opcode.PONG]), st.just(b"ab")),
    sizes.map(lambda size: sent(Opcode.TEXT, b"\x01" * size)),
)
doubtful = st.one_of(
    st.binary(max_size=12),
    st.builds(sent, st.sampled_from(PARTS), st.binary(max_size=4), st.booleans()),
    st.just(sent(Opcode.CLOSE)),
    st.just(Frame(Opcode.TEXT, b"not masked").serialize(mask=False)),
)


def read_by_library(stream):
    protocol, messages, parts = Protocol(SERVER, state=OPEN, max_size=LARGEST), [], []
    protocol.receive_data(stream)
    for frame in protocol.events_received():
        if frame.opcode in PARTS:
            parts.append(frame)
        if frame.opcode in PARTS and frame.fin:
            data = b"".join(part.data for part in parts)
            try:
                messages.append(data.decode() if parts[0].opcode is Opcode.TEXT else data)
            except UnicodeDecodeError:
                return messages, None
            parts = []
    return messages, protocol.data_to_send()


def read_by_us(stream, piece):
    framing, messages = Framing(LARGEST), []
    for start in range(0, len(stream), piece):
        framing.unread += stream[start : start + piece]
        while framing.can_read():
            messages.append(framing.read())
    return [message for message in messages if message is not None], framing.protocol


@settings(max_examples=200)
@given(st.lists(sound, max_size=4), st.lists(sound | doubtful, max_size=4), st.integers(1, 400))
@example([sent(Opcode.TEXT, b"a", fin=False)], [sent(Opcode.TEXT, b"b")], 400)
@example([sent(Opcode.TEXT, b"\xff")], [sent(Opcode.TEXT, b"after")], 400)
@example([sent(Opcode.CLOSE)], [sent(Opcode.TEXT, b"after")], 400)
def test_any_bytes_in_any_pieces_are_read_as_the_library_reads_them(first, then, piece):
    stream = b"".join([*first, *then, sent(Opcode.PONG, bytes(9))])
    expected, answers = read_by_library(stream)
    messages, protocol = read_by_us(stream, piece if len(stream) < 1000 else piece + 500)
    assert messages == expected
    if answers is None:
        assert protocol.close_sent.code == 1007
    else:
        assert protocol.data_to_send() == answers


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_is_framed_as_the_library_frames_it(size):
    text = b"x" * size
    assert text_head(size) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
