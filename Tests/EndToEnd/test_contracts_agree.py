"""Our validator, and `jsonschema` on our schema, must judge payloads as the real `JSONDecoder` does."""

import copy
import json
import random

import pytest
from jsonschema import Draft202012Validator

from support.command import PROJECT
from support.stand_ins import run

MAIN = """import Foundation
for payload in try Data(contentsOf: URL(filePath: CommandLine.arguments[1])).split(separator: 0) {
  print((try? screen(payload)).map { String(componentCount($0)) } ?? "refused")
}
"""
HERO = {"id": "123E4567-E89B-12D3-A456-426614174000", "head/line": "Hi", "tone": "LOUD", "image": "https://a.example/b"}
STATS = {
    "count": 3,
    "small": 255,
    "ratio": 1,
    "rough": 0.5,
    "level": 2,
    "totals": {"a": [1, None]},
    "tags": ["x"],
    "isOn": True,
}
TILES = [{"type": "note", "tile_data": {"body_text": "Hi"}}, {"type": "score", "tile_data": {"points": 3, "extra": 0}}]
LISTS = ["strict", "wrapped", "caught", "results", "annotated", "defaulted"]
CONTRACTS = {
    "keyed": {
        "models": ["Hero", "Stats", "Group"],
        "payload": {
            "title": "Home",
            "version": 2,
            "cached": "ignored",
            "sections": [
                {"kind": "hero", "data": HERO},
                {"kind": "group", "data": {"children": [{"kind": "stats", "data": STATS}]}},
            ],
            "footer": {"kind": "hero-wide", "data": HERO},
        },
    },
    "flat": {
        "models": ["Headline", "PriceTag"],
        "payload": {
            "page_blocks": [
                {"block_type": "headline", "tracking_id": "a", "main_text": "Hi", "iconURL": "b"},
                {"block_type": "price_tag", "centAmount": 100, "note": "c", "margin": 1.5, "stars": 5},
            ]
        },
    },
    "lossy": {
        "models": ["Note", "Score"],
        "payload": {
            "status": 100,
            "result": {
                "body": {"title": "Hi", "looped": {"name": "a", "tiles": TILES}} | dict.fromkeys(LISTS, TILES),
            },
        },
    },
}
VALUES = [
    None,
    True,
    0,
    1,
    -1,
    1.0,
    1.5,
    10,
    128,
    256,
    1e30,
    1e300,
    "",
    "1",
    "calm",
    "loud",
    "stats",
    "headline",
    [],
    [1],
    {},
]
# What is done to the text of a valid payload. `jsonschema` never sees text, so only our validator is asked.
RESPELLINGS = [
    lambda text: text.replace("}", ",}").replace("]", ",]"),
    lambda text: "// Note\n" + text,
    lambda text: "\ufeff" + text.replace(", ", ",\r\n"),
    lambda text: text.replace(", ", ",\u00a0"),
    lambda text: text.replace('"Hi"', '"H\ti"'),
    lambda text: text.replace(": 3,", ": 03,").replace(": 100,", ": +100,"),
    lambda text: text.replace(": 3,", ": 3e1,").replace(": 100,", ": 1.00e2,"),
    lambda text: text.replace('"note": "c"', '"note": "c", "note": 1').replace(
        '"version": 2', '"version": 2, "version": ""'
    ),
    lambda text: text[:-1],
    lambda text: text.replace(", ", ",\f"),
    lambda text: text.replace("_text", "_TEXT").replace("block_type", "blockType").replace("tile_data", "tileData"),
    lambda text: text.replace("{", '{"\\ud800": 1, ', 1),
    lambda text: text.replace("{", '{"unread": {"\\ud800": 1}, ', 1),
]
# The decoder minds each of these only in a value that it reads, if at all.
ODD_TEXTS = [r'"\ud800"', r'"\udc00"', r'"\ud83d\ude00"', r'"\q"', r'"\uzzzz"', r'"\u12"', '"a\tb"', '"a\nb"']
ODD_NUMBERS = ["1e999", "-1e999", "1e-999", "0e-999", "1e-60", "03", "1.", "-", "1e", "1.2.3", "+1", ".5"]


def with_odd_values(text):
    """The text with each odd value under an extra key, and in the places of a text, an integer and fractions."""
    spots = [': "Hi"', ": 3", ": 100", ": 0.5", ": 1.5", '"ratio": 1']
    for value in ODD_TEXTS + ODD_NUMBERS:
        yield text.replace("{", f'{{"unread": {value}, ', 1)
        yield from (text.replace(spot, f"{spot.split(':')[0]}: {value}") for spot in spots if spot in text)


def places(value):
    """Each container, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def mutated(payload, chance):
    result = json.loads(json.dumps(payload))
    for _ in range(chance.choice([1, 1, 2])):
        container, key = chance.choice(places(result) or [({"": 0}, "")])
        roll = chance.random()
        if roll < 0.25:
            del container[key]
        elif roll < 0.35 and isinstance(container, dict):
            container["extra"] = copy.deepcopy(chance.choice(VALUES))
        else:
            container[key] = copy.deepcopy(chance.choice(VALUES))
    return result


def our_outcome(response):
    """As `MAIN` prints it: a refusal, or how many components the app is left with."""
    answer = json.loads(response.body)
    assert (response.status, answer["verdict"]) in [(200, "valid"), (422, "invalid")]
    kept = [component for component in answer["components"] if not component["isDropped"]]
    return str(len(kept)) if answer["valid"] else "refused"


@pytest.mark.parametrize("name", CONTRACTS)
def test_all_three_agree(name, repo, serve, tmp_path):
    models, valid = CONTRACTS[name].values()
    views = "import SwiftUI\n" + "".join(f"struct {model}View: View {{ let model: {model} }}\n" for model in models)
    source = (PROJECT / f"Tests/Fixtures/ServerDriven/{name}.swift.txt").read_text()
    repo.write({"Models.swift": source, "Views.swift": views})
    chance = random.Random(11)
    payloads = [valid] + [mutated(valid, chance) for _ in range(400)]
    texts = [json.dumps(payload) for payload in payloads] + [respell(json.dumps(valid)) for respell in RESPELLINGS]
    texts += with_odd_values(json.dumps(valid))

    (tmp_path / "main.swift").write_text(MAIN)
    (tmp_path / "payloads").write_bytes("\0".join(texts).encode())
    run("swiftc", "-suppress-warnings", repo.root / "Models.swift", tmp_path / "main.swift", "-o", tmp_path / "decode")
    outcomes = run(tmp_path / "decode", tmp_path / "payloads").splitlines()
    decoded = [outcome != "refused" for outcome in outcomes]
    assert decoded[0] and 60 < sum(decoded) < len(texts) - 60

    server = serve(repo)
    [contract] = server.json("api/v1/contracts")["contracts"]
    assert not contract["isPartial"]
    path = f"api/v1/contracts/{contract['id']}/validate"
    ours = [our_outcome(server.request("POST", path, body=text.encode())) for text in texts]
    assert [(text, our, truth) for text, our, truth in zip(texts, ours, outcomes, strict=True) if our != truth] == []

    schema = server.json(contract["schemaUrl"])
    Draft202012Validator.check_schema(schema)
    theirs = map(Draft202012Validator(schema).is_valid, payloads)
    assert [text for text, verdict, truth in zip(texts, theirs, decoded, strict=False) if verdict != truth] == []
