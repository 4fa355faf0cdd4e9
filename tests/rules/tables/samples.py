"""A small file of each form that the reader takes."""

import json

_ROWS = [
    {"roll": {"min": 1, "max": 60}, "text": "**Calm** water", "text2": "Nothing stirs"},
    {"roll": None, "text": "Never here"},
    {
        "roll": {"min": 61, "max": 100},
        "text": "[Catch](datasworn:oracle_rollable:coast/sea/catch) in the net",
        "oracle_rolls": [{"oracle": "oracle_rollable:coast/sea/catch"}],
    },
]
_CATCH = {
    "name": "Catch",
    "dice": "1d2",
    "rows": [{"min": 1, "max": 1, "text": "Eel"}, {"min": 2, "max": 2, "text": "Cod"}],
}

SAMPLES = {
    "datasworn": json.dumps(
        {
            "_id": "coast",
            "datasworn_version": "0.1.0",
            "title": "The Coast",
            "authors": [{"name": "A"}, {"name": "B"}],
            "oracles": {
                "sea": {"name": "Sea", "contents": {"water": {"name": "Water", "rows": _ROWS}, "catch": _CATCH}}
            },
            "npcs": {"hag": {"name": "Hag", "drives": ["Eat", "Sleep"]}},
        },
        indent=1,
    ),
    "datasworn yaml": """\
_id: coast
datasworn_version: "0.0.10"
oracles:
  sea:
    name: Sea
    contents:
      near:
        name: Near
        rows:
          - &Sea.0 { min: 1, max: 50, text: No }
          - min: 51
            max: 100
            text: &text:yes Yes
      far:
        name: Far
        rows:
          - <<: *Sea.0
            max: 90
          - { min: 91, max: 100, text: *text:yes }
""",
    "foundry yaml": """\
name: Flotsam
results:
  - range:
      - 1
      - 3
    name: ''
    description: >-
      <p>[[/r 1d4]] empty
      barrels</p>
    _key: '!tables.results!a.b'
  - range: [4, 4]
    name: Oar
formula: 1d4
""",
    "foundry pack": "\n".join(
        json.dumps({"_id": key, "name": name, "formula": "1d2", "results": results})
        for key, name, results in [
            ("a1", "Haul", [{"range": [1, 2], "text": "Fish", "documentCollection": "RollTable", "documentId": "b2"}]),
            ("b2", "Fish", [{"range": [1, 1], "text": "Eel"}, {"range": [2, 2], "text": "Cod"}]),
        ]
    ),
    "named lists": json.dumps({"sea": {"Birds": ["Gull", "Tern", "Auk"], "Winds": {"1-3": "West", "4": "East"}}}),
    "iron vault": "---\ntype: oracle_rollable\nname: Tides\n---\n| dice: 1d4;1d6 | Result |\n|-|-|\n"
    "| 1-2;1-6 | Ebb<br>tide |\n| 3-4;1-3 | Flood |\n| 3-4;4-6 | Slack |\n",
    "obsidian": "# Quay\n\n**Faces**\n\n| dice: 1d4 | Who |\n|-|-|\n"
    "| 1-2 | [[Ann Lee|A pilot]] with `dice: 1d6|avg` oars |\n"
    "| 3-4 | Someone with `dice: [[Quay#^loads]]` |\n^faces\n\n## Loads\n- rope\n- tar\n\n^loads\n",
    "headings": "# Crew\n"
    + "".join(f"## {n}. Hand {n}\nKnows:\n- {n} knots\n### Gear\nA knife.\n" for n in range(1, 7)),
    "page": "<!doctype html><title>Site</title><nav><ul><li>Home<li>About</ul></nav><h2>Sky</h2><table><tr><th>d6<th>d6"
    "<th>Sky"
    + "".join(f"<tr><td rowspan=2>{n}<td>1-3<td>Clear &amp; {n}<tr><td>4-6<td><b>Grey</b> {n}" for n in range(1, 7))
    + "</table><h2>d4 Winds</h2><ol><li>North<li>East<li>South<li>West</ol><script>let a = '<table>'</script>",
    "roll20": "Paste this:\n```\n!import-table --Sea-Finds --show\n!import-table-item --Sea-Finds --<%%91%%><%%91%%>1d6"
    "<%%93%%><%%93%%> coins --3 --\n!import-table-item --Sea-Finds --A [[1t[Fish]]] --1 --https://example.org/a.png\n"
    "!import-table --Fish --hide\n!import-table-item --Fish --cod --1 --\n!import-table-item --Fish --eel --1 --\n```",
    "perchance": "title\n  Boats\nplugin = {import:something}\n\n"
    "output\n\t[boat.titleCase] at dawn // why not\n\tNothing ^0.5\n"
    "\nboat\n\tpunt^2\n\tbig\n\t\tbarge\n\t\tferry\n",
    "two lists": "Weather (d6)\n1-3 Fair\n4-6 Foul\n\nMood\n2-6 Sour\n7 Flat\n8-12 Sweet\n",
    "stacked cells": "Birds,\nd4,Bird\n1-2,Gull\n3-4,Tern\n,\nFish,\nd6,Fish\n1-5,Cod\n6,Eel\n",
    "square": "Finds\n   1    2    3\n1  Net  Old oar  Rope\n2  Tar  Hook  Cork\n",
}
