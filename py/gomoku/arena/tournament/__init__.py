"""A round robin of bots, played by the referee of `match`."""
