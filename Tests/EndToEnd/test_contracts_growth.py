"""What is written for a contract grows in step with its types."""

import json
from urllib.parse import urljoin

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource


def nesting_app(count):
    """Each type has a model of its own, which holds more components."""
    return app(
        [f"Model{number}" for number in range(count)],
        "".join(f"struct Model{number}: Decodable {{ let size: Int; let tiles: [Tile] }}\n" for number in range(count)),
    )


def sharing_app(count):
    """All the types share one model, which has a field for each."""
    fields = "".join(f"let field{number}: Int?\n" for number in range(count))
    return app(["Shared"] * count, f"struct Shared: Decodable {{ {fields} }}")


def app(model_names, models):
    cases = "".join(
        f'case "t{number}": view = View{number}(model: try container.decode({name}.self, forKey: .data))\n'
        for number, name in enumerate(model_names)
    )
    envelope = f"""struct Page: Decodable {{ let tiles: [Tile] }}
    struct Tile: Decodable {{
      enum CodingKeys: CodingKey {{ case type, data }}
      init(from decoder: Decoder) throws {{
        let container = try decoder.container(keyedBy: CodingKeys.self)
        switch try container.decode(String.self, forKey: .type) {{ {cases} default: throw Unknown() }}
      }}
    }}"""
    views = "".join(f"struct View{number}: View {{ let model: {name} }}\n" for number, name in enumerate(model_names))
    return {"Tile.swift": envelope, "Models.swift": models, "Views.swift": "import SwiftUI\n" + views}


@pytest.mark.parametrize("make", [nesting_app, sharing_app])
def test_twice_the_types_make_twice_the_bytes(repo, storyshelf, tmp_path, make):
    sizes = []
    for count in (150, 300):
        site = tmp_path / str(count)
        assert storyshelf("build", repo.write(make(count)), "--output", site).returncode == 0
        assert len(list(site.glob("api/v1/contracts/tile/types/*/schema.json"))) == count
        files = [*site.glob("contracts/**/*.html"), *site.glob("api/v1/contracts/**/*.json")]
        sizes.append(sum(file.stat().st_size for file in files))
    assert sizes[1] < 2.2 * sizes[0]


def test_a_type_of_a_large_contract_takes_its_models_from_the_screens_schema(repo, serve):
    server = serve(repo.write(nesting_app(150)))
    [contract] = server.json("api/v1/contracts")["contracts"]
    paths = [contract["schemaUrl"], contract["types"][0]["schemaUrl"]]
    documents = [(urljoin(server.url, path), Resource.from_contents(server.json(path))) for path in paths]
    validator = Draft202012Validator({"$ref": documents[1][0]}, registry=Registry().with_resources(documents))
    inner = {"type": "t9", "data": {"size": 2, "tiles": []}}
    good = json.dumps({"type": "t0", "data": {"size": 1, "tiles": [inner]}})
    texts = [good, good.replace("2", "true"), good.replace("t0", "t1")]
    assert [validator.is_valid(json.loads(text)) for text in texts] == [True, False, False]
