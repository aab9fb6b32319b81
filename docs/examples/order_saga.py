"""An order that reserves stock, takes payment, waits for a person if it is large, and undoes itself if it cannot ship.

    python order_saga.py place A-1 2500      # prints a token, and exits while the order waits
    python order_saga.py approve TOKEN       # or: refuse TOKEN
    python order_saga.py place A-1 2500      # the same order, which now ships or is refunded

The journal is kept in ./orders. Stop any command at any point and run it again.
"""

import sys
import time
from datetime import timedelta

import perdure
from perdure import Context, Flow, Retry, current_step

APPROVAL_FROM = 1000


class OrderRefused(Exception):
    pass


def call(service: str, request: str) -> None:
    """Stands for an API. A step may run twice, so the key lets the service do the work only once."""
    print(f"{service}: {request} (key {current_step().idempotency_key[:8]})")


@perdure.step
def reserve(order: str) -> None:
    call("warehouse", f"reserve {order}")


@perdure.step
def release(order: str) -> None:
    call("warehouse", f"release {order}")


@perdure.step(retry=Retry(5, on=ConnectionError))
def charge(order: str, amount: int) -> None:
    call("bank", f"charge {amount} for {order}")


@perdure.step
def refund(order: str) -> None:
    """It is owed even for a charge that was cut off, so a real one must accept that there may be nothing to refund."""
    call("bank", f"refund {order}")


@perdure.step(retry=Retry(5, on=ConnectionError))
def ship(order: str) -> str:
    call("carrier", f"ship {order}")
    return f"parcel-{order}"


def ask_manager(token: str) -> None:
    call("mail", f"ask the manager about {token}")


def ask_director(token: str) -> None:
    call("mail", f"ask the director about {token}")


@perdure.workflow
def place_order(ctx: Context, order: str, amount: int) -> Flow[str]:
    yield from ctx.step(reserve, order).undo(release, order)
    yield from ctx.step(charge, order, amount).undo(refund, order)
    if amount >= APPROVAL_FROM:
        decision = yield from ctx.approval(
            f"Ship order {order}, worth {amount}?",
            timeout=timedelta(days=3),
            notify=ask_manager,
            escalate=(timedelta(days=1), ask_director),
        )
        if not decision.approved:
            raise OrderRefused(f"refused by {decision.by}")
    return (yield from ctx.step(ship, order))


def place(engine: perdure.Engine, order: str, amount: int) -> str:
    run = engine.start(place_order(order, amount), id=order)
    while (info := run.info()).status in ("pending", "running"):
        time.sleep(0.01)
    if info.waiting_on is not None and info.waiting_on.kind == "approval":
        return f"{info.waiting_on.name} Approve or refuse {info.waiting_on.token}"
    try:
        return f"shipped as {run.result()}"
    except (OrderRefused, perdure.Timeout) as error:
        return f"not shipped: {error}"


def main(arguments: list[str]) -> None:
    match arguments:
        case ["place", order, amount] if amount.isdecimal():
            with perdure.Engine("orders") as engine:
                print(place(engine, order, int(amount)))
        case ["approve" | "refuse" as answer, token]:
            with perdure.Engine("orders", worker=False) as engine:
                print("recorded" if engine.decide(token, answer == "approve") else "too late")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
