"""Classes, exceptions and their codecs."""
