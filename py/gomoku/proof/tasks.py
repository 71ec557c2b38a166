"""The prover's pieces of work. Each is about one position, and can be done on any machine."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Task:
    """On the attacker's turn: find a win by threats, or else the moves worth trying.

    On the defender's: find the replies that do not lose to threats.
    """

    key: bytes
    is_attack: bool
    effort: int = 0


@dataclass(frozen=True)
class Finding:
    """`plan` wins in `plies` unless one of `moves` is played. With neither, the attack fails."""

    task: Task
    work: int  # stones tried
    plan: bytes = b""
    plies: int = 0
    moves: dict[int, int] = field(default_factory=dict)  # best first, with the attacker's scores
    move: int = 0  # the first of a win by threats
    is_complete: bool = True  # false if more effort may list more moves
