import argparse
import json

import pytest

from knell.groundwork.errors import Malformed
from knell_site.commands import odds


@pytest.fixture
def knell_odds(capsys):
    def run(line):
        parser = argparse.ArgumentParser()
        odds.add_arguments(parser)
        assert odds.run(parser.parse_args(line.split())) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("line", "moments", "mean", "within"),
    [
        ("--hours 4", 12, 6.333, 0.9801),
        ("--sessions 1 --hours 240min --omens 3 --softer", 12, 7.282, 0.9449),
        ("--sessions 7 --omens 2", 11, 6.880, 0.7388),
        ("--sessions 2 --hours 5 --omens 0", 15, 15, 0),
    ],
)
def test_json(knell_odds, line, moments, mean, within):
    figures = json.loads(knell_odds(f"{line} --json"))
    assert figures["moments"] == moments
    assert round(figures["mean_advances"], 3) == mean
    assert round(figures["doom_within_plan"], 4) == within
    assert sum(figures["doom_at_advance"].values()) == pytest.approx(1)


def test_resolving_omens_delays_the_doom(knell_odds):
    speeds = ["never", "slowly", "steadily", "quickly"]
    means = [json.loads(knell_odds(f"--hours 4 --resolve {speed} --json"))["mean_advances"] for speed in speeds]
    assert means == sorted(set(means))


def test_the_chart_marks_the_end_of_the_plan(knell_odds):
    lines = knell_odds("--hours 4").splitlines()
    assert "Doom within the plan: 98%" in lines
    assert lines[lines.index("-- past the plan --") - 1].split()[:5] == ["8", "4", "h", "10%", "98%"]


@pytest.mark.parametrize("line", ["--sessions 100 --omens 1", "--sessions 3 --hours 24 --omens 20", "--hours 1min"])
def test_any_chart_is_small_and_plain(knell_odds, line):
    text = knell_odds(line)
    assert text.isascii()
    assert "#" * 30 in text
    assert len(text.splitlines()) < 45
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--sessions 3", "--hours 4"),
        ("--sessions 0", "1 to 100"),
        ("--sessions 101", "1 to 100"),
        ("--sessions two", "whole number"),
        ("--hours 4 --omens 21", "0 to 20"),
        ("--hours 25", "24 h"),
        ("--sessions 5 --hours soon", "not a length"),
    ],
)
def test_faults_are_named(knell_odds, line, reason):
    with pytest.raises(Malformed, match=reason):
        knell_odds(line)
