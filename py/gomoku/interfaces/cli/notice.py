"""Tell the user of a slow install. pip hides the build's own warning."""


def slow_engine_notice() -> str | None:
    from gomoku.engine.build import is_compiled

    if is_compiled():
        return None
    return (
        "gomoku: the engine is interpreted and slow;"
        " for the fast build install a C compiler, then this package again"
    )
