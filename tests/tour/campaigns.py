"""The tour of campaigns."""

from tour.common import DROWNED_BELL, dialog


def walk(table):
    table.open()
    yield "home-empty"
    for page in ("playing", "rules", "credits"):
        table.open(f"#/help/{page}")
        yield f"help-{page}"
    table.open("#/c/nothing")
    yield "campaign-missing"
    table.begin(DROWNED_BELL)
    address = table.page.url
    table.press("Knell: all campaigns")
    yield "home"
    yield from dialog(table, "manage", "Manage")
    table.press("Backups and import")
    yield "backups"
    yield from dialog(table, "erase", "Erase")
    table.upload("backup.json", table.download("Export all")[1])
    table.says("What the file holds")
    yield "import"
    table.press("Close")
    table.page.evaluate("(key) => localStorage.setItem(key, '{')", f"knell:c:{address.rpartition('/')[2]}")
    table.page.goto(address)
    table.says("This save is damaged")
    yield "damaged"
