"""Journal sentences, the chronicle, and figures as they are shown."""

from typing import get_args

import pytest

from knell import About, ClockSetup, EngineSetup, Move, OmenSetup, Options, Pace, Preset, apply, begin
from knell.formats.links import write_fragment
from knell.state.journal import Entry, Kind
from knell_web.story.chronicle import chronicle
from knell_web.story.words import sentence
from knell_web.ui.counts import countdown
from knell_web.ui.plain_text import file_name
from tablet import Tablet


@pytest.mark.parametrize("kind", get_args(Kind))
def test_an_entry_from_a_file_has_words_however_bare_it_is(kind):
    assert sentence(Entry(1, kind, 0, text="Ash")).strip()


def test_the_chronicle_tells_the_story_and_keeps_markup_as_text():
    preset = Preset(About("# Ash & *Bone*"), engines=(EngineSetup("[[Wolves]]"),), options=Options(table_dice=True))
    noon = 1_800_014_400_000
    campaign = begin(preset, "seed", noon)
    engine = campaign.story.threats.primary
    for move in (
        Move("beat"),
        Move("roll_check", faces=(3, 4)),
        Move("roll_clue", faces=(1, 2)),
        Move("note", text="1. We ran.\n<script>%%hidden%% #tag"),
        Move("beat", kind="time"),
        Move("roll_check", faces=(1, 1)),
        Move("let_erupt"),
        Move("write_event", engine=engine, who="The miller"),
    ):
        campaign = apply(campaign, move, noon).campaign
    blocks = chronicle(campaign.story).split("\n\n")
    assert blocks[0] == r"# \# Ash \& \*Bone\*"
    assert blocks[1].startswith("## Session 1, ")
    assert blocks[2:] == [
        "*Arc 1 begins, with 2 Countermeasure Points.*",
        r"*A threat stirs: \[\[Wolves\]\], at Doom Rating 2.*",
        "*A scene ends.*",
        r"> **Shadow Watches** (\[\[Wolves\]\]).",
        r"1\. We ran.",
        r"\<script\>\%\%hidden\%\% \#tag",
        "*Time passes.*",
        r"*Check failed for \[\[Wolves\]\]: 2 against 4.*",
        r"### \[\[Wolves\]\] erupts after 1 clue",
        "**Who:** The miller",
        "The clues that led here:",
        "- **Shadow Watches**\n",
    ]


@pytest.mark.parametrize(("left", "shown"), [(0, "00:00"), (1, "00:01"), (1_798_000, "29:58"), (7_200_000, "2:00:00")])
def test_the_countdown_reads_zero_only_when_time_is_up(left, shown):
    assert countdown(left) == shown


@pytest.mark.parametrize(("title", "name"), [("A/B: “C”?", "a-b-c-x.md"), ("🕯️", "knell-x.md"), ("Мор", "мор-x.md")])
def test_a_file_name_is_safe_on_any_system(title, name):
    assert file_name(title, "x.md") == name


def test_a_check_says_what_else_is_waiting_and_what_a_spend_would_come_to():
    engines = (EngineSetup("Wolves", pace=Pace(start=6)), EngineSetup("Fever", every=1))
    tablet = Tablet(write_fragment(Preset(clock=ClockSetup(omens=(OmenSetup("Rain", "It falls."),)), engines=engines)))
    tablet.submit(rolled_by="table")
    tablet.press("Scene ends")
    assert "Secondary, check waiting" in tablet.text
    assert "check Fever instead, risk 28% → 0%; its own check still follows" in tablet.text
    tablet.press("Shift")
    assert "no use now: this check cannot fail" in tablet.text
    tablet.press("Undo", "Ease")
    assert "Deflecting a failure would take 2 points." in tablet.text
    told = chronicle(tablet.app.campaign.story)
    assert "Its Omens:\n\n- **Rain** — It falls." in told
    assert "Ease" not in told
