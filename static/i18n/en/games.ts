const texts = {
  "games.none": "Every game is saved here as you play it.",
  "games.moves": "{count} moves",
  "games.moves.one": "1 move",
  "games.export": "Export all as SGF",
  "games.delete": "Delete this game",
  "games.restore": "Deleted. Restore it",
  "games.helped": "with help",
  "games.search": "Search names, moves and openings",
  "games.filters": "Filters",
  "games.any": "Any",
  "games.found": "{count} games",
  "games.found.one": "1 game",
  "games.more": "Show more",
  "games.export_found": "Export these as SGF",
  "games.filter.opponent": "Opponent",
  "games.filter.outcome": "Result",
  "games.filter.rule": "Rule",
  "games.filter.opening": "Opening",
  "games.filter.from": "From",
  "games.filter.to": "Until",
  "games.outcome.win": "You won",
  "games.outcome.loss": "You lost",
  "games.outcome.draw": "Draw",
  "games.outcome.black": "Black won (two sides)",
  "games.outcome.white": "White won (two sides)",
  "games.outcome.unfinished": "Unfinished",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    games: typeof texts;
  }
}
