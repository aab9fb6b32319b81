"""What a run derives from its secret nonce and its seed. These end up with other systems, so they must never change."""

import base64
import binascii
import hmac
from hashlib import blake2b
from uuid import UUID

from perdure._policy.entries import key_of
from perdure._replay.history import Entry, History

_MAC_BYTES, _SALT_BYTES = 16, 8


def digest(secret: bytes, *fields: str | int | bytes) -> bytes:
    state = blake2b(key=secret, digest_size=16)
    for field in fields:
        data = field if isinstance(field, bytes) else str(field).encode()
        state.update(len(data).to_bytes(4, "little") + data)
    return state.digest()


def _of_slot(history: History, purpose: str, opening: Entry) -> bytes:
    key = opening.get("step_key") or key_of(opening)  # a step that continues one in doubt has that one's key
    return digest(history.start["nonce"], purpose, history.generation, key, opening.get("redo") or 0)


def idempotency_key(history: History, opening: Entry, purpose: str = "step") -> str:
    """Shaped as a UUID, which every API that takes such a key accepts."""
    return str(UUID(bytes=_of_slot(history, purpose, opening), version=4))


def child_id(history: History, opening: Entry) -> str:
    return f"{opening['name'][:200]}-{_of_slot(history, 'child', opening).hex()[:20]}"


def token(history: History, opening: Entry) -> str:
    """A MAC, the salt it covers, and the run's id. The "p" keeps it from looking like a command-line option."""
    salt = _of_slot(history, "promise", opening)[:_SALT_BYTES]
    data = digest(history.start["nonce"], "token", salt) + salt + history.run_id.encode()
    return "p" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def _token_bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(text[1:] + "==")


def run_of_token(text: str) -> str | None:
    try:
        return _token_bytes(text)[_MAC_BYTES + _SALT_BYTES :].decode() or None
    except (binascii.Error, ValueError):
        return None


def issued(history: History, text: str) -> bool:
    """Whether this run, in any generation, made the token."""
    data = _token_bytes(text)
    expected = digest(history.start["nonce"], "token", data[_MAC_BYTES : _MAC_BYTES + _SALT_BYTES])
    return hmac.compare_digest(data[:_MAC_BYTES], expected)
