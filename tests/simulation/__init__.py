"""Generated workflows, crashed at every point and run on a faulty disk."""
