"""AlphaZero in small: a network that learns four in a row from its own games, and nothing else."""
