"""Compiling Swift for iOS on Linux, against the modules in Tests/StandIns."""

import json
import os
import re
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.command import PROJECT

SOURCES = PROJECT / "Tests/StandIns"
# Each group needs only those before it.
GROUPS = [
    ["PreviewMacros", "UIKit", "Combine", "NativeBook"],
    ["SwiftUI", "SnapshotTesting", "iOSSnapshotTestCase"],
    ["WidgetKit"],
]
# These need the Objective-C runtime.
OBJECTIVE_C = re.compile(r"@(objc|IBOutlet|IBAction|IBInspectable) ")
RESOURCES = "import Foundation\nextension Bundle { static var module: Bundle { .main } }\n"


def run(*command: str | Path, **environment: str) -> str:
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[-8000:]
    return result.stdout


class Toolchain:
    """Builds modules into one folder, in Swift 6 and with warnings as errors."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.host = json.loads(run("swift", "-print-target-info"))["paths"]["runtimeResourcePath"] + "/host"
        self.libraries: list[str] = []
        with ThreadPoolExecutor() as pool:
            for group in GROUPS:
                list(pool.map(lambda name: self._library(name, (SOURCES / name).glob("*.swift")), group))
                self.libraries += [name for name in group if name != "PreviewMacros"]

    def module(self, name: str, sources: Path) -> None:
        """Builds a target's folder, without what Linux cannot compile."""
        copy = self.folder / name
        copy.mkdir()
        (copy / "Resources.swift").write_text(RESOURCES)
        for file in sources.rglob("*.swift"):
            (copy / file.name).write_text(OBJECTIVE_C.sub("", file.read_text()))
        self._library(name, copy.glob("*.swift"))
        self.libraries.append(name)

    def program(self, name: str, files: Iterable[Path], main: str) -> Path:
        (self.folder / "main.swift").write_text(main)
        self._compile(name, [*files, self.folder / "main.swift"], "-o", self.folder / f"{name}.run")
        return self.folder / f"{name}.run"

    def tests(self, name: str, files: list[Path]) -> Path:
        """A program that runs each test in the files."""
        cases = []
        for text in map(Path.read_text, files):
            [suite] = re.findall(r"final class (\S+):", text)
            tests = ",\n".join(
                f'("{test}", onMain({suite}.self) {{ try $0.{test}() }})'
                for test in re.findall(r"func (test[^(]+)", text)
            )
            cases.append(f"testCase([{tests}])")
        on_main = """func onMain<T>(_: T.Type, test: @escaping @MainActor (T) throws -> Void)
            -> (T) -> () throws -> Void {
            { given in
                nonisolated(unsafe) let suite = given
                return { try MainActor.assumeIsolated { try test(suite) } }
            }
        }"""
        return self.program(name, files, f"import XCTest\n{on_main}\nXCTMain([{', '.join(cases)}])")

    def _library(self, name: str, files: Iterable[Path], *flags: str | Path) -> None:
        host = ["-I", self.host, "-L", self.host, "-Xlinker", f"-rpath={self.host}"] if name == "PreviewMacros" else []
        output: list[str | Path] = [
            "-emit-module-path",
            self.folder / f"{name}.swiftmodule",
            "-o",
            self.folder / f"lib{name}.so",
        ]
        self._compile(name, files, "-emit-library", "-emit-module", *output, *host, *flags)

    def _compile(self, name: str, files: Iterable[Path], *flags: str | Path) -> None:
        strict = ["-swift-version", "6", "-warnings-as-errors", "-DDEBUG", "-whole-module-optimization"]
        # The example previews a deprecated view.
        strict += ["-Wwarning", "DeprecatedDeclaration"]
        search: list[str | Path] = ["-I", self.folder, "-L", self.folder, "-Xlinker", f"-rpath={self.folder}"]
        linked: list[str | Path] = [f"-l{library}" for library in self.libraries]
        if self.libraries:
            linked += ["-load-plugin-library", self.folder / "libPreviewMacros.so"]
        run("swiftc", "-module-name", name, *strict, *search, *linked, *flags, *sorted(files))
