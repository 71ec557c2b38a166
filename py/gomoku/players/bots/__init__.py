"""Users' bots: one file with `choose(game)`. docs/students/bots.md describes them."""
