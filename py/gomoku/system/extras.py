"""Libraries that a plain install leaves out."""


def needs_extra(missing: ImportError, extra: str) -> OSError:
    """An OSError, which the command line shows as one line."""
    return OSError(f'this needs {missing.name}: in a clone, run pip install ".[{extra}]"')
