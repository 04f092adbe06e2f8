"""Trains the AI's networks, and promotes new weights that win in the arena. `docs/training.md` has the commands."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from examples import Examples
from fit import MAGIC, fit
from networks import NETWORKS

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "games/shengji-ai/weights"
# The contests that new weights play in, for each kind of table.
CONTESTS = {
    "1": ["--game classic", "--game forty"],
    "2": ["--game tractor"],
    "big": ["--game tractor --rules decks=3", "--game friends --rules seats=5"],
    "sandaha": ["--game sandaha"],
}


def build(profile: str, *target: str) -> str:
    """Builds a program that reads the weights in `PAIZHUO_WEIGHTS`, and gives its path."""
    flags = [
        "--profile",
        profile,
        "--features",
        "paizhuo-shengji-ai/train",
        "--message-format",
        "json-render-diagnostics",
    ]
    built = subprocess.run(["cargo", "build", *target, *flags], cwd=ROOT, check=True, stdout=subprocess.PIPE)
    paths = [json.loads(line).get("executable") for line in built.stdout.splitlines()]
    return str(next(path for path in reversed(paths) if path))


def train(args: argparse.Namespace) -> None:
    player = build(args.profile, "-p", "paizhuo-shengji-ai", "--example", "train")
    args.folder.mkdir(parents=True, exist_ok=True)
    for file in WEIGHTS.glob(f"*-{args.tables}.bin"):
        if args.fresh or not (args.folder / file.name).exists():
            (args.folder / file.name).write_bytes(file.read_bytes()[: len(MAGIC) + 1 if args.fresh else None])
    for seed, (network, hands, passes) in enumerate(args.steps, args.seed):
        with tempfile.TemporaryDirectory(dir=args.folder) as scratch:
            command = [player, "examples", network, args.tables, str(hands), str(seed), scratch]
            subprocess.run(command, check=True, env={**os.environ, "PAIZHUO_WEIGHTS": str(args.folder)})
            fit(NETWORKS[network], Examples(Path(scratch)), args.folder / f"{network}-{args.tables}.bin", passes, seed)


def promote(args: argparse.Namespace) -> None:
    paizhuo = build(args.profile, "-p", "paizhuo", "--bin", "paizhuo")
    new = "cmd:" + shlex.join(["env", f"PAIZHUO_WEIGHTS={args.folder.resolve()}", paizhuo, "bot"])
    for contest in CONTESTS[args.tables]:
        flags = [*contest.split(), "--pairs", str(args.pairs), "--move-ms", "60000", "--json"]
        played = subprocess.run([paizhuo, "arena", new, "hard", *flags], check=True, stdout=subprocess.PIPE)
        result = json.loads(played.stdout)
        print(f"{contest}: {result['levels_per_hand']:+.3f} ± {result['ci95']:.3f}")
        if result["levels_per_hand"] <= result["ci95"]:
            raise SystemExit("The new weights haven't won, so the old ones stay.")
    for file in args.folder.glob(f"*-{args.tables}.bin"):
        print("Promoted", shutil.copy(file, WEIGHTS))


def step(typed: str) -> tuple[str, int, float]:
    network, hands, passes = typed.split(":")
    if network not in NETWORKS:
        raise argparse.ArgumentTypeError(f"the networks are {', '.join(NETWORKS)}")
    return network, int(hands), float(passes)


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("tables", choices=CONTESTS, help="the kind of table")
    common.add_argument("--folder", type=Path, default=ROOT / "target/weights", help="where the new weights are")
    common.add_argument("--profile", default="release", help="Cargo's profile")
    parser = argparse.ArgumentParser(prog="python3 scripts/train", description=__doc__)
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser("fit", parents=[common], help="play hands, and fit networks to them")
    training.add_argument("steps", nargs="+", type=step, metavar="NETWORK:HANDS:PASSES")
    training.add_argument("--fresh", action="store_true", help="start from no weights")
    training.add_argument("--seed", type=int, default=1, help="the first step's seed")
    training.set_defaults(run=train)
    promoting = commands.add_parser("promote", parents=[common], help="replace the weights if the new ones win")
    promoting.add_argument("--pairs", type=int, default=1000, help="the pairs in each contest")
    promoting.set_defaults(run=promote)
    args = parser.parse_args()
    args.run(args)


main()
