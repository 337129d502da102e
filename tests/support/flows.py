def finish(work):
    """Run a piece of sliced work to its end, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value
