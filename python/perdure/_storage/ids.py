"""Digests and tokens. They are stored, and end up with other systems, so they must never change."""

import base64
import binascii
from hashlib import blake2b

TOKEN_MAC_BYTES, TOKEN_SALT_BYTES = 16, 8


def digest(secret: bytes, *fields: str | int | bytes) -> bytes:
    state = blake2b(key=secret, digest_size=16)
    for field in fields:
        data = field if isinstance(field, bytes) else str(field).encode()
        state.update(len(data).to_bytes(4, "little") + data)
    return state.digest()


def token_bytes(text: str) -> bytes:
    """A MAC, the salt that it covers, and the run's id."""
    return base64.urlsafe_b64decode(text[1:] + "==")


def run_of_token(text: str) -> str | None:
    try:
        return token_bytes(text)[TOKEN_MAC_BYTES + TOKEN_SALT_BYTES :].decode() or None
    except (binascii.Error, ValueError):
        return None
