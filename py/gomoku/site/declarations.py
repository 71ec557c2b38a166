"""Prepares the kernels for Cython, so that constants and accessors are stated once, in Python.

setup.py reads this file too, so it imports nothing of ours.
"""

import ast
import ctypes
import re

_CONSTANTS = "gomoku/engine/constants.py"
_ACCESSORS = "gomoku/engine/packed.py"
_C_TYPES = {"int": "int", "bool": "bint", "Shorts": "const short[::1]", "Row": "short*"}


def for_cython(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Of the package's files, the kernels and their .pxd files, with each `k.NAME` as its value.

    The accessors are added as inline functions, in `packed_c.pxd`.
    """
    values: dict[str, int] = {}
    exec(sources[_CONSTANTS], values)

    def literal(name: re.Match[bytes]) -> bytes:
        # Signed, since Cython takes a literal of 32 bits, such as a mask, for a Python object.
        return b"(%d)" % ctypes.c_int32(values[name[1].decode()]).value

    functions = [n for n in ast.parse(sources[_ACCESSORS]).body if isinstance(n, ast.FunctionDef)]
    inline = "".join(f"{line}\n" for function in functions for line in _inline(function))
    kernels = {
        name: text
        for name, text in sources.items()
        if name.endswith((".py", ".pxd")) and name.rpartition(".")[0] + ".pxd" in sources
    }
    kernels[_ACCESSORS.replace(".py", "_c.pxd")] = inline.encode()
    return {name: re.sub(rb"\bk\.([A-Z_]+)\b", literal, text) for name, text in kernels.items()}


def _inline(function: ast.FunctionDef) -> list[str]:
    arguments = ", ".join(f"{_c_type(a.annotation)} {a.arg}" for a in function.args.args)
    lines = [f"cdef inline {_c_type(function.returns)} {function.name}({arguments}) noexcept:"]
    for statement in function.body:
        if isinstance(statement, ast.AnnAssign) and statement.value:
            name, value = ast.unparse(statement.target), ast.unparse(statement.value)
            lines.append(f"    cdef {_c_type(statement.annotation)} {name} = {value}")
        elif isinstance(statement, ast.Return):
            # The rest of a table is a pointer into it.
            lines.append(re.sub(r"(\w+\[\w+):\]", r"<short*>&\1]", f"    {ast.unparse(statement)}"))
        elif not isinstance(statement, ast.Expr):  # which is the docstring
            raise ValueError(f"{function.name} may only assign typed names and return")
    return lines


def _c_type(annotation: ast.expr | None) -> str:
    return _C_TYPES[ast.unparse(annotation) if annotation else ""]
