"""Everything that the views draw from."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from knell.formats.saves import Summary
from knell.game.campaign import Campaign
from knell.tables.table import ClueTable
from knell_web.device import Readiness
from knell_web.nodes import Action, Values
from knell_web.routes import HOME, route_of
from knell_web.storage.settings import Settings

if TYPE_CHECKING:
    from knell.tables.reading import Reading
    from knell_web.storage.campaigns import Listing


class Draft:
    """A form as typed so far. Rows have keys of their own, so that removing one leaves the others' fields alone."""

    def __init__(self, values: Values | None = None) -> None:
        self.values: Values = values or {}
        self.omens: list[int] = []
        self.engines: list[int] = []
        self.tables: dict[str, ClueTable] = {}
        self.reading: Reading | None = None
        self.last_key = 0
        # Fields are uncontrolled, so they show a value set by the app only when this changes.
        self.refills = 0

    def new_key(self) -> int:
        self.last_key += 1
        return self.last_key

    def refill(self, values: Mapping[str, object]) -> None:
        self.values.update(values)
        self.refills += 1


class Dialog:
    def __init__(self, name: str, details: dict[str, Any], draft: Draft | None = None) -> None:
        self.name = name
        self.details = details
        self.draft = draft or Draft()
        self.error = ""


class Flash(NamedTuple):
    """Something shown until a wall time: a toast, or an occasion such as a toll."""

    kind: str
    text: str
    until: int
    detail: str = ""
    offer: tuple[str, Action] | None = None


class Trouble(NamedTuple):
    """Why a screen cannot be shown: missing, deleted, damaged, newer, link or crash."""

    kind: str
    reason: str = ""
    # For a damaged save: what can be recovered, and whether all of its pages are there.
    previous: Summary | None = None
    whole: bool = True


class Arrival(NamedTuple):
    """A campaign in a backup. Against this device's it is new, the same, differs, or can only go beside it."""

    campaign: Campaign
    standing: str
    played_here: int = 0


class State:
    def __init__(self, settings: Settings, now: int) -> None:
        self.now = now
        self.settings = settings
        self.route = route_of(HOME)
        self.trouble: Trouble | None = None
        self.dialog: Dialog | None = None
        self.toast: Flash | None = None
        self.occasion: Flash | None = None
        self.focus = ""

        # What the current screen has loaded, and its form.
        self.subject: Any = None
        self.draft = Draft()
        # Long forms by address, so that a visit to another screen loses no typing.
        self.unfinished: dict[str, Draft] = {}
        self.listing: list[Listing] = []

        self.campaign: Campaign | None = None
        self.following = False
        self.unsaved = ""
        self.notices: set[str] = set()
        # Table dice entered so far, by each die's stream.
        self.faces: dict[str, int] = {}
        self.note = ""
        self.notes_written = 0
        # Counts the undos and reloads after which fields must show the story again.
        self.rewinds = 0

        self.sound: Readiness = "needs_tap"
        self.wake_lock: Readiness = "needs_tap"
        self.offline_ready = False
        self.update_ready = False
        self.persistent = False
        self.can_share = False
        self.can_fill_screen = False
        self.in_ios_tab = False
        self.twelve_hour = False

    @property
    def game(self) -> Campaign:
        """The open campaign, for the screens that have one."""
        assert self.campaign is not None
        return self.campaign

    def hold(self, draft: Draft) -> None:
        """Show a long form, and keep it until it is finished."""
        self.draft = self.unfinished[self.route.fragment] = draft

    def finish(self) -> None:
        self.unfinished.pop(self.route.fragment, None)

    @property
    def form(self) -> Draft:
        """The draft that typing goes to."""
        return self.dialog.draft if self.dialog else self.draft
