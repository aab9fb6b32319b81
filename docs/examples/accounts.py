"""Keyed state: one long-lived run for each account, which takes that account's entries one at a time, in order."""

from perdure import Engine, workflow

ENTRIES_A_GENERATION = 100


@workflow
def account(ctx, balance=0):
    for _ in range(ENTRIES_A_GENERATION):
        entry = yield from ctx.receive("entry", timeout=None)
        accepted = balance + entry["amount"] >= 0
        if accepted:
            balance += entry["amount"]
        yield from ctx.emit({"reference": entry["reference"], "accepted": accepted, "balance": balance})
    # A fresh history keeps a replay short. Entries that are waiting come along.
    yield from ctx.continue_as_new(account(balance))


def post(engine, name, reference, amount):
    """The first entry opens the account. Posting a reference again changes nothing."""
    entry = {"reference": reference, "amount": amount}
    return engine.start(account(), id=f"account {name}", signal=("entry", entry), signal_id=reference)


def receipt(run, reference):
    return next(item.value for item in run.stream() if item.value["reference"] == reference)


if __name__ == "__main__":
    with Engine("journal", workflows=[account]) as engine:
        for reference, amount in [("salary", 100), ("rent", -80), ("holiday", -50)]:
            print(receipt(post(engine, "A-1", reference, amount), reference))
