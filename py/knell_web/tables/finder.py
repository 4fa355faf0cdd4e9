"""A list of tables that stays usable with hundreds: a search, and groups that open one at a time."""

from collections.abc import Callable

from knell_web.shell.state import State
from knell_web.tables.library import Item, matching
from knell_web.ui.actions import act
from knell_web.ui.counts import counted
from knell_web.ui.drafts import Draft
from knell_web.ui.fields import Fields
from knell_web.ui.kit import eyebrow, hint, user_text
from knell_web.ui.nodes import Node, h

_FEW = 12
_MANY = 30
_MOST_FOUND = 40


def _open_group(_: object, draft: Draft, group: str) -> None:
    draft.keep({"group": group})


def finder(
    state: State,
    name: str,
    items: list[Item],
    line: Callable[[Item], Node],
    *,
    shown: str = "",
    tools: Callable[[list[Item]], object] | None = None,
) -> list[object]:
    """`shown` is the key of a table whose group starts open. `tools` gives what stands atop a group or a search."""
    fields = Fields(state.draft(f"{name}-search", shared=True), name)
    query = fields.reader.typed("query")
    box = fields.text("query", "Search the tables", unseen=True, placeholder="Search names and entries")
    search = (len(items) > _FEW or bool(query)) and fields.form(None, box, live=True, plain=True, role="search")
    if query:
        found = matching(items, query)
        more = f"{counted(len(found), 'table')} found. These are the first {_MOST_FOUND}."
        told = more if len(found) > _MOST_FOUND else "" if found else "No table matches."
        lines = h("ul.table-list", [h("li", line(item), key=item.key) for item in found[:_MOST_FOUND]])
        return [search, h("p.hint", told, role="status"), bool(found) and [tools and tools(found), lines]]
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(item.group, []).append(item)
    start = next((item.group for item in items if item.key == shown), "")
    opened = state.draft(f"{name}-open", {"group": start}, lasting=False, shared=True)
    folds = len(items) > _MANY and len(groups) > 1
    parts: list[object] = []
    for group, members in groups.items():
        is_open = not folds or opened.values["group"] == group
        toggle = act(_open_group, opened, "" if is_open else group)
        title = h(
            "button.fold", user_text(group), h("small", len(members)), type="button", do=toggle, aria_expanded=is_open
        )
        lines = is_open and h("ul.table-list", [h("li", line(item), key=item.key) for item in members])
        top = title if folds else len(groups) > 1 and eyebrow(user_text(group))
        parts.append(h("div.table-group", top, is_open and folds and tools and tools(members), lines, key=group))
    return [search, parts or hint("There are no tables here.")]


def named(item: Item) -> list[object]:
    """A table's name, and after it its dice."""
    return [user_text(item.name), h("small", str(item.table.dice) if item.table.is_finished else "unfinished")]
