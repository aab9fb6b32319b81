"""The thread that runs async steps for an engine that was given no event loop."""

import contextlib
import threading


class LoopThread(threading.Thread):
    def __init__(self) -> None:
        import asyncio

        super().__init__(name="perdure-loop", daemon=True)
        self.loop = asyncio.new_event_loop()
        self._wanted = True

    def run(self) -> None:
        import asyncio

        # Leaving a Runner cancels the tasks that are left, and closes the loop.
        with contextlib.suppress(RuntimeError), asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            asyncio.set_event_loop(runner.get_loop())
            while self._wanted:
                # asyncio lets these out of any task. The step that awaits that task hears of them as well.
                with contextlib.suppress(SystemExit, KeyboardInterrupt):
                    self.loop.run_forever()

    def stop(self) -> None:
        self.loop.call_soon_threadsafe(self._leave)

    def _leave(self) -> None:
        self._wanted = False
        self.loop.stop()
