"""Cuts a byte stream into message bodies.

pygls reads one message at a time. Reading all that has arrived shows which requests are already stale.
"""

import re
from collections.abc import Callable, Iterator

LARGEST_MESSAGE = 256 * 2**20
_HEADER = re.compile(rb"(?i)content-length:[ \t]*(\d{1,18})[ \t]*\r\n(?:[^\r\n]+\r\n)*\r\n")
_LONGEST_HEADER = 4096
_READ_SIZE = 2**18


def frame(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def batches(read: Callable[[int], bytes]) -> Iterator[list[bytes | None]]:
    """The bodies that each read completes, until the stream ends. None stands for one that is too large."""
    unread = bytearray()
    to_skip = 0
    while chunk := read(_READ_SIZE):
        unread += chunk[to_skip:]
        to_skip = max(0, to_skip - len(chunk))
        batch: list[bytes | None] = []
        while header := _HEADER.search(unread):
            size = int(header[1])
            start, end = header.end(), header.end() + size
            if size > LARGEST_MESSAGE:
                batch.append(None)
                to_skip = max(0, end - len(unread))
            elif end <= len(unread):
                batch.append(bytes(unread[start:end]))
            else:
                break
            del unread[:end]
        else:
            del unread[:-_LONGEST_HEADER]  # whatever came before can be part of no header
        if batch:
            yield batch
