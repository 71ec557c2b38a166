"""Errors for bad input. Each has a code, so that the page can translate it."""


class GomokuError(ValueError):
    """Bad input. `str(error)` is one English line; `code` and `details` say the same as data."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """An error that cannot be unpickled hangs the process pool in which it is raised."""
        return type(self), (self.code, str(self)), self.__dict__


class MalformedError(GomokuError):
    """Input that cannot be read, or a setting out of range."""


class IllegalMoveError(GomokuError):
    """A well-formed move that the rules do not allow."""
