"""What the store of a directory, `perdure._native.Journal`, needs in Python."""
