"""`gomoku solve`: a forced win for the side to move, or its defences to one."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.interfaces.cli.position import add_position_arguments, board_text, load_game

if TYPE_CHECKING:
    from gomoku.engine.solver import Defences, Solution

_KINDS = {"vct": "by threats (VCT)", "vcf": "by continuous fours (VCF)"}
_RAISE = "Raise --time or --nodes."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    add = parser.add_argument
    add("--kind", choices=_KINDS, default="vct", help="threes and fours (default), or fours only")
    add("--defences", action="store_true", help="list the moves that stop the opponent's win")
    add("--time", type=float, metavar="SECONDS", help="give up after this long (default: 10)")
    add("--nodes", type=int, help="give up after this many nodes")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku import api

    game = load_game(args)
    if args.defences:
        defences = api.find_defences(game, args.kind, time=args.time, nodes=args.nodes)
        data, text = defences.to_json(game.size), _defences_text(defences, game)
    else:
        solution = api.solve(game, args.kind, time=args.time, nodes=args.nodes)
        data, text = solution.to_json(game.size), _solution_text(solution, game)
    print(json.dumps(data) if args.json else f"{board_text(game)}\n\n{text}")
    return 0


def _solution_text(solution: Solution, game: Game) -> str:
    side, kind = game.to_move.title(), _KINDS[solution.kind]
    if solution.status == "win":
        return f"{side} wins {kind}: {join_names(solution.line, game.size, ' ')}"
    if solution.status == "none":
        return f"{side} has no win {kind}."
    return f"Ran out of budget after {solution.nodes:,} nodes: {side} may yet win {kind}. {_RAISE}"


def _defences_text(defences: Defences, game: Game) -> str:
    side, attacker = game.to_move.title(), game.to_move.other.title()
    kind = _KINDS[defences.threat.kind]
    if defences.status == "none":
        return f"{attacker} threatens no win {kind}."
    if defences.threat.status != "win":
        return f"Ran out of budget: {attacker} may yet threaten a win {kind}. {_RAISE}"
    line, moves, undecided = (
        join_names(points, game.size, " ")
        for points in (defences.threat.line, defences.moves, defences.undecided)
    )
    rows = [f"{attacker} threatens to win {kind}: {line}"]
    if moves:
        rows.append(f"{side} defends with: {moves}")
    if undecided:
        rows.append(f"Ran out of budget on: {undecided}. {_RAISE}")
    if not moves and not undecided:
        rows.append(f"{side} has no defence.")
    return "\n".join(rows)
