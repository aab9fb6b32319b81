"""Any number of engines on one directory: one owns it, and the others, its guests, forward their commands."""
