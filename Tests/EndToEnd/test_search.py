"""One table of queries, held against the server and against the static site's scorer in Chromium."""

import json
import random
from urllib.parse import quote

import pytest

from support.command import PROJECT

FIRST_HITS = {
    "identifiers": {
        "prim but": "PrimaryButton",
        "PB": "PrimaryButton",
        "PrimBut": "PrimaryButton",
        "pbr": "PrimaryButtonRow",
        "url 2": "URLField2",
    },
    "misspellings": {"primry": "PrimaryButton", "pirmary": "PrimaryButton", "chekout": "CheckoutAddressRow"},
    "exact names": {"card": "Card", "Cards": "Cards", "primary button row": "PrimaryButtonRow", "Loading": "Loading"},
    "case and accents": {"CAFE": "CaféMenu", "cafe\u0301": "CaféMenu", "strasse": "Straße", "кнопка": "КнопкаВхода"},
    "Chinese": {"登录": "用户登录按钮", "钮": "用户登录按钮", "打开页面": None, "点击": "用户登录按钮"},
    "Japanese": {"ボタン": "ログインボタン", "ろぐいん": "ログインボタン", "ﾎﾞﾀﾝ": "ログインボタン"},
    "Vietnamese": {"dang nhap": "NútĐăngNhập", "đăng nhập": "NútĐăngNhập", "Bán": "Bán", "Bàn": "Bàn"},
    "comments": {"main action": "PrimaryButton"},
    "guides": {"colour": "Colour", "contrast": "Colour"},
    "paths": {"payments/rows.swift": "CheckoutAddressRow"},
    "code": {"shadowRadius": "Raised 🎉", "🎉": "Raised 🎉"},
    "nothing": {"zzzz": None, "": None, "<>": None, "constructor": None},
}


def view(name, comment="", story="Plain", code=""):
    declaration = f'struct {name}: View {{ var body: some View {{ Text("") }} }}'
    return f'import SwiftUI\n/// {comment}\n{declaration}\n#Preview("{story}") {{ {name}(){code} }}\n'


PLAIN = ["PrimaryButtonRow", "URLField2", "Cards", "CaféMenu", "Straße", "КнопкаВхода", "ログインボタン", "NútĐăngNhập"]
FILES = {
    **{f"UI/{name}.swift": view(name) for name in [*PLAIN, "Bán", "Bàn"]},
    "UI/PrimaryButton.swift": view("PrimaryButton", "The main action of a screen.", "Loading"),
    "UI/Card.swift": view("Card", story="Raised 🎉", code=".shadowRadius(4)"),
    "UI/Login.swift": view("用户登录按钮", "点击后打开SwiftUI页面。"),
    "Payments/Rows.swift": view("CheckoutAddressRow"),
    "Colour.md": "# Colour\n\nKeep enough contrast in a card.\n",
    "storyshelf.json": '{"guides": ["Colour.md"]}',
}


def ask_server(server, queries):
    return [server.json(f"api/v1/search?limit=10&q={quote(query, safe='')}")["results"] for query in queries]


def ask_browser(page, host, queries):
    module = next(host.folder.glob("assets/*/js/static-search.js")).relative_to(host.folder)
    page.goto(host.url + "coverage/")
    script = """async ([root, module, queries]) => {
        const { search } = await import(root + module);
        return JSON.stringify(await Promise.all(queries.map((query) => search(new URL(root), query, 10))));
    }"""
    return json.loads(page.evaluate(script, [host.url, str(module), queries]))


@pytest.mark.parametrize("kind", ["live", "static"])
def test_each_query_finds_its_first_hit(kind, repo, serve, publish, page):
    expected = {query: name for table in FIRST_HITS.values() for query, name in table.items()}
    queries = list(expected)
    repo.write(FILES)
    answers = ask_server(serve(repo), queries) if kind == "live" else ask_browser(page, publish(repo), queries)
    assert {query: hits[0]["name"] if hits else None for query, hits in zip(queries, answers, strict=True)} == expected


def queries_about(catalog, count):
    """Seeded pieces of the catalog's own text: cut, misspelt, recased and put together."""
    chance, components = random.Random(11), catalog["components"]
    stories = [story for component in components for story in component["stories"]]
    texts = [item[key] for item in components + stories for key in ("name", "file", "summary", "code") if item.get(key)]

    def query():
        text = chance.choice(chance.choice(texts).split() or ["a"])[:40]
        at = chance.randrange(len(text))
        initials = "".join(filter(str.isupper, text))
        slips = [text[:at] + text[at + 1 :], text[:at] + "e" + text[at:], text[:at] + text[at : at + 2][::-1]]
        pair = f"{text[:4]} {chance.choice(texts)[:3]}"
        return chance.choice([text, text.upper(), text[: at + 1], text[at:], initials, pair, *slips])

    return [query() for _ in range(count)]


@pytest.mark.parametrize("source", ["example", "scripts"])
def test_the_browser_gives_the_same_results_as_the_server(source, repo, serve, publish, page):
    folder = PROJECT / "Examples" if source == "example" else repo.write(FILES)
    server = serve(folder)
    queries = [*queries_about(server.catalog(), 300), "é" * 300, "a " * 300, "ΟΔΟΣ", "İı", "①ﬁ", "𠮷野家"]
    expected = ask_server(server, queries)
    assert sum(map(bool, expected)) > 150
    found = ask_browser(page, publish(folder), queries)
    assert dict(zip(queries, found, strict=True)) == dict(zip(queries, expected, strict=True))


def test_a_query_loads_only_the_shards_that_it_needs(repo, publish, page):
    chance = random.Random(5)
    words = " ".join("".join(chance.choices("abcdefghijklmnopqrstuvwxy", k=12)) for _ in range(8000))
    host = publish(repo.write({"Zebra.swift": view("Zebra", words)}))
    assert ask_browser(page, host, ["zebra"])[0][0]["name"] == "Zebra"
    assert len(list(host.folder.glob("search-index/*/terms-*"))) > 10
    # One for the word, and one for the exact name.
    assert len([path for path in host.requests if "/terms-" in path]) == 2
