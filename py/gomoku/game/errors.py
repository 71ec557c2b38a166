"""Errors for bad input. Each has a code, so that the page can translate it."""


class GomokuError(ValueError):
    """Bad input. `str(error)` is one English line; `code` and `details` say the same as data."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class MalformedError(GomokuError):
    """Input that cannot be read, or a setting out of range."""


class IllegalMoveError(GomokuError):
    """A well-formed move that the rules do not allow."""
