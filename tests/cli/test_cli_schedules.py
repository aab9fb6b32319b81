from perdure import workflow
from support import eventually


@workflow
def yearly(ctx):
    yield from ctx.sleep(0)
    return ctx.tick


def test_list_pause_resume_and_trigger(cli, engine):
    def declare():
        engine.schedule("new year", yearly(), cron="@yearly", tz="europe/paris")

    declare()
    [listed] = cli.json("schedule", "list")
    assert (listed["workflow"], listed["cron"], listed["tz"]) == ("yearly", "0 0 1 1 *", "Europe/Paris")
    assert "-12-31T23:00:00" in listed["next"]

    cli("schedule", "pause", "new year")
    cli("schedule", "pause", "new year", code=4)
    declare()
    assert "paused" in cli.out("schedule", "list")

    run_id = cli.out("schedule", "trigger", "new year").strip()
    eventually(lambda: list(engine.runs()))
    assert engine.get(run_id).result(30) is not None

    cli("schedule", "resume", "new year")
    assert cli.json("schedule", "list") == [listed | {"last_run": run_id}]
    assert "new year" in cli.error("schedule", "pause", "new yaer", code=3)
