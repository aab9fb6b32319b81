"""Who is let in. Each request passes here first, so no page has a check of its own to forget.

The printed URL trades its token for a cookie, and redirects, so no page ever has the token in its address. A browser
sends a cookie to every port of a host, so the pages live under a random path and the cookie is kept to that path.
"""

import re
import secrets
from urllib.parse import quote, urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perdure._ui.site import Site

_COOKIE = "perdure_token"
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
"""With any port, since a tunnel may have another."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under "no-referrer", a browser would leave the Origin out of our own forms too.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site, root: str) -> None:
        self._app, self._site, self._root = app, site, root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            await (self._intercept(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        only_reads = request.method in ("GET", "HEAD")
        if not _LOOPBACK.fullmatch(host):
            return PlainTextResponse("This page answers only to 127.0.0.1 and localhost.", 400)
        if origin != f"http://{host}" and not (only_reads and origin is None):
            return PlainTextResponse("The request did not come from this page, so it was refused.", 403)
        if only_reads and self._is_token(request.query_params.get("token", "")):
            return self._admit(request)
        if not self._is_token(request.cookies.get(_COOKIE, "")):
            return PlainTextResponse("Open the URL that `perdure ui` printed. It has a new token each time.", 401)
        if self._site.read_only and not only_reads:
            return PlainTextResponse("Nothing was changed: `perdure ui` was started with --read-only.", 403)
        return None

    def _is_token(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self._site.token.encode())

    def _admit(self, request: Request) -> Response:
        page = quote(request.scope["path"].rpartition("/")[2])
        query = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "token"])
        response = RedirectResponse(f"{self._root}/{page}?{query}".removesuffix("?"), 303)
        response.set_cookie(_COOKIE, self._site.token, path=self._root, httponly=True, samesite="lax")
        return response
