"""Serve the app on this computer, for a venue with no internet."""

import argparse
import contextlib
import errno
import json
from pathlib import Path

from knell.groundwork.errors import Refused
from knell_site.server import SiteServer
from knell_site.toolchain import ROOT

PACKAGED_SITE = Path(__file__).parents[1] / "site"
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::", "")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="localhost", help="0.0.0.0 lets other devices connect (default: localhost)")
    parser.add_argument("--port", type=_port, default=8000, help="0 takes any free port (default: 8000)")
    parser.add_argument("--json", action="store_true", help="print the address as JSON")


def _listen(host: str, port: int) -> SiteServer:
    folder = PACKAGED_SITE if PACKAGED_SITE.is_dir() else ROOT / "dist"
    if not (folder / "index.html").is_file():
        raise Refused("The site is not built yet. Run `make build` first.")
    try:
        return SiteServer(folder, host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use, perhaps by Knell itself. Stop that program, or choose another with --port "
                "(browsers keep separate saves for each port)."
            ) from error
        raise Refused(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def run(args: argparse.Namespace) -> int:
    with _listen(args.host, args.port) as server, contextlib.suppress(KeyboardInterrupt):
        name = "localhost" if args.host in EVERY_ADDRESS else f"[{args.host}]" if ":" in args.host else args.host
        url = f"http://{name}:{server.server_port}/"
        if args.json:
            print(json.dumps({"url": url, "host": args.host, "port": server.server_port}), flush=True)
        else:
            print(f"Knell is at {url} (Ctrl+C stops it)", flush=True)
            if args.host not in THIS_COMPUTER:
                print(
                    "Other devices can open it at this computer's address. Over plain HTTP they cannot keep it "
                    "offline or hold their screens awake.",
                    flush=True,
                )
        server.serve_forever()
    return 0
