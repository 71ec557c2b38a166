"""The engine as a tournament program: `pbrain-gomoku`."""
