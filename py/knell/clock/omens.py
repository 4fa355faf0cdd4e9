"""Adding, changing and resolving Omens."""

from dataclasses import replace
from typing import Any

from knell.game.turn import Turn, move
from knell.groundwork.errors import Refused
from knell.groundwork.limits import OMENS, Count, Name, Prose
from knell.state.clock import Omen
from knell.state.clock_setup import OmenSetup


def place_omen(turn: Turn, setup: OmenSetup, *, arisen: bool = False) -> Omen:
    omens = turn.live_clock.omens
    if len(omens) >= OMENS:
        raise Refused(f"A clock holds {OMENS} Omens at most. Remove one first.")
    taken = {omen.name for omen in omens}
    unnamed = next(name for n in range(len(omens) + 1, 2 * OMENS + 2) if (name := f"Omen {n}") not in taken)
    omen = Omen(turn.new_id(), setup.name.strip() or unnamed, setup.description, setup.secret, arisen=arisen)
    turn.set_clock(omens=(*omens, omen))
    return omen


def omen_arises(turn: Turn, name: str) -> None:
    """The story brings an Omen. A full clock must not block the move that brought it."""
    if len(turn.clock.omens) < OMENS:
        turn.log("omen", how="added", text=place_omen(turn, OmenSetup(name), arisen=True).name)
    else:
        turn.log("omen", how="crowded", text=name.strip() or "A new Omen")


def _find(turn: Turn, wanted: int) -> Omen:
    for omen in turn.live_clock.omens:
        if omen.id == wanted:
            return omen
    raise Refused("That Omen is not on the clock.")


def _change(turn: Turn, omen: Omen, how: str, **changes: Any) -> None:
    changed = replace(omen, **changes)
    if changed == omen:
        raise Refused(f"That Omen is already {how}.")
    turn.set_clock(omens=tuple(changed if each is omen else each for each in turn.clock.omens))
    turn.log("omen", how=how, text=changed.name)


@move("Add an Omen")
def add_omen(turn: Turn, name: Name = "", description: Prose = "", secret: bool = False) -> None:
    turn.log("omen", how="added", text=place_omen(turn, OmenSetup(name, description, secret)).name)


@move("Edit an Omen")
def edit_omen(turn: Turn, omen: Count, name: Name, description: Prose = "", secret: bool = False) -> None:
    old = _find(turn, omen)
    secrecy = {} if secret == old.hidden else {"secret": secret, "revealed": False}
    name = name.strip() or old.name
    if secrecy or (name, description) != (old.name, old.description):
        _change(turn, old, "edited", name=name, description=description, **secrecy)


@move("Resolve an Omen")
def resolve_omen(turn: Turn, omen: Count) -> None:
    _change(turn, _find(turn, omen), "resolved", resolved=True, face=0)


@move("Reopen an Omen")
def reopen_omen(turn: Turn, omen: Count) -> None:
    _change(turn, _find(turn, omen), "reopened", resolved=False)


@move("Reveal an Omen")
def reveal_omen(turn: Turn, omen: Count) -> None:
    found = _find(turn, omen)
    _change(turn, found, "revealed", revealed=found.secret)


@move("Remove an Omen")
def remove_omen(turn: Turn, omen: Count) -> None:
    found = _find(turn, omen)
    turn.set_clock(omens=tuple(each for each in turn.clock.omens if each is not found))
    turn.log("omen", how="removed", text=found.name)
