const texts = {
  "train.section.primer": "Primer",
  "train.section.puzzles": "Puzzles",
  "train.section.mistakes": "Mistakes",
  "train.section.progress": "Progress",
  "train.loading": "Setting up the board…",
  "train.solution": "Solution",
  "train.retry": "Try again",
  "train.skip": "Skip",
  "train.next": "Next",
  "train.tap_again": "Tap again to play",
  "train.checking": "Checking…",
  "train.right": "Right! {opponent} answers {reply}. Go on.",
  "train.solved": "Well done!",
  "train.played_out": "That is the way. It will come back later for you to solve alone.",
  "train.holds": "{opponent} has no win by threats left.",
  "train.stands": "No forced win was found for {opponent}.",
  "train.wrong.stopped": "{opponent} stops the attack with {reply}.",
  "train.wrong.loses": "Then {opponent} wins in {count}, starting at {reply}.",
  "train.wrong.loses=1": "Then {opponent} makes five at {reply}.",
  "train.wrong.misses": "That is not the shape asked for, and {opponent} plays {reply}.",
  "train.wrong.unclear":
    "{move} could be neither proved nor refuted, so it costs nothing. There is a clearer way.",
  "train.allowed": "Black may play {move}. Look again.",
  "train.shown": "One way: {moves}. Play it on the board.",
  "train.idea.defend": "Work out how {opponent} would win, and take a point that it needs.",
  "train.idea.counter": "Blocking is not enough. Gain time with a four.",
  "train.idea.foul": "Look for the empty point that joins Black’s stones.",
  "train.task.win": "{side} to play and win in {count}",
  "train.task.defend": "{side} to play and defend",
  "train.start.win": "Keep making threats until you have five. Any forced win counts.",
  "train.start.defend": "{opponent} threatens to win by force. Find the move that holds.",
  "train.again": "You have met this one before. It does not change your rating.",
  "train.estimate": "estimated difficulty {rating}",
  "train.your_rating": "Your rating: {rating}",
  "train.solved_count": "{count} solved",
  "train.daily": "Daily puzzle",
  "train.study": "Analyse it",
  "train.theme": "Theme",
  "train.rule": "Rule",
  "train.difficulty": "Difficulty",
  "train.offset.easier": "Easier",
  "train.offset.normal": "Normal",
  "train.offset.harder": "Harder",
  "train.offset.hardest": "Hardest",
  "train.no_such_puzzle": "That puzzle is not in the set. Here is another.",
  "train.makes": "{move} makes {shape}.",
  "train.withdrawn":
    "This puzzle is withdrawn, because even a wasted move wins here. It is not rated.",
  "train.wrong.idle":
    "{move} wins only because the position is won anyway. Find a move that makes a threat.",
  "train.wrong.full": "That fills the board without a win.",
  "train.daily_done": "Done for today. Streak: {count} days.",
  "train.daily_done.one": "Done for today. Come back tomorrow to start a streak.",
  "train.daily_due": "Streak: {count} days. Solve today’s to keep it.",
  "train.daily_due.one": "You solved yesterday’s. Solve today’s to start a streak.",
  "theme.any": "A mix",
  "theme.four_three": "Four-three",
  "theme.vcf": "Win by fours (VCF)",
  "theme.vct": "Win by threats (VCT)",
  "theme.defence": "The only defence",
  "theme.counter": "Counter with a four",
  "theme.forbidden": "Force a forbidden point",
  "mistakes.status.reviewing": "Reviewing your saved games: {count} to go…",
  "mistakes.status.count":
    "Mistakes from your games put right: {solved} of {total}. Those that you miss come back at your next visit.",
  "mistakes.status.none":
    "Nothing here yet. Finish a game, and each win that you missed or allowed becomes a puzzle.",
  "mistakes.play": "Play a game",
  "mistakes.from": "From your game of {date}",
  "mistakes.start.win": "You played {move} and missed a win. Find it.",
  "mistakes.start.defend":
    "You played {move}, which lets {opponent} win with {shape}. Find a better move.",
  "progress.rating.puzzles": "Puzzle rating",
  "progress.rating.games": "Game rating",
  "progress.count.puzzles": "±{margin}, after {count} puzzles",
  "progress.count.puzzles.one": "±{margin}, after 1 puzzle",
  "progress.count.puzzles=0": "Your first try at each puzzle counts, unless you take a hint.",
  "progress.count.games": "±{margin}, after {count} games",
  "progress.count.games.one": "±{margin}, after 1 game",
  "progress.count.games=0": "No rated game yet.",
  "progress.unaided":
    "A rated game is against a level, with no engine help, hint, undo or coach. This one is at the level that suits you.",
  "progress.play": "Rated game: level {number}, {name}",
  "progress.chart": "{title}: from {from} to {to}",
  "progress.themes": "Solved at the first try",
  "progress.weakest": "Your weakest theme: {theme}.",
  "progress.no_weakest": "No weak theme shows yet.",
  "progress.practise": "Practise",
  "progress.local":
    "These ratings (Glicko-2) exist only in this browser and its backup. They are no federation’s, and compare with no other. A question mark means too few results.",
  "primer.end": "You have finished the primer, and know the shapes that decide games.",
  "primer.to_puzzles": "Solve puzzles",
  "primer.to_play": "Play with the coach",
  "primer.chapter.five": "Five",
  "primer.chapter.fours": "Fours",
  "primer.chapter.threes": "Threes",
  "primer.chapter.forks": "Forks",
  "primer.chapter.attacks": "Attacks",
  "primer.chapter.renju": "Renju",
  "primer.step.five.title": "Five in a row",
  "primer.step.five":
    "Five stones in a row win: across, down or on a diagonal. You are Black. Make five before White does.",
  "primer.step.gap.title": "Mind the gap",
  "primer.step.gap":
    "The fifth stone can also go in the middle of a line. Diagonals are the easiest to overlook. Make five.",
  "primer.step.four.title": "The four",
  "primer.step.four":
    "A four is one stone short of five, so your opponent must answer it at once. Make a four.",
  "primer.step.block_four.title": "Block a four",
  "primer.step.block_four":
    "White has a four, outlined in red. Before every move, look for this first. Block it.",
  "primer.step.open_four.title": "The open four",
  "primer.step.open_four":
    "Four in a row with both ends free cannot be stopped: White can block only one. Make an open four, then five.",
  "primer.step.three.title": "The open three",
  "primer.step.three":
    "Three in a row with room at both ends threatens to become an open four. Make an open three.",
  "primer.step.block_three.title": "Block a three",
  "primer.step.block_three":
    "Wait one move, and White’s open three becomes an open four. Block it right next to its stones.",
  "primer.step.broken_three.title": "The broken three",
  "primer.step.broken_three":
    "A three with one gap is just as strong, since filling the gap makes an open four. Make a broken three.",
  "primer.step.block_broken.title": "Block a broken three",
  "primer.step.block_broken":
    "A broken three can be blocked in its gap or at either end. Stop this one.",
  "primer.step.double_three.title": "The double three",
  "primer.step.double_three":
    "One threat gets blocked, but two at once win. Find the point that makes two open threes, and play on to five.",
  "primer.step.four_three.title": "The four-three",
  "primer.step.four_three":
    "White has an open three, but a four comes first. Make a four and an open three with one stone, and win.",
  "primer.step.stop_fork.title": "See it coming",
  "primer.step.stop_fork":
    "White has no open three, yet is one move from a four-three. Find where, and spoil it.",
  "primer.step.which_end.title": "Which end?",
  "primer.step.which_end":
    "A blocked three can still become a four at its other end. Block on the side where White has more stones waiting.",
  "primer.step.vcf.title": "Winning by fours",
  "primer.step.vcf":
    "While you make fours, White has no time to use that three. Play a four that prepares a four-three. Players call this VCF.",
  "primer.step.vcf_long.title": "A longer run",
  "primer.step.vcf_long":
    "Each four leaves a stone for the next. Read it out before you play: two fours, then a four-three.",
  "primer.step.vct.title": "Winning by threes",
  "primer.step.vct":
    "Open threes force an answer too. Make one that prepares a four-three. A win by threes and fours is called VCT.",
  "primer.step.counter.title": "Answer with a four",
  "primer.step.counter":
    "White has two open threes, and one block is too slow. Block one with a four of your own, then the other.",
  "primer.step.foul_three.title": "No double three",
  "primer.step.foul_three":
    "Moving first is a big advantage, so Renju forbids Black three shapes. One is the double three. Point at the forbidden point.",
  "primer.step.foul_four.title": "No double four",
  "primer.step.foul_four":
    "Nor may Black make two fours with one stone. Point at the forbidden point.",
  "primer.step.foul_overline.title": "No overline",
  "primer.step.foul_overline":
    "Six or more in a row is forbidden to Black too, though it wins for White. Point at the forbidden point.",
  "primer.step.renju_win.title": "How Black wins",
  "primer.step.renju_win":
    "A cross marks a forbidden point. The four-three is still allowed, and is Black’s way to win. Find it.",
  "primer.step.force_foul.title": "Use a forbidden point",
  "primer.step.force_foul":
    "This time you are White. Make a four that Black could block only on the forbidden point, then make five.",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    train: typeof texts;
  }
}
