"""Compiler settings for the kernels. setup.py reads this file too, so it imports little."""

import re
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

# The loader picks the clone that the processor can run, so a build works on any machine.
_CLONES = b"""#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#pragma GCC optimize("no-loop-unroll-and-jam") /* which would undo the vector loops */
#define VECTOR_CLONES __attribute__((flatten, target_clones("avx2", "default")))
#else
#define VECTOR_CLONES
#endif
"""
_VECTOR_METHODS = (
    rb"^static (?=\w+ __pyx_f_\w+(LinkNetwork_(value|rate)|Sums_update|MoveLists_best_below)\()"
)


def with_vector_clones(c_source: bytes) -> bytes:
    """Have the methods whose loops run over many lanes compiled for AVX2 as well."""
    marked = re.sub(_VECTOR_METHODS, b"VECTOR_CLONES static ", c_source, flags=re.MULTILINE)
    if marked == c_source:
        return c_source
    return marked.replace(b'#include "Python.h"\n', b'#include "Python.h"\n' + _CLONES, 1)
