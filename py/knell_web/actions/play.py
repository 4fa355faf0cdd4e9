"""Making moves, and entering table dice."""

from knell.moves import Move, dice_wanted
from knell_web.app import App
from knell_web.nodes import Values

_ENDS_SESSION = {"session", "closed"}


def make(app: App, name: str, /, **details: object) -> None:
    """Play a move, and close the dialog that asked for it."""
    state = app.state
    outcome = app.play(Move(name, **details))
    state.dialog = None
    if state.toast and state.toast.kind == "refusal":
        state.toast = None
    if name in ("undo", "redo"):
        state.faces, state.occasion = {}, None
        state.rewinds += 1
        state.notices.discard("backup")
        done = outcome.campaign.redo if name == "undo" else outcome.campaign.undo
        app.device.page.announce(f"{name.title()}ne: {done[-1].label}.")
    elif any(entry.kind in _ENDS_SESSION for entry in outcome.entries):
        state.notices.add("backup")
    elif name in ("start", "beat"):
        state.notices -= {"recap", "backup"}


def move(app: App, name: str, details: Values, values: Values | None = None) -> None:
    make(app, name, **details, **(values or {}))


def _streams(app: App, name: str, details: Values) -> list[str]:
    return [die.stream for die in dice_wanted(app.campaign, Move(name, **details))]


def face(app: App, name: str, details: Values, face: int) -> None:
    """The last die of a roll makes the move."""
    entered, streams = app.state.faces, _streams(app, name, details)
    if not streams:
        return
    entered[next((stream for stream in streams if stream not in entered), streams[-1])] = face
    if all(stream in entered for stream in streams):
        make(app, name, **details, faces=[entered.pop(stream) for stream in streams])


def unface(app: App, name: str, details: Values) -> None:
    for stream in reversed(_streams(app, name, details)):
        if app.state.faces.pop(stream, None):
            return
