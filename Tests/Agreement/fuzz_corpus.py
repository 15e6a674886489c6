"""Writes what the fuzzer of the interpreter starts from: small programs, and a dictionary of the library's names."""

import argparse
import re
from pathlib import Path

from samples import ENTRY, PROGRAMS, hostile_expressions

ROOT = Path(__file__).resolve().parents[2]
LIBRARIES = ["Language/SwiftLibrary", "Language/FoundationLibrary", "Drawing/StyleLibrary"]
# A declaration of a library table stands in a string, where a label is followed by a colon or a second name.
METHOD = re.compile(r"\bfunc (\w+)(?:<[^(]*>)?\((\w*)")
PROPERTY = re.compile(r"\b(?:var|case) (\w+)")
TYPE = re.compile(r"\"(?:struct|enum|class|final class|protocol) (\w+)")
EXTREMES = [".max", ".min", ".nan", ".infinity", "-1", "0", "1e308", "9223372036854775807", '""', "[]", "nil"]
KEYWORDS = """
    actor any as? as! async await case catch class convenience defer deinit didSet do enum extension fallthrough for
    func get guard if indirect init inout is lazy let mutating override protocol repeat required rethrows return
    self Self set some static struct subscript super switch throw throws try? typealias unowned var weak where while
    willSet associatedtype @propertyWrapper @resultBuilder @dynamicMemberLookup @Observable @escaping @autoclosure
    """


def programs() -> list[str]:
    """Each written program with one of its entries, and each hostile expression as a program."""
    found = []
    for file in sorted(PROGRAMS.glob("*/*.swift.txt")):
        declarations = re.split(r"(?<=\n)(?=[@\w])", file.read_text(encoding="utf-8"))
        shared = "".join(text for text in declarations if not ENTRY.match(text))
        found += [shared + text for text in declarations if ENTRY.match(text)]
    for file in sorted(PROGRAMS.glob("*/Hostile.txt")):
        found += [f"func run() async throws -> Any {{ {line} }}" for line in hostile_expressions(file)]
    return found


def words() -> set[str]:
    found = {*EXTREMES, *KEYWORDS.split()}
    for library in LIBRARIES:
        for file in (ROOT / "Sources" / library).rglob("*.swift"):
            text = file.read_text(encoding="utf-8")
            for name, label in METHOD.findall(text):
                found.add(f".{name}(" if label in ("", "_") else f".{name}({label}: ")
            found.update(f".{name}" for name in PROPERTY.findall(text))
            found.update(TYPE.findall(text))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder for the programs")
    parser.add_argument("dictionary", type=Path, help="the file for the names, in libFuzzer's format")
    arguments = parser.parse_args()
    for number, text in enumerate(programs()):
        (arguments.corpus / f"sample-{number}").write_text(text, encoding="utf-8")
    quoted = ['"' + word.replace('"', '\\"') + '"\n' for word in sorted(words())]
    arguments.dictionary.write_text("".join(quoted), encoding="utf-8")


if __name__ == "__main__":
    main()
