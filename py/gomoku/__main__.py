"""`python -m gomoku` is the `gomoku` command."""

from gomoku.interfaces.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
