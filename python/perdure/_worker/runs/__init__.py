"""What a core does to a run between its start and its end, by itself or because it is told to."""
