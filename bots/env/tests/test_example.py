"""examples/policy.py, as its user runs it. A copy keeps the weights out of the repository."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from harness import BINARY, RUNNER, TIMEOUT


@pytest.fixture
def policy(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(RUNNER).parent), prepend=os.pathsep)
    return shutil.copy(Path(__file__).parents[1] / "examples/policy.py", Path.cwd())


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)


def test_it_trains_and_then_plays_in_the_arena_with_no_fouls(policy):
    trained = run(sys.executable, policy, "--steps", "50")
    assert trained.returncode == 0, trained.stderr
    # These weights start at 0.
    [saved] = Path().glob("*.npz")
    assert np.abs(np.load(saved)["score"]).max() > 0
    flags = ["--game", "tractor", "--pairs", "1", "--jobs", "1", "--move-ms", "60000", "--json"]
    result = json.loads(run(BINARY, "arena", policy, "random", *flags).stdout)
    assert (result["pairs"], result["fouls"]) == (1, [0, 0])


def test_without_weights_it_says_how_to_train(policy):
    refused = run(RUNNER, policy, "http://127.0.0.1:1/r/room")
    assert refused.returncode == 1
    assert refused.stderr.endswith(f"to train them, run `python {policy}`\n")
