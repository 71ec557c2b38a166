"""`python -m gomoku.interfaces.gomocup` is the `pbrain-gomoku` command."""

from gomoku.interfaces.gomocup.main import main

if __name__ == "__main__":
    raise SystemExit(main())
