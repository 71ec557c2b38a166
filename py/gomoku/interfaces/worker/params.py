"""Reads a request's parameters, which may come from any page and so are checked here."""

from typing import Any, TypeVar, overload

from gomoku.engine.search import Limits
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game

T = TypeVar("T")
D = TypeVar("D")

_REQUIRED = object()
_JSON_NAMES: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "an object",
}


@overload
def read(params: object, key: str, kind: type[T]) -> T: ...
@overload
def read(params: object, key: str, kind: type[T], default: D) -> T | D: ...
def read(params: object, key: str, kind: type, default: object = _REQUIRED) -> Any:
    """The value under `key`. Null counts as absent, and without a default that is an error."""
    if not isinstance(params, dict):
        raise _bad_request(key, f"{key} must be inside an object, not {params!r:.40}")
    value = params.get(key)
    if value is None:
        if default is _REQUIRED:
            raise _bad_request(key, f"{key} is missing")
        return default
    if kind is float and type(value) is int:  # JSON writes 1.0 as 1
        return float(value)
    if type(value) is not kind:
        raise _bad_request(key, f"{key} must be {_JSON_NAMES[kind]}, not {value!r:.40}")
    return value


def read_game(position: object) -> Game:
    return Game(
        read(position, "moves", str, ""),
        size=read(position, "size", int, 15),
        rule=read(position, "rule", str, "freestyle"),
        black=read(position, "black", str, ""),
        white=read(position, "white", str, ""),
        first=read(position, "first", str, "black"),
    )


def read_limits(limits: object) -> Limits:
    if limits is None:
        return Limits()
    return Limits(
        time=read(limits, "time", float, None),
        nodes=read(limits, "nodes", int, None),
        depth=read(limits, "depth", int, None),
    )


def _bad_request(name: str, message: str) -> MalformedError:
    return MalformedError("bad_request", message, name=name)
