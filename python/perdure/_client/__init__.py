"""What callers hold: engines, runs and feeds, blocking and async. They reach a worker through a link."""
