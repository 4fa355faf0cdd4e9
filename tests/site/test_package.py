"""The wheel, and its `knell serve`."""

import json
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from knell_site.cli import main
from knell_site.commands import serve
from knell_site.toolchain import ROOT


def get(port, path):
    connection = HTTPConnection("localhost", port)
    connection.request("GET", f"/{path}")
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type"), response.read()


def test_an_installed_wheel_serves_the_site_with_no_node_and_no_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    target = tmp_path / "installed"
    install = ["install", "--quiet", "--no-index", "--no-compile", "--target", target, *tmp_path.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)

    command = [sys.executable, "-S", target / "bin/knell", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, env={"PYTHONPATH": str(target)}, stdout=subprocess.PIPE) as server:
        try:
            port = json.loads(server.stdout.readline())["port"]
            paths = re.findall(r'^ "(.+)": \{$', get(port, "sw.js")[2].decode(), re.MULTILINE)
            answers = {(path.rpartition(".")[2], *get(port, path)[:2]) for path in paths}
            assert {status for _, status, _ in answers} == {200}
            assert {("wasm", 200, "application/wasm"), ("mjs", 200, "text/javascript; charset=utf-8")} <= answers
            assert b"<title>Knell</title>" in get(port, "")[2]
            assert get(port, "assets/")[0] == get(port, "../cli.py")[0] == 404
        finally:
            server.terminate()


def test_a_busy_port_is_explained_in_one_line(capsys, monkeypatch, tmp_path):
    (tmp_path / "index.html").touch()
    monkeypatch.setattr(serve, "PACKAGED_SITE", tmp_path)
    with socket.create_server(("localhost", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"knell: Port {port} is in use")


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_what_is_not_a_port_is_refused(capsys, port):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert "is not a port" in capsys.readouterr().err
