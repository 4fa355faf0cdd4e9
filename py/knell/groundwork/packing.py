"""JSON text from outside, and its compressed form, read within limits."""

import binascii
import json
import zlib

from knell.groundwork.errors import Malformed
from knell.groundwork.limits import NESTING


def parse(text: str, what: str) -> object:
    """JSON data from text that may be anything."""
    if _depth_exceeds(text, NESTING):
        raise Malformed(f"{what} is nested more than {NESTING} deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Malformed(f"{what} is cut off or damaged at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise Malformed(f"{what} holds a number that is too long.") from None


_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


def _depth_exceeds(text: str, most: int) -> bool:
    """Checked before parsing, since a stack overflow in WebAssembly kills the interpreter."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = 0
    for bracket in outside_strings.encode(errors="replace").translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > most:
            return True
    return False


def pack(text: str, dictionary: bytes = b"") -> str:
    """Raw deflate, in base64."""
    packer = zlib.compressobj(9, wbits=-15, zdict=dictionary)
    return binascii.b2a_base64(packer.compress(text.encode()) + packer.flush(), newline=False).decode()


def unpack(packed: str, what: str, most: int, dictionary: bytes = b"") -> object:
    """The JSON data in packed text, inflating no more than `most` bytes."""
    unpacker = zlib.decompressobj(wbits=-15, zdict=dictionary)
    try:
        data = unpacker.decompress(binascii.a2b_base64(packed + "=="), most + 1)
        if len(data) > most:
            raise Malformed(f"{what} is too large: it unpacks to more than {most // 1_000_000} MB.")
        text = data.decode()
    except (zlib.error, ValueError):
        raise Malformed(f"{what} is damaged.") from None
    return parse(text, what)
