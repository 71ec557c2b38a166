"""The rules, points and games: plain Python that everything else builds on."""
