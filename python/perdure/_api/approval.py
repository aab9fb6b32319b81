"""An approval, built from a promise, a wait and two steps."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from perdure._api import requests
from perdure._api.times import SECOND
from perdure._api.workflow import Flow
from perdure._native import Op

if TYPE_CHECKING:
    from perdure._api.context import Context

Notice = Callable[[str], Any]


def approval(
    ctx: "Context", question: str, timeout: int | None, notify: Notice | None, escalate: tuple[int, Notice] | None
) -> Flow[Any]:
    token = yield Op(ctx, "ctx.approval", requests.Promise(question))
    if notify is not None:
        yield _tell(ctx, notify, token, "notify")
    decision: Op[Any] = Op(ctx, "ctx.approval", requests.Await(token, timeout))
    if escalate is None:
        return (yield decision)
    _, decided = yield ctx.race([decision, escalation(ctx, token, *escalate)])
    return decided


def escalation(ctx: "Context", token: str, after: int, notice: Notice) -> Flow[None]:
    yield ctx.sleep(after / SECOND, name="escalate")
    yield _tell(ctx, notice, token, "escalate")
    yield Op(ctx, "ctx.approval", requests.Race(()))  # never ends, so the decision wins


def _tell(ctx: "Context", notice: Notice, token: str, role: str) -> Op[Any]:
    # The token is a secret, and a lambda would otherwise need a name.
    step = ctx.step(notice, token).options(preview=False)
    return step.options(name=role) if step._take().name == "<lambda>" else step
