"""Writes the page's types for the worker's requests, from the annotations of their handlers."""

import json
from collections.abc import Generator, Mapping
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from gomoku.interfaces.worker.handlers import Handler, all_handlers
from gomoku.interfaces.worker.params import Field, fields_of, source_of
from gomoku.site.files import Files, write_folder
from gomoku.site.options import OPTIONS_FILE, options_module

_HEAD = "// Generated from py/gomoku/interfaces/worker/requests by `python build.py types`.\n\n"
_PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}


def write_request_types(root: Path) -> None:
    write_folder(root / "static" / "engine" / "requests", declarations(all_handlers()))
    (root / "static" / OPTIONS_FILE).write_bytes(options_module())


def replies_of(handler: Handler) -> tuple[Any, Any]:
    """The types of its progress, None if it sends none, and of its result."""
    kind = get_type_hints(handler, include_extras=True)["return"]
    if get_origin(kind) is not Generator:
        return None, kind
    yielded, _, result = get_args(kind)
    return next((part for part in get_args(yielded) if part not in (float, NoneType)), None), result


def declarations(handlers: Mapping[str, Handler]) -> Files:
    """A file for each subject, with every type that it uses, and an index of all requests."""
    subjects: dict[str, _Subject] = {}
    for name, handler in handlers.items():
        subjects.setdefault(name.partition(".")[0], _Subject()).add(name, handler)
    every = " &\n".join(f'  import("./{name}.js").Requests' for name in subjects)
    texts = {name: subject.text() for name, subject in subjects.items()}
    texts["index"] = f"export type Requests =\n{every};\n"
    return {f"{name}.d.ts": (_HEAD + text).encode() for name, text in texts.items()}


class _Subject:
    def __init__(self) -> None:
        self._named: dict[type, str] = {}
        self._requests: list[str] = []

    def add(self, name: str, handler: Handler) -> None:
        fields = {key: field for key, field in fields_of(handler).items() if key != "job"}
        progress, result = replies_of(handler)
        self._requests.append(
            f'  "{name}": {{\n'
            f"    params: {self._object(fields)};\n"
            f"    progress: {self._type(progress) if progress else 'never'};\n"
            f"    result: {self._type(result)};\n"
            "  };\n"
        )

    def text(self) -> str:
        requests = f"export type Requests = {{\n{''.join(self._requests)}}};\n"
        return "".join(self._named.values()) + requests

    def _object(self, fields: Mapping[str, Field]) -> str:
        members = [
            f"{name}{'' if required else '?'}: {self._type(kind)}"
            for name, (kind, required) in fields.items()
        ]
        return f"{{ {'; '.join(members)} }}"

    def _type(self, kind: Any) -> str:
        origin, parts = get_origin(kind) or kind, get_args(kind)
        if kind is Any:
            return "unknown"
        if origin is Annotated:
            return self._type(source_of(parts[1]))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list:
            return f"Array<{self._type(parts[0])}>"
        if origin is dict:
            return f"Record<string, {self._type(parts[1])}>"
        if kind in _PLAIN:
            return _PLAIN[kind]
        if kind not in self._named:
            if any(other.__name__ == kind.__name__ for other in self._named):
                raise TypeError(f"two types of one subject are named {kind.__name__}: {kind}")
            self._named[kind] = ""  # a type may contain itself
            note = f"/** {kind.__doc__} */\n" if kind.__doc__ else ""
            self._named[kind] = f"{note}export type {kind.__name__} = {self._body(kind)};\n\n"
        return str(kind.__name__)

    def _body(self, kind: Any) -> str:
        if is_typeddict(kind):
            return self._object(fields_of(kind))
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        raise TypeError(f"{kind} is not a type of JSON")
