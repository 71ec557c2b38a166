const texts = {
  "threat.broken_three": "a broken three",
  "threat.vcf": "a run of fours (VCF)",
  "threat.vct": "a run of threats (VCT)",
  "threat.forbidden": "an attack on a forbidden point",
  "coach.title": "Coach",
  "coach.between": " ",
  "coach.calm": "Nothing to block. Press Hint for an idea.",
  "coach.makes": "{move} makes {shape}.",
  "coach.facing": "Careful: {opponent} has {shape}.",
  "coach.missed": "You could have made {shape}, and won.",
  "coach.overlooks": "{opponent} still has {shape}.",
  "coach.loses": "{move} loses by force: {opponent} wins in {count} with {shape}.",
  "coach.loses=1": "After {move}, {opponent} makes five.",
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
  "coach.moment_lost":
    "Move {number} decided it: after your {move}, {opponent} could win in {count} with {shape}.",
  "coach.moment_won":
    "Move {number} decided it: after {side}’s {move}, you could win in {count} with {shape}.",
  "coach.better": "Better was {move}: no forced win was found after it.",
  "coach.no_moment": "No forced win was found in the final position.",
  "coach.offer": "A coach can point out threats and warn you before a losing move.",
  "coach.accept": "Coach me",
  "coach.practise": "Practise",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    coach: typeof texts;
  }
}
