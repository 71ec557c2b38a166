"""`gomoku calibrate`: check a searcher's win rates against games between strong players."""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.options import add_force_argument, add_spread_arguments
from gomoku.system.saving import check_destination, save_file

if TYPE_CHECKING:
    from gomoku.training.calibrate import Forecast


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.players.algorithms import LEVELS

    add = parser.add_argument
    add("algorithm", choices=["alphabeta", "mcts", *LEVELS])
    add("--games", type=int, default=600, help="to play out (default: 600)")
    add("--positions", type=int, help="check only so many, drawn from all the games")
    add("--nodes", type=int, default=5000, help="for each position (default: 5000)")
    add("--folder", type=Path, help="keep the games here, for other searchers and budgets")
    add("--fit", action="store_true", help="also fit a scale, or a long search's fading")
    add("--plot", type=Path, help="an SVG file to write")
    add("--rule", type=Rule, choices=list(Rule), help="default: a mix of rules and sizes")
    add("--size", type=int, help="of the board (default: that mix, or 15 with --rule)")
    add("--seed", type=int, default=0, help="for the games (default: 0)")
    add_force_argument(parser)
    add_spread_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.engine.limits import Limits, check_count
    from gomoku.engine.search.win_rates import SHORT_SEARCH
    from gomoku.players.algorithms import LEVELS
    from gomoku.training.calibrate import best_fading, best_scale, forecasts, scale_of, tenths
    from gomoku.training.calibration_plot import plot
    from gomoku.training.played_out import SHARES, played_out
    from gomoku.training.spread import Spread

    if args.games < 2:
        raise MalformedError("bad_setting", "calibration needs two games or more")
    if args.fit and args.algorithm in LEVELS:
        raise MalformedError("bad_setting", "the levels use the scale of mcts, so fit that")
    if args.positions is not None:
        check_count("positions", args.positions)
    if args.plot:
        check_destination(args.plot)
    limits, spread = Limits(nodes=args.nodes), Spread(args.jobs, args.cluster)
    counts = {setting: round(share * args.games) for setting, share in SHARES.items()}
    if args.rule or args.size is not None or max(counts.values()) < 2:
        counts = {(args.rule or Rule.FREESTYLE, 15 if args.size is None else args.size): args.games}
    with TemporaryDirectory() as scratch:
        folder = args.folder or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        samples = played_out(folder, counts, args.seed, spread)
    random.Random(0).shuffle(samples)
    samples = samples[: args.positions]
    checked = forecasts(args.algorithm, limits, samples, spread)
    _print_checks(checked)
    if args.fit and checked and args.nodes <= SHORT_SEARCH:
        print(f"Best fit: {best_scale(checked)}")
    elif args.fit and checked:
        short = forecasts(args.algorithm, Limits(nodes=SHORT_SEARCH), samples, spread)
        print(f"Best fading: {best_fading(scale_of(args.algorithm), short, checked, args.nodes)}")
    if args.plot:
        save_file(args.plot, plot(args.algorithm, tenths(checked)), force=args.force)
    return 0


def _print_checks(checked: "list[Forecast]") -> None:
    from gomoku.training.calibrate import tenths

    print("shown  observed  positions  standard error")
    for row in tenths(checked):
        print(f"{row.shown:5.1%}  {row.observed:8.1%}  {row.positions:9}  {row.error:14.1%}")
    parts = {
        rule.value: tenths([f for f in checked if f.sample.game.rule is rule]) for rule in Rule
    }
    parts |= {"all": tenths(checked), "draws": tenths(checked, of_draws=True)}
    for name, rows in parts.items():
        if worst := max(rows, key=lambda row: abs(row.shown - row.observed), default=None):
            miss, count = abs(worst.shown - worst.observed), sum(row.positions for row in rows)
            print(f"Worst tenth, {name}: {100 * miss:.1f} ± {100 * worst.error:.1f} points", end="")
            print(f" ({count:,} positions)")
