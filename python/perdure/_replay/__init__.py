"""The driver: records and results go in, records and requests come out. No I/O, and no clock."""
