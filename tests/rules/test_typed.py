"""Lengths, numbers and times of day, as people type them."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knell import Malformed
from knell.groundwork.typed_numbers import length_in_words, minutes_until, read_length, read_number

LENGTHS = {
    240: ["4", " 4 ", "4h", "4 Hours", "4 hrs.", "4.", "4.0", "4.00", "04:00", "４", "٤"],
    210: [
        "3.5", "3,5", "3.50", "3:30", "3h30", "3 h 30", "3H30M", "210 min", "210m", "210'", "3½", "3 1/2 hours",
        "3 hours and 30 minutes", "3 hrs, 30 mins", "3:30:00", "3:30h", "3\u00a0h\u202f30", "3：30",
    ],
    30: [".5", "0,5", "½", "1/2 hour", "0:30", "30 minutes"],
    135: ["2.25", "2¼"],
    200: ["3.33", "3.333"],
    1200: ["1,200 min", "1.200 min", "20"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "minutes"), [(text, minutes) for minutes, all_ in LENGTHS.items() for text in all_])
def test_lengths(text, minutes):
    assert read_length(text) == minutes


def test_a_bare_number_can_count_minutes():
    assert [read_length(text, bare="minutes") for text in ("45", "1h", "1:15")] == [45, 60, 75]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type a length"), ("soon", "not a length"), ("3-4", "not a length"), ("-2", "negative"),
        ("0", "at least one minute"), ("3:75", "more than 59"), ("3:5", "two digits"), ("3.30", "Type 3:30"),
        ("3.20", "Type 3:20"), ("210", "type “210 min”"), ("25h", "longest allowed"), ("9" * 5000, "too long"),
    ],
    ids=lambda value: value[:20],
)  # fmt: skip
def test_a_length_that_cannot_be_read_says_why(text, reason):
    with pytest.raises(Malformed, match=reason):
        read_length(text)


def test_every_length_reads_back_from_its_words():
    assert all(read_length(length_in_words(minutes)) == minutes for minutes in range(1, 1441))


@pytest.mark.parametrize(("text", "number"), [("7", 7), (" +3 ", 3), ("−2", -2), ("- 2", -2), ("8.0", 8), ("０", 0)])
def test_numbers(text, number):
    assert read_number(text, "the rating", -5, 10) == number


@pytest.mark.parametrize("text", ["11", "-6", "2.5", "two", "1,000"])
def test_a_wrong_number_names_its_bounds(text):
    with pytest.raises(Malformed, match="The rating must be a whole number from -5 to 10"):
        read_number(text, "the rating", -5, 10)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("23:00", 70), ("23h", 70), ("2300", 70), ("23.00", 70), ("11pm", 70), ("11 P.M.", 70), ("11", 70),
        ("11 o’clock", 70), ("23h30", 100), ("1130", 100), ("Midnight", 130), ("24:00", 130), ("12", 130),
        ("12am", 130), ("00:30", 160), ("1", 190),
    ],
)  # fmt: skip
def test_times_of_day_at_ten_to_ten_at_night(text, minutes):
    assert minutes_until(text, 21 * 60 + 50) == minutes


@pytest.mark.parametrize(
    ("text", "reason"), [("21:00", "already come"), ("21:50", "already come"), ("25:00", "not a"), ("13pm", "not a")]
)
def test_a_wrong_time_says_why(text, reason):
    with pytest.raises(Malformed, match=reason):
        minutes_until(text, 21 * 60 + 50)


@given(st.text("0123456789.,: hmap/½-'²٣", max_size=8) | st.text(max_size=8))
def test_any_text_is_read_within_bounds_or_refused(text):
    with contextlib.suppress(Malformed):
        assert 1 <= read_length(text) <= 1440
    with contextlib.suppress(Malformed):
        assert 1 <= minutes_until(text, 600) <= 1440
    with contextlib.suppress(Malformed):
        assert 1 <= read_number(text, "it", 1, 99) <= 99
