"""What the engine can tell a player: reviews, explanations and puzzles."""
