"""What a run derives from its secret nonce and its seed. These end up with other systems, so they must never change."""

import base64
import hmac
from uuid import UUID

from perdure._policy.entries import key_of
from perdure._replay.history import Entry, History
from perdure._storage.ids import TOKEN_MAC_BYTES, TOKEN_SALT_BYTES, token_bytes
from perdure._storage.ids import digest as digest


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
    salt = _of_slot(history, "promise", opening)[:TOKEN_SALT_BYTES]
    data = digest(history.start["nonce"], "token", salt) + salt + history.run_id.encode()
    return "p" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def issued(history: History, text: str) -> bool:
    """Whether this run, in any generation, made the token."""
    data = token_bytes(text)
    expected = digest(history.start["nonce"], "token", data[TOKEN_MAC_BYTES : TOKEN_MAC_BYTES + TOKEN_SALT_BYTES])
    return hmac.compare_digest(data[:TOKEN_MAC_BYTES], expected)
