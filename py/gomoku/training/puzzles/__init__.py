"""`gomoku puzzles`: find puzzles in self-play games, and estimate how hard they are."""
