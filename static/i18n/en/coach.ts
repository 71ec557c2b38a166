const texts = {
  "threat.broken_three": "a broken three",
  "threat.vcf": "a run of fours (VCF)",
  "threat.vct": "a run of threats (VCT)",
  "threat.forbidden": "an attack on a forbidden point",
  "coach.title": "Coach",
  "coach.between": " ",
  "coach.calm": "Nothing to block. Press Hint for an idea.",
  "coach.makes": "Your {move} makes {shape}.",
  "coach.facing": "Careful: {opponent} has {shape}.",
  "coach.missed": "Instead of {move} you could have won with {shape}.",
  "coach.take_back": "Take it back",
  "coach.show": "Show me",
  "coach.play_on": "Play on",
  "coach.hint.win": "You can win in {count}. Look for {shape}.",
  "coach.hint.defend": "{opponent} threatens to win with {shape}. Stop it.",
  "coach.hint.counter": "{opponent} threatens to win with {shape}. Gain time with a four.",
  "coach.hint.lost": "{opponent} can win against every move. Resist, or undo.",
  "coach.hint.build":
    "No short win was found for either side, so this hint is the engine’s estimate.",
  "coach.hint_look": "Look for {shape}.",
  "coach.hint_block": "{opponent} has {shape}. Stop it.",
  "coach.hint_area": "Look in the shaded area, {from} to {to}.",
  "coach.hint_move": "Try {move}.",
  "coach.practise": "Practise",
  "coach.made": "Your {move} made {shape}.",
  "coach.can_win": "You can win in {count}. Look for it.",
  "coach.can_win=1": "You can make five now.",
  "coach.threatened": "Careful: {opponent} threatens to win with {shape}.",
  "coach.loses": "Your {move} loses by force.",
  "loss.turning": "Move {number}, {move}, decided it.",
  "loss.left": "{winner} still had {shape}.",
  "loss.allowed": "This let {winner} make {shape} at {point}.",
  "loss.forced": "This let {winner} force {shape} at {point}, starting at {first}.",
  "loss.forbidden": "This let {winner} make a four at {point} that Black may not block.",
  "loss.shape.double_three": "two open threes",
  "loss.shape.double_four": "two fours",
  "loss.shape.four_three": "a four and an open three",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    coach: typeof texts;
  }
}
