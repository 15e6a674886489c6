"""Our validator, and `jsonschema` on our schema, must judge payloads as the real `JSONDecoder` does."""

import copy
import json
import random

import pytest
from jsonschema import Draft202012Validator

from support.command import PROJECT
from support.stand_ins import run

MAIN = """import Foundation
let decoder = JSONDecoder()
configure(decoder)
for payload in try Data(contentsOf: URL(filePath: CommandLine.arguments[1])).split(separator: 0) {
  print((try? decoder.decode(Screen.self, from: payload)) != nil)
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
]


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


@pytest.mark.parametrize("name", CONTRACTS)
def test_all_three_agree(name, repo, serve, tmp_path):
    models, valid = CONTRACTS[name].values()
    views = "import SwiftUI\n" + "".join(f"struct {model}View: View {{ let model: {model} }}\n" for model in models)
    source = (PROJECT / f"Tests/Fixtures/ServerDriven/{name}.swift.txt").read_text()
    repo.write({"Models.swift": source, "Views.swift": views})
    chance = random.Random(11)
    payloads = [valid] + [mutated(valid, chance) for _ in range(400)]
    texts = [json.dumps(payload) for payload in payloads] + [respell(json.dumps(valid)) for respell in RESPELLINGS]

    (tmp_path / "main.swift").write_text(MAIN)
    (tmp_path / "payloads").write_bytes("\0".join(texts).encode())
    run("swiftc", "-suppress-warnings", repo.root / "Models.swift", tmp_path / "main.swift", "-o", tmp_path / "decode")
    decoded = [line == "true" for line in run(tmp_path / "decode", tmp_path / "payloads").splitlines()]
    assert decoded[0] and 60 < sum(decoded) < len(texts) - 60

    server = serve(repo)
    [contract] = server.json("api/v1/contracts")["contracts"]
    assert not contract["isPartial"]
    path = f"api/v1/contracts/{contract['id']}/validate"
    ours = [server.request("POST", path, body=text.encode()).status == 200 for text in texts]
    assert [text for text, verdict, truth in zip(texts, ours, decoded, strict=True) if verdict != truth] == []

    schema = server.json(contract["schemaUrl"])
    Draft202012Validator.check_schema(schema)
    theirs = map(Draft202012Validator(schema).is_valid, payloads)
    assert [text for text, verdict, truth in zip(texts, theirs, decoded, strict=False) if verdict != truth] == []
