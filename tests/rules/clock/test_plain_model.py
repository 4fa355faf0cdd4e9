"""The timer, tolls and forecast beside a plain model of an evening, at times that are not whole minutes."""

from collections import Counter
from random import Random

import pytest

from knell import Move, why_not
from knell.odds.chance import EVEN
from knell.odds.fitting import advice_for
from knell.odds.outlook import outlook
from rules.playing import HOUR, MINUTE, clock_game

MOMENTS = 200


class Evening:
    """The stretches of wall time that were play, when each session ended, and what each toll cost."""

    def __init__(self, sessions, minutes, interval):
        self.sessions, self.length, self.interval = sessions, minutes * MINUTE, interval * MINUTE
        self.stretches, self.ends, self.costs = [], [], []
        self.running = False

    def played_by(self, wall):
        return sum(max(0, min(end, wall) - start) for start, end in self.stretches)

    @property
    def played(self):
        return sum(end - start for start, end in self.stretches)

    def began(self, back=0):
        return self.played_by(self.ends[-1 - back]) if len(self.ends) > back else 0

    def stop_at(self, wall):
        self.stretches = [(start, min(end, wall)) for start, end in self.stretches if start < wall]
        self.costs = self.costs[: self.played // self.interval]
        self.running = False

    @property
    def time_left(self):
        later = self.sessions - len(self.ends) - 1
        return max(0, self.length - (self.played - self.began())) + later * self.length if later >= 0 else 0

    @property
    def tolls_left(self):
        deadlines = range(self.interval, self.played + self.time_left + 1, self.interval)
        return sum(deadline > self.played for deadline in deadlines)


class Both:
    def __init__(self, seed):
        self.chance = Random(seed)
        sessions, minutes = self.chance.choice([(1, 240), (2, 300), (3, 150)])
        self.game = clock_game(sessions, minutes, omens=2, table_dice=True, moments=MOMENTS)
        self.model = Evening(sessions, minutes, self.game.clock.interval)
        self.seen = Counter()

    def start_or_pause(self):
        self.game.do("pause" if self.model.running else "start")
        self.model.running = not self.model.running

    def wait(self):
        start = self.game.now
        self.game.now += self.chance.randrange(1, self.chance.choice([MINUTE, 40 * MINUTE]))
        self.game.sleep(watched=True)
        if self.model.running:
            self.model.stretches.append((start, self.game.now))

    def look_away(self):
        game, model, start = self.game, self.model, self.game.now
        if not model.running:
            return
        game.now += model.interval + self.chance.randrange(2 * MINUTE, HOUR)
        game.sleep()
        if self.chance.random() < 0.5:
            game.do("answer_away", answer=self.chance.choice(["break", "kept_playing", "session_ended"]))
            game.do("undo")
        answer, minutes = self.chance.choice(["break", "kept_playing", "partly"]), self.chance.randint(1, 30)
        game.do("answer_away", answer=answer, minutes=minutes)
        counted = {"break": 0, "partly": minutes * MINUTE}.get(answer, game.now - start)
        model.stretches.append((start, start + counted))
        model.running = answer == "kept_playing"

    def mend(self):
        game, model = self.game, self.model
        minutes = self.chance.randint(1, 70)
        then = game.now - minutes * MINUTE
        fresh = bool(model.ends) and model.played - model.began() < MINUTE
        allowed = model.began(back=fresh) < model.played_by(then) < model.played
        if model.played_by(then) == model.played:
            game.refuses("not running", "stopped_ago", minutes=minutes)
        elif model.played_by(then + MINUTE) <= model.began(back=fresh):
            game.refuses("has run for only", "stopped_ago", minutes=minutes)
        elif allowed:
            if self.chance.random() < 0.3 and not why_not(game.campaign, Move("stopped_ago", minutes=minutes + 9)):
                game.do("stopped_ago", minutes=minutes + 9)
                game.do("undo")
            game.do("stopped_ago", minutes=minutes)
            self.seen["across a pause"] += model.played - model.played_by(then) < minutes * MINUTE
            self.seen["after the end"] += model.played_by(then) < model.began()
            tolls = len(model.costs)
            model.stop_at(then)
            self.seen["of a toll"] += len(model.costs) < tolls

    def end_session(self):
        self.game.do("end_session")
        self.model.ends.append(self.game.now)
        self.model.running = False

    def step(self):
        game, model = self.game, self.model
        acts = [self.wait, self.start_or_pause, self.mend, self.look_away, self.end_session, game.reload]
        self.chance.choices(acts, [20, 8, 6, 2, 1, 1])[0]()
        while len(model.costs) < model.played // model.interval:
            faces = (self.chance.randint(1, 6), self.chance.randint(1, 6))
            game.do("toll", faces=faces)
            model.costs.append(1 + sum(face >= 5 for face in faces))
        clock, played = game.clock, game.timer.played
        assert (played, game.timer.running, game.due) == (model.played, model.running, 0)
        assert (game.left, clock.time_left(played)) == (MOMENTS - sum(model.costs), model.time_left)
        assert outlook(clock, played).planned == model.tolls_left


def test_time_tolls_and_the_plan_agree_with_the_model():
    mends = Counter()
    for seed in range(40):
        both = Both(seed)
        for _ in range(80):
            both.step()
        mends += both.seen
    assert set(mends) == {"across a pause", "after the end", "of a toll"}


@pytest.mark.parametrize(("sessions", "minutes"), [(1, 240), (2, 150)])
def test_fit_agrees_with_the_forecast_at_any_second_and_using_it_keeps_the_plan(sessions, minutes):
    chance = Random(minutes)
    for seconds in [20, 29, 30, 31, 40, 59, *chance.sample(range(5000), 15)]:
        game = clock_game(sessions, minutes, omens=3, moments=16 if sessions == 1 else 11, table_dice=True)
        game.do("start")
        game.sleep(seconds=seconds, watched=True)
        clock, played = game.clock, game.timer.played
        left, forecast = clock.plan_left(played), outlook(clock, played)
        advice = advice_for(clock, played, left=left, stretch=60, wanted=EVEN)
        assert advice.current.within_plan == advice.current.after.opposite == forecast.within_plan
        best = advice.suggestions[0]
        game.do("fit_clock", left=left, moments_left=best.moments, softer=best.softer)
        assert (game.clock.plan_ends, outlook(game.clock, played).within_plan) == (clock.plan_ends, best.within_plan)
