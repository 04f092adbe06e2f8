"""The examples and the tables of docs/environment.md."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest
from harness import BINARY, REPOSITORY, TIMEOUT, arena, documented

from paizhuo_env import ACTIONS, FIELDS, State

PAGE = (REPOSITORY / "docs/environment.md").read_text(encoding="utf-8")


def section(heading):
    return PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize(
    ("heading", "printed"),
    [
        ("PettingZoo", r"seat_0 (-?\d+)\nseat_2 \1"),
        ("Observations", r"\['..'(, '..')*\]"),
        ("Batches", r"-?\d\.\d+"),
        ("Search", r"[DCHS].|jk|JK"),
        ("Imitation", r"\d{3,} choices"),
    ],
)
def test_an_example_runs_as_printed(heading, printed, capsys):
    for arguments in re.findall("```sh\npaizhuo (.*)\n```", section(heading)):
        subprocess.run([BINARY, *shlex.split(arguments)], capture_output=True, check=True, timeout=TIMEOUT)
    exec(documented("environment.md", heading), {})
    assert re.fullmatch(printed, capsys.readouterr().out.strip())


def test_the_policy_plays_as_printed():
    Path("mine.py").write_text(documented("environment.md", "Seating a policy"))
    assert arena("mine.py", "tractor")["fouls"] == [0, 0]


def test_the_table_of_fields_has_each_with_its_shape():
    rows = re.findall(r"^\| `(\w+)` \| ([\d ×]*?) ?\|", section("Observations"), re.MULTILINE)
    assert rows == [(name, " × ".join(map(str, shape))) for name, (_, shape) in FIELDS.items()]


def test_the_actions_and_the_members_of_a_state_are_all_told():
    assert f"the same {len(ACTIONS)} actions" in section("Actions")
    members = re.findall(r"`(\w+)[`(]", "".join(re.findall(r"^\|.*?\|", section("Search"), re.MULTILINE)))
    assert sorted(members) == [name for name in dir(State) if not name.startswith("_")]
