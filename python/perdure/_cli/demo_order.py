"""The program that `perdure demo` runs, kills, and runs again.

Each step reports on standard output, and waits for a line on standard input before it ends. That lets the demo
choose the moment of the kill, however slow the machine.
"""

import json
import os
import secrets
import sys

from perdure import Context, Engine, Flow, current_step, workflow


def report(**event: object) -> None:
    print(json.dumps(event), flush=True)


def call_service(prefix: str) -> str:
    """Stands in for a remote call. Its answer is random, so only the journal can give the same one twice."""
    step = current_step()
    answer = f"{prefix}-{secrets.token_hex(3)}"
    report(step=step.name, key=step.idempotency_key, answer=answer)
    if not sys.stdin.readline():
        os._exit(1)  # the demo itself is gone
    return answer


def reserve_stock(order: str) -> str:
    return call_service("hold")


def charge_card(order: str) -> str:
    return call_service("payment")


def issue_invoice(payment: str) -> str:
    return call_service("invoice")


def book_courier(hold: str) -> str:
    return call_service("parcel")


def email_customer(invoice: str, parcel: str) -> str:
    return call_service("message")


@workflow
def fulfil(ctx: Context, order: str) -> Flow[list[str]]:
    hold = yield from ctx.step(reserve_stock, order)
    payment = yield from ctx.step(charge_card, order)
    invoice = yield from ctx.step(issue_invoice, payment)
    parcel = yield from ctx.step(book_courier, hold)
    message = yield from ctx.step(email_customer, invoice, parcel)
    return [hold, payment, invoice, parcel, message]


if __name__ == "__main__":
    with Engine(sys.argv[1]) as engine:
        report(result=engine.run(fulfil("order-1"), id="order-1"))
