"""What lets a journal last for years: expiry, compaction, and the feeds that both have to wait for."""
