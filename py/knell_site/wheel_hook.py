"""Hatch's build hook: builds the site and puts it in the wheel, where `knell serve` finds it."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # serves the checkout's own dist/
            return
        self._site = tempfile.TemporaryDirectory()  # lasts as long as the hook does
        site = Path(self._site.name) / "site"
        command = [sys.executable, "-m", "knell_site.build", "--out", str(site)]
        if status := subprocess.call(command, cwd=Path(self.root) / "py"):
            sys.exit(status)  # the build has said why
        build_data["force_include"][str(site)] = "knell_site/site"
