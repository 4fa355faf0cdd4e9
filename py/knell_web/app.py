"""The loop: an event changes the state, the state is drawn and saved, and the page is patched."""

import json
import traceback
from collections.abc import Callable
from importlib import import_module

from knell.game.campaign import Campaign
from knell.groundwork.codec import to_text
from knell.groundwork.errors import Malformed, Refused
from knell.moves import Move, Outcome, apply, tick
from knell.state.plan import SECOND
from knell_web import navigation, occasions
from knell_web.device import Device, NotStored
from knell_web.nodes import Action
from knell_web.routes import route_of
from knell_web.seat import Seat
from knell_web.state import Dialog, Draft, Flash, State, Trouble
from knell_web.storage.campaigns import Campaigns
from knell_web.storage.settings import read_settings
from knell_web.storage.watching import watched_span
from knell_web.views.page import page
from knell_web.views.ticking import figures, shape, until_next_second

_LISTS = ("home", "backups", "preview")
_TOAST = 7 * SECOND


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.state = State(read_settings(device.store), device.now())
        self.campaigns = Campaigns(device.store)
        self.seat: Seat | None = None
        self._shape: object = None
        self._reloads = 0
        self._events: list[tuple[Callable[[], object], bool]] = []

    def change(self, event: Callable[[], object], *, quiet: bool = False) -> None:
        """Run an event, then draw and save. A `quiet` one redraws only if more than the ticking figures changed."""
        self._events.append((event, quiet))
        if len(self._events) > 1:
            return  # A patch can blur a field, whose event waits its turn.
        try:
            for waiting, its_quiet in self._events:
                self._run(waiting, quiet=its_quiet)
        finally:
            self._events.clear()

    def _run(self, event: Callable[[], object], *, quiet: bool) -> None:
        self.state.now = self.device.now()
        try:
            if self.seat:
                self.seat.stir(self.state.now)
            self._attempt(event)
            self._present(quiet=quiet)
        except Exception:
            self._crashed(traceback.format_exc())

    def _crashed(self, report: str) -> None:
        state = self.state
        print(report)
        if self.seat:
            self.seat.take_back()
        state.trouble, state.campaign = Trouble("crash", report), self.seat.campaign if self.seat else None
        state.dialog = state.occasion = state.toast = None
        self._draw()

    def _attempt(self, event: Callable[[], object]) -> None:
        try:
            event()
        except (Refused, Malformed, NotStored) as reason:
            if self.state.dialog:
                self.state.dialog.error = str(reason)
            else:
                self.toast(str(reason), "refusal")

    def _present(self, *, quiet: bool) -> None:
        if self.seat and self.seat.role == "gone":
            self.leave_campaign()
            self.arrive(self.state.route.fragment)
        state, seat = self.state, self.seat
        if seat and seat.role == "asking":
            return  # The lock's answer is moments away, and draws.
        self._gather()
        if not quiet or shape(state) != self._shape:
            self._draw()
        elif state.campaign and (live := figures(state)):
            self.device.page.draw_live(to_text(live))
        # Saving comes second, so that a state which cannot be drawn never reaches storage. Both precede the next frame.
        if seat and not state.trouble:
            standing = (seat.role, seat.failure)
            seat.flush()
            if (seat.role, seat.failure) != standing:
                self._gather()
                self._draw()

    def _draw(self) -> None:
        state = self.state
        drawn = to_text(page(state))
        self._shape, state.focus = shape(state), ""
        self.device.page.draw(drawn)
        self.device.keep_awake(bool(state.campaign and state.campaign.timer.running) or state.route.for_players)

    def _gather(self) -> None:
        """Bring the seat's news into the state."""
        state, seat = self.state, self.seat
        state.unsaved = seat.failure if seat else ""
        if self.campaigns.unsaved and not state.unsaved:
            state.unsaved = "A campaign could not be stored on this device."
        if seat is None:
            state.campaign = None
            return
        if seat.reloads != self._reloads:
            self._reloads, state.rewinds = seat.reloads, state.rewinds + 1
            if state.campaign:
                occasions.mark_news(self, state.campaign, seat.campaign)
        if not state.trouble:
            self.keep_time()
        state.following = not seat.playing
        state.campaign = seat.campaign if seat.playing else occasions.as_of(seat.campaign, state.now)

    def dispatch(self, text: str) -> None:
        """The one callback for everything that a node names."""
        if self.seat and self.seat.role == "asking":
            return  # The second half of a double tap, on a screen that has been left.
        action: Action = json.loads(text)
        module, name = action.pop("do").split(".")
        self.change(lambda: getattr(import_module(f"knell_web.actions.{module}"), name)(self, **action))

    def tick(self) -> None:
        try:
            self.change(self._tick, quiet=True)
        finally:
            self.device.tick_in(until_next_second(self.state))

    def _tick(self) -> None:
        state = self.state
        for name in ("toast", "occasion"):
            if (flash := getattr(state, name)) and not 0 < flash.until - state.now <= 2 * _TOAST:
                setattr(state, name, None)
        if self.seat and not self.seat.playing:
            self.seat.follow(state.now)

    def keep_time(self) -> None:
        """Move the timer on for as long as this window, or another, has had the campaign in view."""
        seat, now = self.seat, self.state.now
        if seat is None or not seat.playing or seat.campaign.timer.seen == now:
            return
        span = watched_span(self.device.store, seat.id, now) if seat.campaign.timer.running else None
        if span and span[1] > (seen := seat.campaign.timer.seen):
            self._take(seat, tick(seat.campaign, max(seen, span[0])))
            self._take(seat, tick(seat.campaign, span[1], watched=True))
        if self.device.page.visible:
            self._take(seat, tick(seat.campaign, now))

    def _take(self, seat: Seat, outcome: Outcome) -> None:
        before, seat.campaign = seat.campaign, outcome.campaign
        occasions.mark(self, before, outcome)

    def storage_changed(self, key: str) -> None:
        """Another window has written this key of a campaign."""
        state, (_, campaign, *part) = self.state, key.split(":")

        def take_note() -> None:
            if self.seat and self.seat.id == campaign:
                self.seat.catch_up()
            elif part in ([], ["deleted"]) and state.route.campaign == campaign:
                self.arrive(state.route.fragment)
            elif part in ([], ["deleted"]) and state.route.screen in _LISTS:
                self.relist()

        self.change(take_note, quiet=True)

    def play(self, move: Move) -> Outcome:
        seat = self.seat
        if seat:
            seat.refresh()
        if seat is None or not seat.playing:
            raise Refused("This campaign is being played in another window. Take over to play here.")
        self.keep_time()
        outcome = apply(seat.campaign, move, self.state.now)
        self._take(seat, outcome)
        return outcome

    def relist(self) -> None:
        self.state.listing = self.campaigns.listing()

    def while_unplayed(self, campaign: str, work: Callable[[], None]) -> None:
        """Change a stored campaign from outside it, once it is certain that no window is playing it."""

        def answered(granted: bool) -> None:
            if not granted:
                raise Refused("That campaign is open in another window. Close it there first.")
            try:
                work()
            finally:
                self.device.locks.release(campaign)
            self.state.dialog = None
            self.arrive(self.state.route.fragment)

        self.device.locks.acquire(
            campaign, lambda granted: self.change(lambda: answered(granted)), lambda: None, steal=False
        )

    @property
    def campaign(self) -> Campaign:
        if self.seat is None:
            raise Refused("No campaign is open.")
        return self.seat.campaign

    def toast(self, text: str, kind: str = "news", offer: tuple[str, Action] | None = None) -> None:
        self.state.toast = Flash(kind, text, self.state.now + _TOAST * (2 if offer else 1), offer=offer)
        self.device.page.announce(text)

    def show(self, dialog: str, draft: Draft | None = None, /, **details: object) -> None:
        self.state.dialog = Dialog(dialog, details, draft)
        self.device.page.mark_dialog()

    def go(self, fragment: str, *, replace: bool = False) -> None:
        self.device.page.show_address(fragment, replace=replace or fragment == self.state.route.fragment)
        self.arrive(fragment)

    def arrive(self, fragment: str) -> None:
        self._shape = None
        navigation.arrive(self, route_of(fragment))

    def leave_campaign(self) -> None:
        if self.seat:
            self.seat.leave()
        self.seat, self._reloads = None, 0
