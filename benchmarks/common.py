"""Printing, and the programs that ours is measured against."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

PEERS: Final = Path(__file__).with_name("peers")
_PYTHON_PEERS: Final = Path("build/peers")


def report(measure: str, value: str, target: str = "", is_met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[is_met]
    print(f"  {measure:<58}{value:<28}{target:<20}{verdict}".rstrip(), flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def install_python_peers() -> None:
    if not _PYTHON_PEERS.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(_PYTHON_PEERS)]
        subprocess.run([*pip, "--requirement", str(PEERS / "requirements.txt")], check=True)
    sys.path.append(str(_PYTHON_PEERS))


def install_node_peers() -> None:
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=PEERS, check=True)
