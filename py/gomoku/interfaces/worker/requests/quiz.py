"""The lessons' exercises. A question is named by its seed, and comes with its answer's working
only once the student has answered."""

from math import isinf
from random import Random
from typing import Literal, NotRequired, TypedDict

from gomoku.classic import exercises
from gomoku.interfaces.worker.handlers import request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.requests.lessons.shapes import Arm
from gomoku.interfaces.worker.requests.lessons.trees import even_widths


class PickMark(TypedDict):
    answer: int
    bounds: list[float]
    mistake: Literal["greedy", "curious", "lower"] | None


class PickQuestion(TypedDict):
    arms: list[Arm]
    total: int
    c: float
    mark: NotRequired[PickMark]


@request
def pick(kind: Literal["bandit", "mcts"], seed: str, guess: int | None = None) -> PickQuestion:
    asked = (exercises.next_arm if kind == "bandit" else exercises.next_child)(Random(seed))
    arms: list[Arm] = [{"wins": arm.wins, "visits": arm.visits} for arm in asked.arms]
    question: PickQuestion = {"arms": arms, "total": asked.total, "c": exercises.C}
    if guess is None:
        return question
    if guess not in range(len(arms)):
        raise bad_request("guess", "guess must be the number of an arm")
    mark: PickMark = {
        "answer": asked.answer,
        "bounds": asked.bounds,
        "mistake": asked.mistake(guess),
    }
    return question | {"mark": mark}


class ValueMark(TypedDict):
    answer: int
    children: list[int]
    mistake: Literal["side", "leaf", "other"] | None


class ValueQuestion(TypedDict):
    widths: list[int]
    leaves: list[int]
    node: str
    mark: NotRequired[ValueMark]


@request
def value(seed: str, depth: int, width: int, guess: float | None = None) -> ValueQuestion:
    """Of the root, or of one of its children where they are not just above the leaves."""
    rng, widths = Random(seed), even_widths(depth, width)
    leaves = exercises.random_leaves(widths, rng)
    path = [rng.randrange(width)] if depth > 2 and rng.random() < 0.5 else []
    question: ValueQuestion = {"widths": widths, "leaves": leaves, "node": "".join(map(str, path))}
    if guess is None:
        return question
    answer, children = exercises.child_values(widths, leaves, path)
    mark: ValueMark = {"answer": answer, "children": children, "mistake": "other"}
    if guess == answer:
        mark["mistake"] = None
    elif guess == (max if path else min)(children):
        mark["mistake"] = "side"
    elif guess in leaves and guess not in children:
        mark["mistake"] = "leaf"
    return question | {"mark": mark}


class CutMistake(TypedDict):
    """The first leaf that was judged wrongly, and the window of the node that decides it."""

    leaf: int
    cut: bool
    node: str
    window: list[float | None]


class CutMark(TypedDict):
    answer: list[int]
    mistake: CutMistake | None


class CutQuestion(TypedDict):
    widths: list[int]
    leaves: list[int]
    mark: NotRequired[CutMark]


@request
def cuts(seed: str, depth: int, width: int, guess: list[int] | None = None) -> CutQuestion:
    widths = even_widths(depth, width)
    leaves = exercises.leaves_with_a_cut(widths, Random(seed))
    question: CutQuestion = {"widths": widths, "leaves": leaves}
    if guess is None:
        return question
    fates = list(enumerate(exercises.fates(widths, leaves)))
    mistakes: list[CutMistake] = [
        {
            "leaf": leaf,
            "cut": cut,
            "node": "".join(map(str, path)),
            "window": [None if isinf(end) else end for end in (step.alpha, step.beta)],
        }
        for leaf, (cut, path, step) in fates
        if cut != (leaf in guess)
    ]
    answer = [leaf for leaf, fate in fates if fate.cut]
    return question | {"mark": {"answer": answer, "mistake": next(iter(mistakes), None)}}
