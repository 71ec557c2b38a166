"""Proves who wins, quiet moves included, and checks such proofs without the engine."""
