"""Fails unless each module in Sources/ imports exactly the project's modules that Package.swift declares for it."""

import re
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
MODULE_DECLARATION = re.compile(r'Module\(\s*"(\w+)"(?:,\s*imports:\s*\[([^\]]*)\])?')
IMPORT = re.compile(r"^\s*(?:@\w+ |package |public |internal )*import (\w+)$", re.MULTILINE)


def declared_imports() -> dict[str, set[str]]:
    manifest = (PROJECT / "Package.swift").read_text()
    return {name: set(re.findall(r'"(\w+)"', imports)) for name, imports in MODULE_DECLARATION.findall(manifest)}


def actual_imports(module: str) -> dict[str, Path]:
    """Gives each module that the sources import, with one file that does."""
    files = sorted(PROJECT.glob(f"Sources/*/{module}/**/*.swift"))
    return {name: file.relative_to(PROJECT) for file in files for name in IMPORT.findall(file.read_text())}


def problems() -> list[str]:
    declared = declared_imports()
    c_libraries = {folder.name for folder in PROJECT.glob("Sources/Basics/CLibraries/*")}
    ours = declared.keys() | c_libraries
    found = []
    for module, allowed in declared.items():
        actual = actual_imports(module)
        for name in sorted((actual.keys() & ours) - allowed):
            found.append(f"{actual[name]}: {module} imports {name}; declare that in Package.swift")
        for name in sorted(allowed - actual.keys()):
            found.append(f"Package.swift: {module} does not import {name}; remove it from its imports")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or None)
