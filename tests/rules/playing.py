"""A table to play at: a campaign, a wall clock that the test moves, and a short way to make moves."""

import pytest

from knell import ClockSetup, EngineSetup, Move, OmenSetup, Options, Plan, Preset, Refused, apply, begin, tick, why_not
from knell.formats.saves import Save, pages_of, read_record, write_record

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
EVENING = 1_800_000_000_000

# Rows of the default table that share no word.
ROWS = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]
FUSION_FACES = {"none": (2, 3), "soft": (3, 4), "hard": (5, 5), "total": (6, 6)}


def stored(campaign):
    """The record and the pages, as storage holds them."""
    return write_record(Save(campaign, "window", 1)), {page.name: page.text for page in pages_of(campaign)}


def fetching(pages):
    return lambda names: [(pages.get(name) or "").encode() for name in names]


def reloaded(campaign):
    record, pages = stored(campaign)
    return read_record(record, fetching(pages)).campaign


class Game:
    def __init__(self, preset, seed="seed"):
        self.now = EVENING
        self.campaign = begin(preset, seed, self.now)
        self.bells = 0
        self._rows = iter(ROWS * 10)

    def do(self, move, /, **details):
        """Makes the move and returns the entries that it wrote."""
        return self._take(apply(self.campaign, Move(move, **details), self.now))

    def _take(self, outcome):
        self.campaign = outcome.campaign
        self.bells += outcome.tolled
        return outcome.entries

    def refuses(self, reason, move, /, **details):
        with pytest.raises(Refused, match=reason) as refusal:
            self.do(move, **details)
        assert why_not(self.campaign, Move(move, **details)) == str(refusal.value)

    def sleep(self, minutes=0, seconds=0, watched=False):
        """One tick, after a gap."""
        self.now += minutes * MINUTE + seconds * SECOND
        return self._take(tick(self.campaign, self.now, watched=watched))

    def play(self, minutes):
        """Time passes in view."""
        for _ in range(minutes):
            self.sleep(1)

    def reload(self):
        self.campaign = reloaded(self.campaign)

    def entries(self, kind):
        return [entry for entry in self.story.journal if entry.kind == kind]

    story = property(lambda self: self.campaign.story)
    timer = property(lambda self: self.campaign.timer)
    clock = property(lambda self: self.story.clock)
    threats = property(lambda self: self.story.threats)
    question = property(lambda self: self.threats.question)
    points = property(lambda self: self.threats.points)
    left = property(lambda self: self.clock.moments_left)
    played = property(lambda self: self.timer.played / MINUTE)
    due = property(lambda self: self.clock.advances_due(self.timer.played))
    countdown = property(lambda self: (self.clock.next_deadline(self.timer.played) - self.timer.played) / MINUTE)
    live = property(lambda self: "".join(engine.name for engine in self.threats.live))
    primary = property(lambda self: self.threats[self.threats.primary].name)
    queued = property(lambda self: "".join(self.threats[check.engine].name for check in self.threats.queue))

    def __getitem__(self, name):
        return next(engine for engine in (*self.threats.live, *self.threats.spent) if engine.name == name)

    def omen(self, place):
        return self.clock.omens[place].id

    def rate(self, **ratings):
        for name, rating in ratings.items():
            self.do("correct_rating", engine=self[name].id, doom_rating=rating)

    def earn(self, points):
        for _ in range(points):
            self.do("earn", how="clue")

    def succeed(self, name=None, row=None):
        """With table dice, passes a check on demand or the one in hand, for a new clue unless a row is given."""
        if name:
            self.do("check_now", engine=self[name].id)
        pace = self.threats[self.question.engine].pace
        self.do("roll_check", faces=(pace.sides,) * pace.dice)
        self.do("roll_clue", faces=row or next(self._rows))

    def fail(self, name):
        """With table dice, fails a check on demand."""
        if self[name].doom_rating < 3:
            self.rate(**{name: 3})
        self.do("check_now", engine=self[name].id)
        self.do("roll_check", faces=(1, 1))

    def erupt(self, name):
        self.fail(name)
        if self[name].fate == "live":
            self.do("let_erupt")


def clock_game(sessions=1, minutes=240, omens=0, table_dice=False, seed="seed", **setup):
    """With no Omens, every advance takes exactly one moment."""
    clock = ClockSetup(plan=Plan(sessions, minutes), omens=(OmenSetup(),) * omens, **setup)
    return Game(Preset(clock=clock, options=Options(table_dice=table_dice)), seed)


def running(*args, **setup):
    game = clock_game(*args, **setup)
    game.do("start")
    return game


def engine_game(*engines, clock=None, table_dice=True, seed="seed"):
    """Each engine is a set-up, or just a name."""
    setups = tuple(EngineSetup(each) if isinstance(each, str) else each for each in engines)
    return Game(Preset(clock=clock, engines=setups, options=Options(table_dice, pressure=True, twists=True)), seed)
