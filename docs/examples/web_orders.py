"""A shop's web server: one request starts an order, and the payment provider's webhook moves it on.

    PERDURE_JOURNAL=orders uvicorn web_orders:app --workers 2

    curl -X PUT localhost:8000/orders/42 --json '{"item": "teapot", "cents": 1900}'
    curl localhost:8000/webhooks/payment --json '{"event": "evt_1", "order": "42", "paid": true}'
    curl 'localhost:8000/orders/42?wait=5'

Every worker process opens the same directory. It does not matter which one gets a request, or if one is killed.
"""

import os
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Annotated

from fastapi import FastAPI, Query
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from perdure import AsyncEngine, Conflict, NotFound, StillRunning, Timeout, current_step, workflow


class Order(BaseModel):
    item: str
    cents: int


class Payment(BaseModel):
    event: str
    order: str
    paid: bool


async def ship(item: str) -> str:
    """A real one calls the carrier, and passes the key so that a repeat after a crash ships nothing twice."""
    return f"{item}, parcel {current_step().idempotency_key[:8]}"


@workflow
async def fulfil(ctx, order: Order) -> str:
    try:
        payment = await ctx.receive("payment", timeout=timedelta(days=3))
    except Timeout:
        return "never paid"
    return f"shipped: {await ctx.step(ship, order.item)}" if payment.paid else "payment declined"


engine = AsyncEngine(os.environ.get("PERDURE_JOURNAL", "orders"), workflows=[fulfil])


@asynccontextmanager
async def lifespan(app):
    async with engine:
        yield


app = FastAPI(lifespan=lifespan)


def answer_with(status: int):
    return lambda request, error: JSONResponse({"detail": str(error)}, status)


app.add_exception_handler(NotFound, answer_with(404))
app.add_exception_handler(Conflict, answer_with(409))
app.add_exception_handler(ValueError, answer_with(422))  # such as an id that is too long


@app.put("/orders/{id}", status_code=202)
async def place(id: str, order: Order):
    """The client chooses the id, so sending the request again attaches to the same run."""
    await engine.start(fulfil(order), id=f"order-{id}")
    return {"id": id}


@app.post("/webhooks/payment")
async def take_payment(payment: Payment):
    """Providers deliver an event more than once, and its id makes the repeats harmless."""
    run = await engine.get(f"order-{payment.order}")
    return {"new": await run.signal("payment", payment, id=payment.event)}


@app.get("/orders/{id}")
async def look_up(id: str, wait: Annotated[float, Query(ge=0, le=60)] = 0):
    run = await engine.get(f"order-{id}")
    with suppress(StillRunning):
        return {"status": "completed", "outcome": await run.result(timeout=wait)}
    return {"status": (await run.info()).status}
