"""The Python side of a replay: a workflow's generators, and the values that it is given."""
