"""A review and the book: longer searches and proofs come out, and the review's findings go in."""

from collections.abc import Mapping
from dataclasses import replace

from gomoku.analysis.judging import Looks
from gomoku.analysis.memory import LONGEST_LINE, Recollection, network_name
from gomoku.analysis.readings import Question, Reading, Value, Want
from gomoku.analysis.review import Review
from gomoku.analysis.steps import Steps, after, rewound
from gomoku.book import Book, Entry, Estimate, Proof
from gomoku.game.game import Game

LONGER_SEARCH = 100_000  # nodes, from which a stored search overrules the review's own


def looks_steps(book: Book, game: Game) -> Steps[Looks]:
    looks = {}
    for number in range(len(game.moves) + (not game.is_over)):
        position = rewound(game, number)
        known = Recollection(book, position)
        proof, own = known.entry.proof, known.entry.estimate
        rows = [row for row in known.rows() if not (row.at_most or row.uncertain)]
        if proof and proof.winner is not position.to_move:
            looks[number] = [Reading(Value(0, proved=True), proof.line)]
        elif rows and (rows[0].proven or 0) > 0:
            looks[number] = [Reading.of(row) for row in rows if row.proven]
        elif rows and not rows[0].proven and own and own.lines and own.nodes >= LONGER_SEARCH:
            looks[number] = [Reading.of(row) for row in rows if row.visits or row.proven]
        yield None
    return {number: look for number, look in looks.items() if look}


def remember_steps(book: Book, review: Review) -> Steps[None]:
    """From the end of the game, so that each position meets what follows it."""
    game, readings = review.game, _hardest(review.readings)
    for question in sorted(readings, key=lambda question: -question.number):
        position = after(rewound(game, question.number), *question.then)
        if not position.is_over:
            _remember(book, position, question, readings[question])
        yield None
    for move in reversed(review.moves):
        position = rewound(game, move.number)
        if move.number < review.opening.length or position.is_over:
            continue
        if move.after.won:
            book.store(position, Entry(proof=Proof(move.colour)))
        elif move.after.lost and move.number < len(game.moves):
            following = review.moves[move.number - review.moves[0].number + 1]
            line = (following.move,) if following.after.won else following.better
            if line:
                book.store(position, Entry(proof=Proof(following.colour, None, line)))
        yield None


def _hardest(readings: Mapping[Question, Reading]) -> dict[Question, Reading]:
    """The review trusts its hardest look at a question, even if that took fewer nodes."""
    kept: dict[Question, Reading] = {}
    for question in sorted(readings, key=lambda question: question.effort):
        same, reading = replace(question, effort=1), readings[question]
        earlier = kept.get(same, reading)
        if not earlier.value.proved or reading.value.proved:
            kept[same] = replace(reading, nodes=max(reading.nodes, earlier.nodes))
    return kept


def _remember(book: Book, position: Game, question: Question, reading: Reading) -> None:
    value, line, mover = reading.value, reading.line, position.to_move
    is_whole = not (question.without or question.only) and question.rank == 1
    if value.won and line:
        plies = len(line) if after(position, *line).winner is mover else None
        following = Entry(proof=Proof(mover, plies and plies - 1, line[1:]))
        book.store(position, Entry(proof=Proof(mover, plies, line)), {line[0]: following})
    elif value.lost and is_whole:
        book.store(position, Entry(proof=Proof(mover.other, None, line)))
    elif reading.nodes and line and not value.proved and question.want is not Want.FINISH:
        line, network = line[:LONGEST_LINE], network_name(position.rule)
        own = Estimate(value.win_rate, reading.nodes, line, network=network)
        rest = Estimate(1 - value.win_rate, reading.nodes // 2, line[1:], network=network)
        book.store(position, Entry(own if is_whole else None), {line[0]: Entry(rest)})
