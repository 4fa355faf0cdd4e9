import json

import pytest

from knell_site.cli import main
from rules.tables.orchard import written

PLAIN = written("{roll} {noun} {verb}")


@pytest.fixture
def knell_table(tmp_path, capsys):
    def run(data, *options):
        path = tmp_path / "orchard.txt"
        if data is not None:
            path.write_bytes(data)
        return main(["table", str(path), *options]), *capsys.readouterr()

    return run


def test_json_gives_each_results_text(knell_table):
    status, out, err = knell_table(PLAIN.encode(), "--json")
    rows = json.loads(out)["rows"]
    assert (status, err, len(rows), rows["11"], rows["66"]) == (0, "", 36, "Apple Drops", "Sap Runs")


def test_text_marks_joined_lines(knell_table):
    status, out, _ = knell_table(PLAIN.replace("Bee ", "Bee\n").encode())
    assert status == 0
    assert out.startswith("orchard\n")
    assert "11  Apple Drops\n12  Bee Drones  (joined lines)\n" in out


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_a_faulty_table_fails_and_names_its_faults(knell_table, options):
    status, _, err = knell_table(PLAIN.replace("13 ", "14 ").encode(), *options)
    assert status == 1
    assert "no entry for 13" in err
    assert "14 is doubled" in err


@pytest.mark.parametrize(
    ("data", "message"), [(None, "Cannot read"), (b"Caf\xe9", "UTF-8"), (b" " * 2_000_000, "over 1 MB")], ids=range(3)
)
def test_an_unreadable_file_gets_a_plain_message(knell_table, data, message):
    status, out, err = knell_table(data)
    assert (status, out) == (1, "")
    assert message in err
