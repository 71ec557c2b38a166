"""How much work a search or a proof may take."""

from dataclasses import dataclass

from gomoku.game.errors import MalformedError


@dataclass(frozen=True)
class Limits:
    """A search ends at the first limit reached. With none it runs until stopped or solved."""

    time: float | None = None  # seconds
    nodes: int | None = None
    depth: int | None = None

    def __post_init__(self) -> None:
        if self.time is not None and not (type(self.time) in (int, float) and 0 <= self.time < 1e9):
            raise bad_setting("time", self.time, "a number of seconds from 0")
        for name, value in (("nodes", self.nodes), ("depth", self.depth)):
            if value is not None:
                check_count(name, value)

    def otherwise(self, usual: "Limits") -> "Limits":
        """These, unless they set no limit at all."""
        return usual if self == Limits() else self


def bad_setting(name: str, value: object, wanted: str) -> MalformedError:
    message = f"{name} must be {wanted}, not {value!r}"
    return MalformedError("bad_setting", message, name=name, value=str(value))


def check_count(name: str, value: object) -> None:
    if type(value) is not int or value < 1:
        raise bad_setting(name, value, "a whole number from 1")
