"""A payload's verdict is the decoder's, or "not known"; and only what the contract reads is shown."""

import json

import pytest
from playwright.sync_api import expect

TILES = """
import SwiftUI
enum Tile: Decodable {
  case note(Note), score(Score)
  enum CodingKeys: CodingKey { case type, data }
  init(from decoder: Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    switch try container.decode(String.self, forKey: .type) {
    case "note": self = .note(try container.decode(Note.self, forKey: .data))
    case "score": self = .score(try container.decode(Score.self, forKey: .data))
    default: throw Unknown()
    }
  }
}
struct Note: Decodable { let bodyText: String; let sent: Date?; let author: Author?; let extras: [String: AnyJSON]? }
struct Author: Decodable { let name: String }
struct Score: Decodable { let points: Int }
struct NoteView: View { let model: Note }
struct ScoreView: View { let model: Score }
"""
PAGE = "struct Page: Decodable { let tiles: [Tile] }\n"
SCORE = {"type": "score", "data": {"points": 1}}
CAMEL = {"tiles": [{"type": "note", "data": {"bodyText": "Hi"}}]}
SNAKE = {"tiles": [{"type": "note", "data": {"body_text": "Hi"}}]}
CONVERTS = "decoder.keyDecodingStrategy = .convertFromSnakeCase"
DECODES = "return try decoder.decode(Page.self, from: data)"
OTHER = f"""enum Logs {{
  static let reader: JSONDecoder = {{ let decoder = JSONDecoder(); {CONVERTS}; return decoder }}()
}}
"""
STATUSES = {"valid": 200, "notKnown": 200, "invalid": 422}


def app(repo, code, page=PAGE):
    return repo.write({"Tiles.swift": TILES, "Page.swift": page, "Client.swift": code})


def validate(server, payload):
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    response = server.request("POST", "api/v1/contracts/tile/validate", body=body)
    return json.loads(response.body) | {"status": response.status}


def verdicts(server, *payloads):
    answers = [validate(server, payload) for payload in payloads]
    assert [answer["status"] for answer in answers] == [STATUSES[answer["verdict"]] for answer in answers]
    assert [answer["valid"] for answer in answers] == [answer["status"] == 200 for answer in answers]
    return [answer["verdict"] for answer in answers]


def loading(body):
    return f"func load(_ data: Data) throws -> Page {{\n{body}\n}}\n"


AS_WRITTEN = ["valid", "invalid"]
FROM_SNAKE_CASE = ["valid", "valid"]
NOT_KNOWN = ["valid", "notKnown"]
DECODERS = {
    "one that decodes nothing": (f"func log() {{ let decoder = JSONDecoder(); {CONVERTS} }}", AS_WRITTEN),
    "another beside a plain one": (OTHER + loading("try JSONDecoder().decode(Page.self, from: data)"), AS_WRITTEN),
    "a local": (loading(f"let decoder = JSONDecoder()\n{CONVERTS}\n{DECODES}"), FROM_SNAKE_CASE),
    "a shared one": (OTHER + loading("try Logs.reader.decode(Page.self, from: data)"), FROM_SNAKE_CASE),
    "Combine": (OTHER + "func load() { bytes.decode(type: Page.self, decoder: Logs.reader) }", FROM_SNAKE_CASE),
    "a property": (
        f"class Client {{\nlet decoder = JSONDecoder()\ninit() {{ {CONVERTS} }}\n{loading(DECODES)}}}",
        FROM_SNAKE_CASE,
    ),
    "a generic client": (
        OTHER
        + "func get<T: Decodable>(_ data: Data) throws -> T { try Logs.reader.decode(T.self, from: data) }\n"
        + "func cached<T: Decodable>(_ data: Data) throws -> T { try JSONDecoder().decode(T.self, from: data) }\n"
        + loading("try get(data)"),
        FROM_SNAKE_CASE,
    ),
    "a condition": (loading(f"let decoder = JSONDecoder()\nif isNew {{ {CONVERTS} }}\n{DECODES}"), NOT_KNOWN),
    "a helper": (
        f"func prepare(_ decoder: JSONDecoder) {{ {CONVERTS} }}\n"
        + loading(f"let decoder = JSONDecoder()\nprepare(decoder)\n{DECODES}"),
        NOT_KNOWN,
    ),
    "a parameter": (OTHER + f"func load(_ data: Data, decoder: JSONDecoder) throws -> Page {{ {DECODES} }}", NOT_KNOWN),
    "no call": (OTHER, NOT_KNOWN),
    "a custom strategy": (
        loading(f"let decoder = JSONDecoder()\ndecoder.keyDecodingStrategy = .custom {{ $0[0] }}\n{DECODES}"),
        ["notKnown", "notKnown"],
    ),
}


@pytest.mark.parametrize("name", DECODERS)
def test_keys_are_those_of_the_decoder_that_decodes_the_screen(repo, serve, name):
    code, expected = DECODERS[name]
    assert verdicts(serve(app(repo, code)), CAMEL, SNAKE) == expected


def test_a_key_strategy_that_is_not_known_is_a_warning_until_the_setting_gives_it(repo, serve, catalog):
    app(repo, OTHER).write({"home.json": json.dumps(SNAKE)})
    [warning] = catalog(repo)["diagnostics"]
    assert warning["severity"] == "warning" and 'set "convertsFromSnakeCase"' in warning["message"]
    assert verdicts(serve(repo), {"tiles": [{"type": "note", "data": {"body_text": 1}}]}) == ["invalid"]
    repo.write({"storyshelf.json": '{"serverDriven": {"convertsFromSnakeCase": true}}'})
    assert catalog(repo)["diagnostics"] == []


def test_a_converting_decoder_never_finds_a_coding_key_in_snake_case(repo, serve):
    keys = 'let points: Int; enum CodingKeys: String, CodingKey { case points = "all_points" }'
    app(repo, DECODERS["a local"][0]).write({"Tiles.swift": TILES.replace("let points: Int", keys)})
    [problem] = validate(serve(repo), {"tiles": [{"type": "score", "data": {"all_points": 1}}]})["problems"]
    assert problem["message"].endswith('change the CodingKey to "allPoints"')


def test_a_lossy_list_drops_only_the_bad_component(repo, serve, page):
    lossy = "struct Lossy<T: Decodable>: Decodable { let value: T?\ninit(from d: Decoder) { value = try? T(from: d) } }"
    server = serve(app(repo, lossy, PAGE.replace("[Tile]", "[Lossy<Tile>]")))
    payload = {"tiles": [SCORE, {"type": "map"}, {"type": "score", "data": {}}]}
    answer = validate(server, payload)
    assert (answer["status"], answer["verdict"]) == (200, "valid")
    assert [component["isDropped"] for component in answer["components"]] == [False, True, True]
    assert [(problem["severity"], problem["message"].split(",")[0]) for problem in answer["problems"]] == [
        ("warning", "the app drops `/tiles/1` and goes on"),
        ("warning", "the app drops `/tiles/2` and goes on"),
    ]
    assert server.json("api/v1/contracts")["contracts"][0]["unknownType"] == "skips"
    page.goto(server.url + "contracts/tile/")
    expect(page.locator("#_unknown")).to_contain_text("drops that component, and shows the rest")


def looping(body):
    return f"""struct Page: Decodable {{
      enum Keys: CodingKey {{ case tiles }}
      init(from decoder: Decoder) throws {{
        let container = try decoder.container(keyedBy: Keys.self)
        var list = try container.nestedUnkeyedContainer(forKey: .tiles)
        while !list.isAtEnd {{ {body} }}
      }}
    }}"""


@pytest.mark.parametrize(
    ("page_type", "expected"),
    [
        (looping("tiles.append(try list.decode(Tile.self))"), ["valid", "invalid"]),
        (looping("let next = try list.superDecoder(); tiles.append(try? Tile(from: next))"), ["valid", "valid"]),
        (looping("if let tile = try? list.decode(Tile.self) { tiles.append(tile) }"), ["valid", "notKnown"]),
        (looping("if let tile = try? list.decode(Tile.self) { add(tile) } else { break }"), ["notKnown", "notKnown"]),
        (looping("add(try list.decode(Tile.self))"), ["notKnown", "notKnown"]),
        (PAGE.replace("let", "@FromAPackage var"), ["notKnown", "notKnown"]),
    ],
    ids=["strict", "superDecoder", "no skip", "break", "helper", "foreign wrapper"],
)
def test_a_list_is_lossy_only_if_the_code_shows_it(repo, serve, page_type, expected):
    assert (
        verdicts(serve(app(repo, "", page_type)), {"tiles": [SCORE]}, {"tiles": [SCORE, {"type": "map"}]}) == expected
    )


@pytest.mark.parametrize(
    ("edits", "tile"),
    [
        (
            {"switch try": "do { switch try", "Unknown()\n    }": "Unknown() } } catch { self = .none }"},
            {"type": "map"},
        ),
        ({"throw Unknown()": "self = .raw(try container.decode(Author.self, forKey: .data))"}, {"type": "map"}),
        ({'case "score":': 'case "score": guard isNew else { throw Old() };'}, SCORE),
    ],
    ids=["catch", "default that decodes", "check in a branch"],
)
def test_an_envelope_with_code_of_its_own_has_no_sure_verdict(repo, serve, edits, tile):
    source = TILES
    for old, new in edits.items():
        source = source.replace(old, new)
    assert verdicts(serve(app(repo, "").write({"Tiles.swift": source})), {"tiles": [tile]}) == ["notKnown"]


@pytest.mark.parametrize("screen", ["[Tile]", "[Lossy<Tile>]"])
def test_a_wrapper_may_hold_the_list_itself(repo, serve, screen):
    code = f"""struct Response<Body: Decodable>: Decodable {{ let body: Body }}
    struct Lossy<T: Decodable>: Decodable {{ init(from decoder: Decoder) {{ value = try? T(from: decoder) }} }}
    func load(_ data: Data) throws {{ show(try JSONDecoder().decode(Response<{screen}>.self, from: data)) }}"""
    found = verdicts(serve(app(repo, code, "")), {"body": [SCORE]}, {"body": [SCORE, {"type": "map"}]})
    assert found == ["valid", "valid" if "Lossy" in screen else "invalid"]


@pytest.mark.parametrize(
    "call",
    ["try JSONDecoder().decode(Response<Page>.self, from: data).body", "let answer: Response<Page>? = fetch(data)"],
)
def test_a_screen_is_checked_with_its_generic_wrapper(repo, serve, call):
    wrapper = "struct Response<Body: Decodable>: Decodable { let code: Int; let body: Body }\n"
    screen = {"tiles": [SCORE]}
    server = serve(app(repo, wrapper + loading(call)))
    found = verdicts(server, {"code": 1, "body": screen}, {"body": screen}, {"code": 1, "body": SNAKE}, screen)
    assert found == ["valid", "invalid", "invalid", "notKnown"]


def test_a_part_that_is_not_checked_makes_the_verdict_not_known_everywhere(repo, serve, page):
    dated = {"tiles": [{"type": "note", "data": {"bodyText": "Hi", "sent": "today"}}]}
    server = serve(app(repo, "").write({"dated.json": json.dumps(dated)}))
    assert verdicts(server, CAMEL, dated) == ["valid", "notKnown"]
    assert [part["pointer"] for part in validate(server, dated)["unchecked"]] == ["/tiles/0/data/sent"]
    assert server.json("api/v1/contracts")["contracts"][0]["payloads"][0]["verdict"] == "notKnown"
    page.goto(server.url + "contracts/tile/")
    expect(page.locator(".screens .badge")).to_have_text("Not known")
    page.get_by_role("link", name="dated.json").click()
    expect(page.locator(".doubts")).to_contain_text("date strategy")
    page.goto(server.url + "contracts/tile/playground/")
    page.get_by_label("Payload").fill(json.dumps(dated))
    expect(page.locator(".verdict .badge")).to_have_text("Not known")


def test_a_text_that_could_not_be_checked_is_neither_valid_nor_invalid(repo, serve):
    server = serve(app(repo, ""))
    deep = validate(server, b'{"tiles": [], "extra": ' + b"[" * 100 + b"]" * 100 + b"}")
    assert (deep["status"], deep["verdict"]) == (422, "notKnown")
    assert verdicts(server, json.dumps(CAMEL).replace("Hi", "Olé").encode("latin-1")) == ["notKnown"]


def test_a_long_answer_says_that_it_is_cut_short(repo, serve):
    server = serve(app(repo, ""))
    assert [validate(server, {"tiles": [SCORE] * count})["isTruncated"] for count in (500, 501)] == [False, True]


def test_a_payloads_setting_that_matches_no_file_is_reported(repo, catalog):
    app(repo, "").write({"storyshelf.json": '{"serverDriven": {"payloads": ["Screens/*.json"]}}'})
    assert [found["rule"] for found in catalog(repo)["diagnostics"]] == ["unused-configuration"]
    assert catalog(repo.write({"Screens/home.json": json.dumps(CAMEL)}))["diagnostics"] == []


def test_the_settings_take_keys_as_the_server_spells_them(repo, serve):
    settings = {"typeKey": "tile_type", "dataKey": "tile_data", "convertsFromSnakeCase": True}
    tiles = (
        TILES.replace("type, data", "tileType, tileData").replace(".type", ".tileType").replace(".data", ".tileData")
    )
    app(repo, "").write({"Tiles.swift": tiles, "storyshelf.json": json.dumps({"serverDriven": settings})})
    assert verdicts(serve(repo), {"tiles": [{"tile_type": "score", "tile_data": {"points": 1}}]}) == ["valid"]


def test_values_that_the_contract_never_reads_are_shown_nowhere(repo, serve, storyshelf, tmp_path):
    note = {
        "bodyText": "Shown text",
        "token": "hush-1",
        "author": {"name": "Shown name", "email": "hush-2"},
        "extras": {"session": "hush-3"},
    }
    tiles = [
        {"type": "note", "data": note, "debug": {"user": "hush-4"}, "trace": "hush-5"},
        {"type": "map", "data": {"home": "hush-6"}},
        {"type": "score", "data": {"points": {"owner": "hush-7"}}},
    ]
    good = json.dumps({"tiles": tiles})
    broken = [good.replace('"hush-1"', text) for text in ('1 "hush-8"', "hush-9", '1, "hush-10"', "1, hush-11: 2")]
    texts = [good, *broken, good + ' "hush-12"']
    app(repo, "").write({f"screen{number}.json": text for number, text in enumerate(texts)})

    assert storyshelf("build", repo, "--output", tmp_path / "site").returncode == 0
    built = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file())
    server = serve(repo)
    payloads = server.json("api/v1/contracts")["contracts"][0]["payloads"]
    assert len(payloads) == len(texts)
    paths = [payload["url"] for payload in payloads] + ["api/v1/catalog", "problems/", "contracts/tile/"]
    served = b"".join(server.request("GET", path).body for path in paths)
    for text in texts:
        served += server.request("POST", "contracts/tile/playground/", body=text.encode()).body
    for output in (built, served):
        assert b"Shown text" in output and b"Shown name" in output
        assert output.count(b"hush-") == 0
