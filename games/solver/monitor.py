"""Lets a caller follow a search, and pause or stop it between two passes."""


class SearchMonitor:
    """Counts the positions of every pass made for one question. It never changes an answer."""

    def __init__(self) -> None:
        self.visited = 0

    def before_pass(self) -> None:
        """A subclass may block here to pause the search, or raise to stop it."""
