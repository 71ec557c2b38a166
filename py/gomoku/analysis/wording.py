"""A review and a search in English, for the command line."""

from gomoku.analysis.annotate import Remark, add_remarks
from gomoku.analysis.forcing import stones_to_win
from gomoku.analysis.opening_review import Decision
from gomoku.analysis.review import Review, Summary
from gomoku.analysis.verdicts import MoveReview, Verdict
from gomoku.book import BookMove
from gomoku.engine.search import Candidate
from gomoku.game.named_openings import named_opening
from gomoku.game.opening_rules import Kind
from gomoku.game.points import join_names, point_name
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree

_VERDICTS = {
    Verdict.MISTAKE: "Mistake (estimated). Better: {}.",
    Verdict.MISSED_WIN: "Missed a forced win (proved): {}.",
    Verdict.LOSING: "Allows a forced win (proved). Better: {}.",
}
_HOPELESS = "Allows a quick win (proved). {} holds out longer, but probably loses too."
_DECISIONS = {
    Kind.PLACE: "The player who ended as {side} placed an uneven opening.",
    Kind.CHOOSE: "{side} was the wrong colour to take.",
    Kind.OFFER: "{side} offered {action}. Better: {better}.",
    Kind.PICK: "{side} kept {action} of the moves offered. Better: {better}.",
}


def describe_rate(candidate: Candidate | BookMove, side: Colour) -> str:
    if candidate.proven:
        winner = side if candidate.proven > 0 else side.other
        return f"{winner.title()} wins in {abs(candidate.proven)}"
    if candidate.win_rate is None:
        return "-"
    doubt = "at most " if candidate.at_most else "about " if candidate.uncertain else ""
    return f"{doubt}{candidate.win_rate:.1%}"


def describe_value(move: MoveReview) -> str:
    value = move.after if move.colour is Colour.BLACK else move.after.flipped
    if value.proved:
        return "Black wins" if value.won else "White wins" if value.lost else "Draw"
    return f"Black {min(99, max(1, round(100 * value.win_rate)))}%"


def _describe_verdict(move: MoveReview, size: int) -> str:
    if not move.verdict:
        return ""
    words = _HOPELESS if move.hopeless else _VERDICTS[move.verdict]
    return words.format(point_name(move.better[0], size))


def describe_loss(review: Review) -> str:
    loss, size = review.loss, review.game.size
    if loss is None:
        if review.game.is_over:
            return "The game was drawn."
        return "No forced win was found in the last position."
    loser, winner = loss.colour.title(), loss.colour.other.title()
    if not loss.number:
        return f"{loser} was lost from the start."
    move = point_name(review.game.moves[loss.number - 1], size)
    text = f"{loser} lost at move {loss.number}, {move}."
    if loss.line and loss.best_play:
        text += f" {winner} wins in {stones_to_win(loss.line)}: {join_names(loss.line, size, ' ')}."
    if not review.moves[loss.number - 1].verdict:
        text += " No other move was found that would have held."
    if loss.earlier:
        better = point_name(review.moves[loss.earlier - 1].better[0], size)
        text += f" The game had already turned at move {loss.earlier}, where {better} was better."
    return text


def _describe_decision(decision: Decision) -> str:
    words = _DECISIONS[decision.kind].format(side=decision.colour.title(), **vars(decision))
    return f"Mistake (estimated). {words}" if decision.verdict else ""


def describe_move(review: Review, move: MoveReview) -> str:
    """Its verdict, and those on the decisions of the opening that go with it."""
    decided = [_describe_decision(d) for d in review.decisions if d.number == move.number]
    return " ".join(filter(None, [_describe_verdict(move, review.game.size), *decided]))


def describe_game(review: Review) -> list[str]:
    named = named_opening(review.game)
    opening = [f"Opening: {named.code} {named.name}."] if named else []
    return [*opening, *map(_describe_player, review.players), describe_loss(review)]


def _describe_player(player: Summary) -> str:
    return (
        f"{player.colour.title()}: mistakes {player.mistakes}, missed wins {player.missed_wins},"
        f" losing moves {player.losing_moves}; {100 * player.average_cost:.1f} points given up"
        " a move."
    )


def annotate(tree: GameTree, review: Review) -> None:
    remarks = []
    for move in review.moves:
        loss = review.loss if review.loss and review.loss.number == move.number else None
        words = [
            f"{describe_value(move)}.",
            describe_move(review, move),
            describe_loss(review) if loss else "",
        ]
        text = " ".join(filter(None, words))
        remarks.append(Remark(text, move.verdict, move.better, loss.line if loss else ()))
    add_remarks(tree, describe_game(review), remarks)
