"""Compiler settings for the kernels. setup.py reads this file too, so it imports little."""

import sys

# Cython's support code, built once. A copy in each kernel would be most of its size and build time.
SHARED_MODULE = "gomoku.engine._shared"

CYTHON_DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types live in the .pxd; annotations are for mypy
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # Nothing pickles or inspects a kernel, and support for that would add to every download.
    "auto_pickle": False,
    "binding": False,
}

# No fused multiply-add: every build must round alike, to search the same tree.
NATIVE_FLAGS = (
    ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv", "-ffp-contract=off"]
)
