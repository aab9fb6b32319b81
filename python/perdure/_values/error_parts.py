"""What the exceptions of httpx, requests and tenacity hold that is not data: responses, requests and attempts.

Of a request only its method and its URL are kept, without credentials: no header and no body. Nothing is imported.
"""

import re
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from perdure._values.secrets import is_secret_name, without_secrets

MAX_BODY_BYTES = 1 << 20
_HTTP_CLIENTS = frozenset({"httpx", "httpx2", "httpcore", "httpcore2", "requests", "urllib3"})


def quotes_requests(cls: type) -> bool:
    """Whether the exception's text and attributes may have a request's URL in them."""
    return any(str(base.__module__).partition(".")[0] in _HTTP_CLIENTS for base in cls.__mro__)


def without_credentials(text: object) -> str:
    """A URL's user goes too, since many services take a key in its place."""
    return without_secrets(re.sub(r"://[^/\s]{1,4096}@", "://", str(text)))


def _headers(headers: Iterable[tuple[str, str]]) -> list[list[str]]:
    kept = ((name, text) for name, text in headers if not (is_secret_name(name) or "cookie" in name.lower()))
    return [[name, without_secrets(text)] for name, text in kept]


def _body(response: Any) -> bytes:
    """What has been read of it. Reading more would use the network."""
    content = vars(response).get("_content")
    return content[:MAX_BODY_BYTES] if isinstance(content, bytes) else b""


def _flatten_request(request: Any) -> dict[str, Any]:
    return {"method": request.method, "url": without_credentials(request.url)}


def _flatten_response(response: Any, request: Any, headers: Iterable[tuple[str, str]], reason: Any) -> dict[str, Any]:
    return {
        "status": int(response.status_code),
        "reason": reason,
        "headers": _headers(headers),
        "body": _body(response),
        "encoding": response.encoding,
        "request": None if request is None else _flatten_request(request),
    }


def _flatten_httpx_response(response: Any) -> dict[str, Any]:
    request = vars(response).get("_request")
    return _flatten_response(response, request, response.headers.multi_items(), response.reason_phrase)


def _build_httpx_request(httpx: Any, state: dict[str, Any]) -> Any:
    return httpx.Request(state["method"], state["url"])


def _build_httpx_response(httpx: Any, state: dict[str, Any]) -> Any:
    request = state["request"] and _build_httpx_request(httpx, state["request"])
    extensions = {"reason_phrase": state["reason"].encode()}
    response = httpx.Response(state["status"], content=state["body"], request=request, extensions=extensions)
    # Only now, or the body would be decompressed a second time.
    response.headers = httpx.Headers([(name, text) for name, text in state["headers"]], encoding="utf-8")
    response.encoding = state["encoding"]
    return response


def _flatten_requests_response(response: Any) -> dict[str, Any]:
    state = _flatten_response(response, response.request, response.headers.items(), response.reason)
    return state | {"url": response.url and without_credentials(response.url)}


def _build_requests_request(requests: Any, state: dict[str, Any]) -> Any:
    request = requests.PreparedRequest()
    request.method, request.url = state["method"], state["url"]
    request.prepare_headers({})
    return request


def _build_requests_response(requests: Any, state: dict[str, Any]) -> Any:
    response = requests.Response()
    response.status_code, response.reason, response.url = state["status"], state["reason"], state["url"]
    response.headers.update(state["headers"])
    response.encoding, response._content, response._content_consumed = state["encoding"], state["body"], True
    response.request = state["request"] and _build_requests_request(requests, state["request"])
    return response


def _flatten_attempt(attempt: Any) -> dict[str, Any]:
    if not attempt.done():
        raise ValueError("the attempt has not ended")
    outcome = attempt.exception() if attempt.failed else attempt.result()
    return {"number": attempt.attempt_number, "failed": attempt.failed, "outcome": flatten(outcome) or [None, outcome]}


def _build_attempt(tenacity: Any, state: dict[str, Any]) -> Any:
    kind, outcome = state["outcome"]
    return tenacity.Future.construct(state["number"], build(kind, outcome) if kind else outcome, state["failed"])


class _Codec(NamedTuple):
    flatten: Callable[[Any], dict[str, Any]]
    build: Callable[[Any, dict[str, Any]], Any]
    """It is given the library's module."""


_CODECS = {
    "httpx.Request": _Codec(_flatten_request, _build_httpx_request),
    "httpx.Response": _Codec(_flatten_httpx_response, _build_httpx_response),
    "httpx2.Request": _Codec(_flatten_request, _build_httpx_request),
    "httpx2.Response": _Codec(_flatten_httpx_response, _build_httpx_response),
    "requests.PreparedRequest": _Codec(_flatten_request, _build_requests_request),
    "requests.Response": _Codec(_flatten_requests_response, _build_requests_response),
    "tenacity.Future": _Codec(_flatten_attempt, _build_attempt),
}


def flatten(value: object) -> list[Any] | None:
    """Its kind and its state, if it is one of these."""
    for kind, codec in _CODECS.items():
        module, _, name = kind.partition(".")
        if getattr(sys.modules.get(module), name, None) in type(value).__mro__:
            return [kind, codec.flatten(value)]
    return None


def build(kind: str, state: dict[str, Any]) -> Any:
    """None if this process has not loaded the library, and so has no code that could use the object."""
    module = sys.modules.get(kind.partition(".")[0])
    return None if module is None or kind not in _CODECS else _CODECS[kind].build(module, state)
