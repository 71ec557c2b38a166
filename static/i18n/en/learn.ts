const texts = {
  "learn.lessons": "Lessons",
  "learn.seed": "Seed",
  "learn.new_seed": "New seed",
  "learn.bad_seed": "The seed must be a whole number from 0 to {most}.",
  "learn.bad_leaf": "A leaf takes a whole number from 0 to 100.",
  "learn.game_over":
    "The game would be over there, with nothing left to search. The position stays as it was.",
  "learn.next": "Next:",
  "learn.try": "Try this",
  "learn.run": "Run",
  "learn.pause": "Pause",
  "learn.step": "Step",
  "learn.reset": "Reset",
  "learn.take_back": "Take back a stone",
  "learn.example": "Example",
  "learn.my_game": "My game",
  "learn.add_stones": "Add stones on the board to change the position.",
  "learn.source": "The Python that is running",
  "learn.exploration": "Exploration C",
  "learn.tree": "The search tree",
  "learn.leaf": "Leaf {number}",
  "learn.move": "Move",
  "learn.games": "Games",
  "learn.depth": "Depth",
  "learn.rate": "Win rate",
  "learn.rate_for": "{side}’s win rate",
  "learn.bonus": "Bonus",
  "learn.you": "You",
  "learn.playouts": "Playouts: {number}",
  "learn.monte-carlo.name": "Monte Carlo",
  "learn.monte-carlo.title": "Monte Carlo: measure by chance",
  "learn.darts.heading": "Throw darts at π",
  "learn.darts.idea":
    "A quarter circle covers π/4 of its square. Throw darts at random and about that share lands inside, so four times the share is an estimate of π. No formula for π is needed, only counting.",
  "learn.darts.detail":
    "The error shrinks with the square root of the number of darts. Each further correct digit costs a hundred times as many.",
  "learn.darts.try":
    "Run it, then take a new seed. The blue line wanders differently each time, but follows the same slope down.",
  "learn.darts.count": "{hits} of {all} inside",
  "learn.darts.estimate": "Estimate of π",
  "learn.darts.error": "Error",
  "learn.darts.thrown": "Darts",
  "learn.darts.expected": "Typical error, 1.64 / √n",
  "learn.flat.heading": "Rate moves the same way",
  "learn.flat.idea":
    "Play a move, let both sides finish the game at random, and note who won. That is one playout. Give every move the same number of playouts, and its share of wins is its rating. This is flat Monte Carlo.",
  "learn.flat.detail":
    "It knows only the rules, yet good moves rise to the top. It is wasteful, though: a hopeless corner gets as many games as the best move.",
  "learn.flat.try":
    "Pause early: the leader is just lucky. How many games does each move need before the leader stops changing?",
  "learn.bandit.name": "The bandit",
  "learn.bandit.title": "The bandit: explore or cash in?",
  "learn.bandit.heading": "Pull against UCB",
  "learn.bandit.idea":
    "Five arms pay out with hidden chances. Stay with the best one so far, and you may never find a better. Keep trying the others, and you waste pulls. Regret adds up how far each pull’s chance fell short of the best arm’s.",
  "learn.bandit.detail":
    "UCB tries each arm once, then always pulls the highest win rate + C × √(ln N / n), where the arm has had n of N pulls. The bonus fades as an arm gets known, and grows while it is neglected.",
  "learn.bandit.try":
    "Pull thirty times and compare regrets. Then run UCB on and slide C: at 0 it can stick with a poor arm for good, and at 3 it hardly settles.",
  "learn.bandit.start": "Pull an arm. UCB has a machine just like yours, and keeps pace with you.",
  "learn.bandit.won": "Arm {arm} paid out.",
  "learn.bandit.lost": "Arm {arm} paid nothing.",
  "learn.bandit.count": "UCB’s pulls: {number}",
  "learn.bandit.view": "UCB pulls the longest bar next",
  "learn.bandit.arm": "Arm",
  "learn.bandit.paid": "Paid",
  "learn.bandit.pulls": "Pulls",
  "learn.bandit.regret": "Regret",
  "learn.bandit.your_regret": "Your regret",
  "learn.bandit.ucb_regret": "UCB’s regret",
  "learn.bandit.ucb": "UCB",
  "learn.bandit.blind": "Pulling at random",
  "learn.bandit.reveal": "Show the true chances",
  "learn.mcts.name": "MCTS",
  "learn.mcts.title": "Monte Carlo tree search: a bandit at every node",
  "learn.mcts.heading": "Watch the tree grow",
  "learn.mcts.idea":
    "Treat the moves as arms, and the replies to each move as arms again. Every round selects by UCB, adds one node, plays a random game and backs the result up. This is UCT.",
  "learn.mcts.detail":
    "Under each node stand its wins and its visits, w/n. The wins belong to the colour that moved into the node, and a draw counts a half. The move played is the most visited.",
  "learn.mcts.try":
    "The example has only four empty points, and only d3 wins for Black. Step through ten rounds: when does the tree find out?",
  "learn.mcts.select": "Select",
  "learn.mcts.expand": "Expand",
  "learn.mcts.simulate": "Simulate",
  "learn.mcts.backup": "Back up",
  "learn.mcts.ready.story": "The tree is only its root: the position on the board. Press Step.",
  "learn.mcts.select.story":
    "Every move here has been tried, so UCB chooses: {move} has the highest value.",
  "learn.mcts.expand.story": "{move} has not been tried here yet, so it becomes a new node.",
  "learn.mcts.simulate.story": "Random moves to the end: {count}. {outcome}",
  "learn.mcts.backup.story":
    "{outcome} Every node on the path counts that game. The most visited move is now {best}.",
  "learn.mcts.win": "{side} wins.",
  "learn.mcts.draw": "It is a draw.",
  "learn.mcts.terms": "{side}’s choice at this node (N = {visits})",
  "learn.mcts.root_terms": "{side}’s moves at the root (N = {visits})",
  "learn.mcts.hidden": "+{count} moves not drawn",
  "learn.mcts.hidden.one": "+1 move not drawn",
  "learn.minimax.name": "Minimax",
  "learn.minimax.title": "Minimax: the opponent will not help",
  "learn.greed.heading": "Why the best average fails",
  "learn.greed.idea":
    "You move, the opponent replies, you move again. The leaves are your chances of winning in per cent, and ≈ marks the average below a node. Following the best average, 60, ends at 70.",
  "learn.greed.detail":
    "An average assumes that both sides choose blindly. Minimax takes the maximum on your turns and the minimum on the opponent’s. The branch that averages 40 holds a 90. The opponent steers away from it, but cannot keep you from 80.",
  "learn.greed.try":
    "Run it, then edit the leaves. Raise the 90 to 99: you still get 80. Which single leaf can you lower to make the left branch the best?",
  "learn.greed.done":
    "Following the averages ends at {greedy}%. Minimax guarantees you {best}%, whatever the opponent does.",
  "learn.greed.greedy": "Following the averages",
  "learn.greed.best": "Minimax",
  "learn.walk.max": "MAX: you choose",
  "learn.walk.min": "MIN: the opponent chooses",
  "learn.walk.read": "Leaves read: {read} of {all}",
  "learn.walk.ready": "Press Step to begin at A. You can edit any leaf in the bottom row.",
  "learn.walk.enter_max": "At {node}, MAX looks for the highest value.",
  "learn.walk.enter_min": "At {node}, MIN looks for the lowest value.",
  "learn.walk.leaf": "This leaf is worth {value}.",
  "learn.walk.update_max": "The highest that MAX has found at {node} is {value}.",
  "learn.walk.update_min": "The lowest that MIN has found at {node} is {value}.",
  "learn.walk.cut":
    "α = {alpha} ≥ β = {beta}: the window has closed. {node} cannot beat a choice already found, so any leaves left under it are cut.",
  "learn.alpha-beta.name": "Alpha-beta",
  "learn.alpha-beta.title": "Alpha-beta: the same answer for less work",
  "learn.pruning.heading": "Windows and cuts",
  "learn.pruning.idea":
    "Alpha-beta is minimax with a window [α, β]. MAX is already sure of α, and MIN can already hold the value down to β. Only values between the two still matter.",
  "learn.pruning.detail":
    "Once α ≥ β, the rest of a node is cut. Here B is worth 3. C’s first leaf is 2, so C is worth 2 at most, and its other leaves are never read.",
  "learn.pruning.try":
    "D saves nothing, because its lowest leaf comes last. Swap its 14 and 2 and run again.",
  "learn.pruning.done":
    "The value is {value}, by way of {node}. Minimax finds the same from all {all} leaves; alpha-beta read {read}.",
  "learn.counts.heading": "Count it on the board",
  "learn.counts.idea":
    "Four searches of one tree, over the ten marked points. All four reach the same value, and only the work differs.",
  "learn.counts.detail":
    "Cuts come early when good moves come first. Of n leaves, alpha-beta reads about √n in perfect order, and in a deep tree about n to the power ¾ in random order. Without pruning, order saves nothing.",
  "learn.counts.try": "Go from depth 3 to 4 to 5, and watch the gap widen.",
  "learn.counts.whole_random": "No pruning, no ordering",
  "learn.counts.whole_ordered": "Ordering only",
  "learn.counts.pruned_random": "Pruning only",
  "learn.counts.pruned_ordered": "Pruning and ordering",
  "learn.counts.nodes": "{number} nodes",
  "learn.counts.leaves": "{leaves} leaves so far",
  "learn.counts.found": "Done after {leaves} leaves: it plays {move}. Value: {value}",
  "learn.heuristic.name": "The heuristic",
  "learn.heuristic.title": "The heuristic: a little knowledge",
  "learn.weights.heading": "Four directions add up",
  "learn.weights.idea":
    "Imagine a stone on an empty point. In each direction it joins an unbroken run of n stones. The run weighs n² with both ends open, n² / 4 with one end blocked, and nothing with both blocked. A winning five weighs the maximum.",
  "learn.weights.detail":
    "The other colour blocks an end, and so does the edge. White’s weights count as positive and Black’s as negative. The darker a point, the heavier it is.",
  "learn.weights.try":
    "Point at a cell, or tap it once. Then build a three with a gap in it and point just past its end: the heuristic cannot see across the gap.",
  "learn.weights.side": "Weights for",
  "learn.weights.direction": "Direction",
  "learn.weights.run": "Run n",
  "learn.weights.ends": "Open ends",
  "learn.weights.weight": "Weight",
  "learn.weights.five": "Five: {weight}",
  "learn.weights.total": "{point} for {side}",
  "learn.guidance.heading": "Let it guide UCT",
  "learn.guidance.idea":
    "Plain UCT must try every move once before it can prefer any. Guided UCT tries heavy points first and often, light ones late and seldom, and worthless ones never.",
  "learn.guidance.detail":
    "A point matters for attack or for defence, so both colours’ weights count. The playouts are as random as before: only the tree is narrower, and therefore deeper.",
  "learn.guidance.try": "Pause after a few hundred playouts and compare the two boards.",
  "learn.guidance.tried": "Moves tried",
  "learn.race.name": "Race",
  "learn.race.title": "Race: who makes more of a second?",
  "learn.race.heading": "One position, equal time",
  "learn.race.idea":
    "Two algorithms think about the same position for up to five seconds each. They take turns on the processor, and each clock runs only during its own turn.",
  "learn.race.detail":
    "The classics are written to be read. The first two in the list are the playing engines, which are compiled and know about threats.",
  "learn.race.try":
    "Set up a four that has to be blocked. Who sees it at once, and who needs thousands of playouts?",
  "learn.race.first": "First player",
  "learn.race.second": "Second player",
  "learn.race.count": "{number} s each",
  "learn.match.heading": "A short match",
  "learn.match.idea":
    "One position proves little, so let them play. The games start from three random stones, and each opening is played twice with the colours changed.",
  "learn.match.detail":
    "The band is a 95% interval for the first player’s true score. While it covers 50%, the match has not shown who is stronger. The seed fixes the openings; the moves also depend on the speed of your device.",
  "learn.match.try":
    "Let an algorithm play itself. The score is rarely just 50%, which is why the interval matters.",
  "learn.match.time": "Time a move",
  "learn.match.count": "Game {game} of {games}",
  "learn.match.plays": "{first} plays {side}.",
  "learn.match.versus": "{first} vs {second}",
  "learn.match.wins": "Wins",
  "learn.match.draws": "Draws",
  "learn.match.losses": "Losses",
  "learn.match.score": "Points",
  "learn.match.interval": "95% interval",
  "learn.match.open": "Too close to call: the interval still covers 50%.",
  "learn.match.ahead": "{name} looks stronger: the interval is clear of 50%.",
  "learn.evaluation.name": "Evaluation",
  "learn.evaluation.title": "Your own evaluation",
  "learn.scoring.heading": "Beat the stock heuristic",
  "learn.scoring.idea":
    "Your function score(point) rates every legal point, and the highest is played. Its opponent is the heuristic of lesson 6, on an 11×11 freestyle board. The code starts out as that same heuristic, so expect about 50%.",
  "learn.scoring.detail":
    "It is real Python, with numpy and print. It runs apart from the page, with no way to your games or to the network, and Stop ends even an endless loop. The code is kept in this browser and is never part of a link.",
  "learn.scoring.try":
    "Value attack above defence, or cube the length. Then use point.lines to teach it gaps such as X*.X.",
  "learn.scoring.runs":
    "For each of the four directions, the run that a stone here would make: its .length and its .open_ends (0 to 2).",
  "learn.scoring.lines":
    'Four strings of nine cells, such as "..XX*O.##": * is this point, X is yours, O is theirs, # is off the board.',
  "learn.scoring.place":
    "The column and the row, from 0 at the top left, and the size of the board.",
  "learn.scoring.editor": "Your Python code",
  "learn.scoring.yours": "Your code",
  "learn.scoring.stock": "Stock",
  "learn.scoring.stop": "Stop",
  "learn.scoring.stopped": "Stopped. The next run starts the match again.",
  "learn.scoring.starting": "Starting a separate Python for your code…",
  "learn.scoring.at_line": "Line {line}: {reason}",
  "learn.scoring.restore": "Restore the first code",
  "error.score_failed": "{cause}",
  "error.no_score_function": "The code must define a function score(point).",
  "error.bad_score": "score must return a number, but it returned {value}.",
  "learn.bot.name": "Your bot",
  "learn.bot.title": "Write a bot",
  "learn.bot.heading": "One function makes a player",
  "learn.bot.idea":
    'Write choose(game) and return a move: a point such as (0, 0), which is the top left corner, or a name such as "e5". Or yield a list of candidates again and again, best first. They are drawn on the board as it thinks, and when the time is up the first is played.',
  "learn.bot.detail":
    "An error, an illegal move or an endless loop loses the game. A bot has no way to your games or to the network. The code is kept in this browser and is never part of a link.",
  "learn.bot.try":
    "Watch the starters play. Then teach one to block a four, and see how many levels it can climb.",
  "learn.bot.starter.none": "Starters…",
  "learn.bot.starter.random_moves": "Random moves",
  "learn.bot.starter.line_heuristic": "Line heuristic",
  "learn.bot.starter.flat_monte_carlo": "Flat Monte Carlo",
  "learn.bot.starter.uct": "UCT",
  "learn.bot.starter.puct": "PUCT",
  "learn.bot.starter.alpha_beta": "Alpha-beta",
  "learn.bot.open": "Open",
  "learn.bot.save": "Save",
  "learn.bot.opponent": "Opponent",
  "learn.bot.colour": "Your bot plays",
  "learn.bot.time": "Time a move",
  "learn.bot.size": "Board",
  "learn.bot.square": "{size} × {size}",
  "learn.bot.rule": "Rule",
  "learn.bot.play": "New game",
  "learn.bot.yours": "Your bot",
  "learn.bot.seat": "{player} ({side})",
  "learn.bot.ready": "Press New game to run the code.",
  "learn.bot.thinking": "Your bot is thinking…",
  "learn.bot.to_move": "{player} is thinking…",
  "learn.bot.your_move": "Your move. You play {side}.",
  "learn.bot.won": "Winner: {player}.",
  "learn.bot.forfeits": "Your bot forfeits. {reason}",
  "learn.bot.stopped": "Stopped.",
  "learn.bot.search": "The last search: {player}",
  "learn.bot.help": "What a bot can use",
  "learn.bot.help_points":
    'Points are (x, y), from 0 at the top left. stones maps each taken point to "black" or "white".',
  "learn.bot.help_moves": "The game is your own copy, so try any moves on it.",
  "learn.bot.help_state": "Whose turn it is, and how the game ended. In a draw the winner is None.",
  "learn.bot.help_arrays": "The board as numpy arrays. import numpy works, and so does print.",
  "learn.bot.help_yield":
    "A win rate is your side’s, from 0 to 1, or None. Yield often: a bot can be stopped only there.",
  "learn.bot.help_shell":
    "The saved file also plays on the command line, where gomoku tournament ranks a whole class.",
  "learn.bad_link":
    "The link’s value for “{name}” cannot be used, so the lesson keeps its usual one.",
  "learn.back": "Step back",
  "learn.width": "Width",
  "learn.score_for": "{score} for {side}",
  "learn.weights.sign":
    "The sign only says whose weight it is: + for White and − for Black. So −9 is as good for Black as +9 is for White.",
  "learn.race.no_rate": "This is the heuristic’s own score, not a win rate.",
  "learn.match.share": "Share of the match’s points",
  "learn.match.unplayed": "No game has ended yet.",
  "learn.scoring.bring_back": "Bring back my code",
  "learn.bot.help_network":
    "After import gomoku: the engine’s network. It gives .win_rate for the side to move, and .priors[y, x] for each point.",
  "learn.puct.name": "PUCT",
  "learn.puct.title": "PUCT: a network says where to look",
  "learn.puct.heading": "The search of AlphaZero",
  "learn.puct.idea":
    "A trained network replaces the random game. At a new leaf it gives a value, and a prior P for each move: how likely that move is to be the best. The engine that you play searches this way, with this network.",
  "learn.puct.detail":
    "PUCT selects the highest value + C × P × √N / (1 + n). The prior rules at first and fades with visits, so the search can overrule the network. A move not yet tried has its parent’s value.",
  "learn.puct.try":
    "Pause after fifty rounds. Plain and guided UCT have had as many: compare how many moves each has tried, and how deep it has gone.",
  "learn.puct.evaluate": "Evaluate",
  "learn.puct.evaluate.story":
    "No random game is played. This leaf is worth {rate} for Black, and any moves from it get their priors.",
  "learn.puct.prior": "Prior",
  "learn.puct.value": "Value",
  "learn.puct.rounds": "Rounds: {number}",
  "learn.puct.ready.story": "The network has not seen the position yet. Press Step.",
  "learn.puct.select.story": "{move} has the highest value + bonus here, so the search goes there.",
  "learn.puct.backup.story":
    "Every node on the path counts Black’s {rate} as one visit’s result, seen from its own side.",
  "learn.zero.name": "Self-play",
  "learn.zero.title": "Learn from nothing",
  "learn.zero.heading": "Train a network in this tab",
  "learn.zero.idea":
    "The game is four in a row on 6×6, and the network starts out random. In each round it plays itself with PUCT. Then it learns to guess what the search chose, and who won. Better guesses make a better search, which teaches better guesses.",
  "learn.zero.detail":
    "The loss is how wrong its guesses are. Each round ends with a test against the untrained network, which searches just as long. Pause when you like: finished rounds are kept, even after a reload.",
  "learn.zero.try":
    "Beat it before any training. Then run twenty rounds and play it again. Make three in a row: where do its priors go now?",
  "learn.zero.count": "Rounds: {rounds} · Games against itself: {games}",
  "learn.zero.self-play": "It is playing itself.",
  "learn.zero.test-black": "The test: it plays Black against the untrained network.",
  "learn.zero.test-white": "The test: it plays White against the untrained network.",
  "learn.zero.opinion": "On the board: the network’s priors. Its value: {value}.",
  "learn.zero.play": "Play it as it is after {count} rounds. Four in a row wins.",
  "learn.zero.play.one": "Play it as it is after one round. Four in a row wins.",
  "learn.zero.play=0": "Press Run to train it, or play it untrained. Four in a row wins.",
  "learn.zero.won": "You win.",
  "learn.zero.lost": "The network wins.",
  "learn.zero.as_black": "Play Black",
  "learn.zero.as_white": "Play White",
  "learn.zero.round": "Round",
  "learn.zero.loss": "Loss",
  "learn.zero.points": "Points in the last {count} tests",
  "learn.zero.score": "Score against the untrained network",
  "learn.exercise.heading": "Your turn: question {number}",
  "learn.exercise.bandit":
    "Which arm does UCB pull next? N = {total}, so ln N = {log}, and C = {c}. The bonus is C × √(ln N / n).",
  "learn.exercise.mcts":
    "These are all the children of a root with N = {total}, so ln N = {log}. With C = {c}, which does UCT select next? The bonus is C × √(ln N / n).",
  "learn.exercise.value":
    "What is {node} worth? A square takes the highest value below it, and a circle the lowest.",
  "learn.exercise.value_of": "The value of {node}",
  "learn.exercise.bad_value": "Type a whole number from 0 to 100.",
  "learn.exercise.cuts":
    "Alpha-beta works from left to right. Tap every leaf that it never reads, then check.",
  "learn.exercise.check": "Check",
  "learn.exercise.next": "Next question",
  "learn.exercise.score": "{right} of {all} right",
  "learn.exercise.right": "Right.",
  "learn.exercise.wrong": "Not quite.",
  "learn.exercise.greedy": "No other has a better win rate than {name}, but the bonus counts too.",
  "learn.exercise.curious": "No other has a larger bonus than {name}, but the win rate counts too.",
  "learn.exercise.lower": "For {name}, win rate and bonus add up to less.",
  "learn.exercise.highest": "{name} has the highest sum, {value}.",
  "learn.exercise.side": "That is what the other side would choose here.",
  "learn.exercise.leaf": "One side can steer away from that leaf. Work upwards, level by level.",
  "learn.exercise.highest_of":
    "The children of {node} are worth {children}. MAX takes the highest: {value}.",
  "learn.exercise.lowest_of":
    "The children of {node} are worth {children}. MIN takes the lowest: {value}.",
  "learn.exercise.is_cut":
    "The {leaf} is cut. Before its turn, the window at {node} has closed: it is {window}, so α ≥ β.",
  "learn.exercise.is_read":
    "The {leaf} is read. At its turn, the window at {node} is still open: it is {window}, so α < β.",
  "error.bot_failed": "{cause}",
  "error.no_choose": "The code must define a function choose(game).",
  "error.no_move": "choose(game) ended without giving a move.",
  "error.bad_candidate":
    "{value} is not a candidate: (move, win rate from 0 to 1 or None, visits).",
  "error.bot_late": "It gave no answer in {seconds} s. Is there an endless loop?",
  "error.bot_died": "It crashed its Python.",
  "error.bot_too_large": "A bot’s file may hold 1 MB at most.",
  "error.bot_not_text": "A bot is a text file of Python, and this file is not text.",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    learn: typeof texts;
  }
}
