"""String tables: a fault is reported where it is, and no sound table raises one."""

import json
import plistlib

import pytest

from support.command import catalog
from support.interface_builder import APP, WIREFRAMES
from support.waiting import eventually

STRINGS = "App/en.lproj/Localizable.strings"
CATALOG = "App/Localizable.xcstrings"
CARD = 'struct Card: View { var body: some View { Text("quay") } }\n#Preview("Plain") { Card() }\n'
SKETCH = "/sketches/card/plain/"
NO_SEMICOLON = '/* Places */\n"pier" = "Pier";\n"dock" = "Dock"\n\n"quay" = "Quayside";\n'
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 12\n"


def problems(found):
    return [(each["rule"], each["file"], each["line"]) for each in found["diagnostics"]]


def unit(text):
    return {"stringUnit": {"state": "translated", "value": text}}


@pytest.mark.parametrize(
    ("path", "content", "line", "cause"),
    [
        (STRINGS, NO_SEMICOLON, 3, "semicolon"),
        (STRINGS, NO_SEMICOLON.encode("utf-16"), 3, "semicolon"),
        (STRINGS, NO_SEMICOLON.replace("\n", "\r"), 3, "semicolon"),
        (STRINGS, '"a" = "b";\n"c" = "d"', 2, "semicolon"),
        (STRINGS, '"a" = "b";\n"c" "d";', 2, "`=`"),
        (STRINGS, '"a" = "b";\n"c" = "d;\n', 2, "never closed"),
        (STRINGS, '"a" = "b";\n/* note\n"c" = "d";', 2, "never closed"),
        (STRINGS, '"a" = “b”;', 1, "curly"),
        (STRINGS, '"a" = "b";\n<<<<<<< ours\n', 2, "conflict"),
        ("App/en.lproj/InfoPlist.strings", NO_SEMICOLON, 3, "semicolon"),
        ("App/de.lproj/Settings.strings", NO_SEMICOLON, 3, "semicolon"),
        (CATALOG, '{\n"strings": {\n<<<<<<< ours\n}}', 3, "conflict"),
        (CATALOG, '{\n"strings": {\n"a": {}\n"b": {}}}', 3, "comma"),
        (CATALOG, "", 1, "empty"),
        ("App/Settings.xcstrings", '{\n"strings": {', 2, "never closed"),
    ],
)
def test_a_fault_is_reported_on_its_line(repo, path, content, line, cause):
    found = catalog(repo.write({path: content}))
    assert problems(found) == [("malformed-resource", path, line)]
    assert cause in found["diagnostics"][0]["message"]


def test_sound_tables_of_every_form_raise_nothing(repo):
    plain = '// A "note"\n/* and; another */ "a" /**/ = "say \\"b\\";\nor // c \\\\";\n'
    tables: list[str | bytes] = [
        "",
        plain,
        plain.replace("\n", "\r\n"),
        *(plain.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le")),
        ("\ufeff" + plain).encode("utf-16-be"),
        "NSCamera_Usage.text-1 = $NAME; 'single' = 'quotes'; \"alone\";\u2028// no line end",
        '{ "a" = "b"; }',
        plistlib.dumps({"a": "b"}),
        plistlib.dumps({"a": "b"}, fmt=plistlib.FMT_BINARY),
        POINTER,
    ]
    for number, table in enumerate(tables):
        repo.write({f"{number}/en.lproj/{name}.strings": table for name in ("Localizable", "Main")})
    catalogs = [POINTER, json.dumps({"strings": {"é\n": {}}, "n": -1.5}), '{"strings": {"a": {}, "a": {}}}']
    for number, text in enumerate(catalogs):
        repo.write({f"{number}/Localizable.xcstrings": text, f"{number}/mul.lproj/Main.xcstrings": text})
    assert problems(catalog(repo)) == []


@pytest.mark.parametrize("path", [STRINGS, CATALOG])
def test_a_table_over_the_size_limit_is_reported(repo, path):
    repo.write({path: " " * (16 * 2**20 + 1)})
    assert problems(catalog(repo)) == [("limit-exceeded", path, None)]


def test_a_sketch_names_the_table_that_it_could_not_read_until_that_is_mended(repo, serve):
    server = serve(repo.write({"App/Card.swift": CARD, STRINGS: NO_SEMICOLON}))
    assert STRINGS in server.get(SKETCH).text
    repo.save(STRINGS, NO_SEMICOLON.replace('"Dock"', '"Dock";'))
    eventually(lambda: "Quayside" in server.get(SKETCH).text)
    assert STRINGS not in server.get(SKETCH).text
    assert problems(server.catalog()) == []


def test_a_text_that_varies_by_device_is_the_iphones(repo, serve):
    devices = {"variations": {"device": {"mac": unit("Cliquez"), "other": unit("Touchez")}}}
    table = {"sourceLanguage": "en", "strings": {"greeting.text": {"localizations": {"fr": devices}}}}
    repo.write(APP | {"App/mul.lproj/Main.xcstrings": json.dumps(table)})
    assert "Touchez" in serve(repo).get(f"/{WIREFRAMES}light.fr.svg").text
