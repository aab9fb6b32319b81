"""What callers hold: engines, runs and feeds, blocking and async. They reach a core through a link."""
