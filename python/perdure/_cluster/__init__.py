"""Workers on many machines, sharing one PostgreSQL journal.

Each run is in a partition, and only the worker that leases a partition records its runs. A command for another's run is
a call through the inbox, and what one run does to another's is a message. Reading needs no lease.
"""
