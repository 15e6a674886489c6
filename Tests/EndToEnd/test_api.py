"""The JSON API, its description, and the forms of the site that tools read."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from support import lookup
from support.command import BINARY, PROJECT, diff
from support.stories import FOLDER, view

TOKEN = "0123456789abcdef-token"


@pytest.fixture
def server(repo, serve, png):
    repo.write(
        {
            "Kit/Buttons/Pay.swift": view("Pay", "Idle", "Busy", comment="storyshelf:tags action"),
            "Kit/Bare.swift": view("Bare"),
            "Kit2/Thẻ.swift": view("Thẻ", "Trống", comment="storyshelf:status beta\nstoryshelf:group A & B/—"),
            "Kit2/Old.swift": "class Old: UIView {",
            f"{FOLDER}/Idle.1.png": png(),
            f"{FOLDER}/Lost.1.png": png(),
        }
    )
    return serve(repo)


def test_following_next_gives_each_list_of_the_catalog(server):
    catalog = server.catalog()
    stories = [story | {"component": each["id"]} for each in catalog["components"] for story in each["stories"]]
    for name, expected in (catalog | {"stories": stories}).items():
        if name not in ("components", "stories", "diagnostics"):
            continue
        found, url = [], f"api/v1/{name}?limit=1"
        while url:
            page = server.json(url)
            assert page["total"] == len(expected) > 1
            found, url = found + page[name], page["next"]
        assert found == expected
        assert server.json(f"api/v1/{name}?offset=1000")[name] == []


def test_filters_narrow_a_list_and_stay_in_next(server):
    expected = {
        "components?kind=uikit": ["Old"],
        "components?tag=action": ["Pay"],
        "components?status=beta": ["Thẻ"],
        "components?group=A %26 B": ["Thẻ"],
        "components?file=./Kit/": ["Bare", "Pay"],
        "components?file=Kit&hasStories=false": ["Bare"],
        "components?hasSnapshots=true&kind=swiftui&_=1": ["Pay"],
        "stories?component=pay&hasSnapshots=false": ["Busy"],
        "stories?kind=orphan": ["Lost"],
        "diagnostics?severity=error": ["syntax-error"],
        "diagnostics?rule=orphan-snapshot&file=Tests": ["orphan-snapshot"],
    }
    for query, names in expected.items():
        items = server.json(f"api/v1/{query}")[query.partition("?")[0]]
        assert sorted(each.get("name") or each["rule"] for each in items) == names, query
    assert server.json("api/v1/components?file=Kit&limit=1")["next"] == "api/v1/components?file=Kit&limit=1&offset=1"


def test_a_wrong_parameter_is_named_with_the_way_out(server):
    expected = {
        "components?knd=uikit": "Did you mean kind?",
        "components?kind=flutter": "one of swiftui, uikit",
        "components?kind=uikit&kind=swiftui": "given twice",
        "search?query=pay": "q is missing",
        "stories?limit=0": "from 1 to 1000",
        "diagnostics?offset=99999999999999999999": "offset must be a whole number",
    }
    for query, advice in expected.items():
        answer = server.get(f"api/v1/{query}")
        assert (answer.status, answer.headers["Content-Type"]) == (400, "application/problem+json")
        assert advice in answer.json()["detail"]


def test_a_part_keeps_its_etag_until_it_changes(server, repo, eventually):
    assert server.json("api/v1/components/thẻ") == lookup.component(server.catalog(), "Thẻ")
    paths = ["api/v1/components/thẻ", "api/v1/stories?component=thẻ", "api/v1/stories/pay--busy"]
    tags = {path: {"If-None-Match": server.get(path).headers["ETag"]} for path in paths}
    repo.save("Kit/Buttons/Pay.swift", view("Pay", "Idle"))
    eventually(lambda: [server.get(path, tags[path]).status for path in paths], [304, 304, 404])


def test_the_storybook_index_has_every_story_under_its_own_id(server):
    index = server.json("index.json")
    assert index["v"] == 5 and list(index["entries"]) == [story["id"] for story in lookup.stories(server.catalog())]
    assert index["entries"]["thẻ--trống"] | {"title": ""} == {
        "type": "story",
        "subtype": "story",
        "id": "thẻ--trống",
        "title": "",
        "name": "Trống",
        "importPath": "./Kit2/Thẻ.swift",
        "tags": ["dev"],
    }
    assert index["entries"]["thẻ--trống"]["title"] == "A & B/Unnamed/Thẻ"


def test_llms_txt_leads_to_a_markdown_page_for_each_component_and_guide(site):
    example = site(PROJECT / "Examples")
    catalog = json.loads(example.read("api/v1/catalog"))
    links = dict(re.findall(r"^- \[(.+?)\]\((.+?)\)", example.read("llms.txt").decode(), re.MULTILINE))
    assert len(links) == len(catalog["components"]) + len(catalog["guides"])
    assert all(example.read(url).decode().startswith(f"# {name}\n") for name, url in links.items())
    for component in catalog["components"]:
        text = example.read(component["url"] + "index.md").decode()
        assert all(story["code"] in text for story in component["stories"])
        assert all(f"(../../{each['url']})" in text for each in lookup.snapshots({"components": [component]}))


def test_an_authors_text_cannot_reshape_the_markdown(repo, serve):
    source = view("Card", comment="# Big\n```\nnever closed") + '#Preview("[a](b) <i>") { Card("```") }'
    text = serve(repo.write({"Card.swift": source})).get("components/card/index.md").text
    assert "\n## Big\n" in text and "\n    never closed\n" in text
    assert "\n### \\[a\\](b) \\<i\\>\n" in text and '\n````swift\nCard("```")\n````\n' in text


def test_links_and_images_in_markdown_lead_to_the_sites_own(repo, serve, png):
    card = view("Card", comment="Beside ``Chip``, [it](Chip.swift): ![a chip](chip.png)")
    text = (
        serve(repo.write({"Card.swift": card, "Chip.swift": view("Chip"), "chip.png": png()}))
        .get("components/card/index.md")
        .text
    )
    chip = "(../../components/chip/index.md)"
    assert f"Beside [`Chip`]{chip}, [it]{chip}: ![a chip](../../files/chip.png?v=" in text


def closed(schema):
    """The schema with every field that it does not name forbidden."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "object" in schema.get("type", ()) and "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


def test_the_description_names_every_field_of_answers_and_events(server, repo, catalog, png):
    document = server.json("api/v1/openapi.json")
    stream = server.events()
    hello = stream.next().data
    repo.save("Kit/Bare.swift", view("Bare", "New"))
    values = [("Catalog", catalog(PROJECT / "Examples")), ("Catalog", server.catalog())]
    values += [("HelloEvent", hello), ("ChangeEvent", stream.next().data)]
    values += [("SearchResult", server.json("api/v1/search?q=pay")["results"][0])]
    repo.commit()
    repo.write({"Kit/Bare.swift": view("Bare", "Newer"), f"{FOLDER}/Idle.1.png": png(9, 9)})
    values += [("Changes", diff(repo)), ("Recording", server.json("api/v1/recording"))]
    values += [("History", server.json(f"api/v1/history?path={FOLDER}/Idle.1.png"))]
    for name, value in values:
        jsonschema.validate(value, closed({"$ref": f"#/components/schemas/{name}"} | document))
    for name, query in (
        ("Rule", "diagnostics?rule"),
        ("ComponentKind", "components?kind"),
        ("StoryKind", "stories?kind"),
    ):
        assert ", ".join(document["components"]["schemas"][name]["enum"]) + "." in server.get(f"api/v1/{query}=?").text


def test_schemathesis_finds_the_server_true_to_its_description(serve, tmp_path):
    server = serve(PROJECT / "Examples", "--base-path", "/ui", STORYSHELF_TOKEN=TOKEN)
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "--config-file=schemathesis.toml",
        "run",
        server.url + "api/v1/openapi.json",
    ]
    # An event stream never ends. The test above checks its events.
    flags = ["--checks=all", "--seed=1", "--max-examples=15", "--exclude-path=/events", "--no-color"]
    # A payload is any JSON to the description, and 422 is the verdict on most of that.
    (tmp_path / "schemathesis.toml").write_text(
        '[checks.positive_data_acceptance]\nexpected-statuses = ["2xx", "3xx", "404", "422"]\n'
    )
    result = subprocess.run(
        [*command, *flags, f"--header=Authorization: Bearer {TOKEN}"],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_manuals_examples_print_what_it_says(serve):
    server = serve(PROJECT / "Examples", STORYSHELF_TOKEN=TOKEN)
    blocks = re.findall(r"```console\n(.*?)```", (PROJECT / "docs/api.md").read_text(), re.DOTALL)
    examples = [each for block in blocks for each in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)]
    assert len(examples) >= 5
    prelude = re.search(r"^api\(\) .*", (PROJECT / "docs/api.md").read_text(), re.MULTILINE)[0]
    environment = {"SITE": server.url.rstrip("/"), "TOKEN": TOKEN, "PATH": f"{BINARY.parent}:{os.environ['PATH']}"}
    for command, expected in examples:
        printed = subprocess.check_output(["bash", "-c", f"{prelude}\n{command}"], env=environment, text=True)
        assert printed == expected, command
