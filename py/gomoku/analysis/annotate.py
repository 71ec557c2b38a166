"""A review in English, for the command line and for annotated SGF."""

from gomoku.analysis.forcing import stones_to_win
from gomoku.analysis.review import MoveReview, Review, Verdict
from gomoku.game.points import Point, join_names, point_name
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree, Node

_VERDICTS = {
    Verdict.MISTAKE: "Mistake (estimated). Better: {}.",
    Verdict.MISSED_WIN: "Missed a forced win (proved): {}.",
    Verdict.LOSING: "Allows a forced win (proved). Better: {}.",
}
_PREFIX = "Review: "


def describe_value(move: MoveReview) -> str:
    value = move.after if move.colour is Colour.BLACK else move.after.flipped
    if value.proved:
        return "Black wins" if value.won else "White wins" if value.lost else "Draw"
    return f"Black {min(99, max(1, round(100 * value.win_rate)))}%"


def describe_verdict(move: MoveReview, size: int) -> str:
    return _VERDICTS[move.verdict].format(point_name(move.better[0], size)) if move.verdict else ""


def describe_loss(review: Review) -> str:
    loss, size = review.loss, review.game.size
    if loss is None:
        return "Neither side lost by force."
    loser, winner = loss.colour.title(), loss.colour.other.title()
    if not loss.number:
        return f"{loser} was lost from the start."
    move = point_name(review.game.moves[loss.number - 1], size)
    text = f"{loser} lost at move {loss.number}, {move}."
    if loss.line and loss.best_play:
        text += f" {winner} wins in {stones_to_win(loss.line)}: {join_names(loss.line, size, ' ')}."
    if loss.earlier:
        text += f" The game had already turned at move {loss.earlier}."
    return text


def annotate(tree: GameTree, review: Review) -> None:
    """Add a review of the main line as comments and variations. Existing comments stay."""
    nodes = [node for node in tree.main_line() if node.move][-len(review.moves) :]
    for node, move in zip(nodes, review.moves, strict=True):
        text = f"{describe_value(move)}. {describe_verdict(move, tree.size)}".strip()
        if review.loss and review.loss.number == move.number:
            text += f" {describe_loss(review)}"
            _add_line(tree, node, review.loss.line)
        kept = [line for line in node.comment.splitlines() if not line.startswith(_PREFIX)]
        node.comment = "\n".join([*kept, _PREFIX + text])
        if move.verdict and node.parent:
            node.properties.setdefault("BM", ["1" if move.verdict is Verdict.MISTAKE else "2"])
            # A node that also sets up stones has no position of its own to branch from.
            if not node.setup and tree.game_at(node.parent).to_move is move.colour:
                _add_line(tree, node.parent, move.better)


def _add_line(tree: GameTree, node: Node, line: tuple[Point, ...]) -> None:
    for point in line:
        if not node.children and node is tree.main_line()[-1]:
            return  # it would read as moves that were played
        node = tree.play(node, point, allow_foul=True)
