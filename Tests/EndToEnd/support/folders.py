"""Comparing what a folder holds before and after a command."""

from pathlib import Path


def contents(folder: Path) -> dict[str, bytes | bool]:
    """Every path below a folder, with a file's bytes, or False for what is no file."""
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}
