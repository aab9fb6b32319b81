"""What workflows touch: the context, decorators, options, values and errors."""
