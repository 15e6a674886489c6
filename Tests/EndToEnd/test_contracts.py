"""Server-driven UI: the pages, the API, and payload files that follow each save."""

import json
import shutil
from urllib.request import urlopen

import pytest
from jsonschema import Draft202012Validator
from playwright.sync_api import expect

from support.command import PROJECT

HOME = "Payloads/home.json"
MODELS = "Sources/TripScreens/Feed/FeedComponents.swift"
VALIDATE = "api/v1/contracts/feedsection/validate"
FLIGHT = {"type": "flight", "id": "a", "data": {"origin": "CPH", "destination": "OPO", "boarding": "07:45"}}


@pytest.fixture
def feed(repo):
    shutil.copytree(PROJECT / "Examples", repo.root, dirs_exist_ok=True)
    return repo


def test_the_contract_leads_to_fields_pictures_schemas_and_screens(feed, site, page):
    page.goto(site(feed).url)
    page.get_by_role("link", name="Server-driven UI").click()
    expect(page.locator("#_unknown")).to_contain_text("the app leaves it out")
    destination = page.locator("#destination")
    expect(destination.get_by_role("row", name="fare_in_euros")).to_contain_text(
        "fare in Swift Int Required The lowest fare", use_inner_text=True
    )
    expect(destination.locator(".tile")).to_have_count(2)
    schema = json.load(
        urlopen(page.locator("#flight").get_by_role("link", name="JSON Schema").evaluate("link => link.href"))
    )
    assert [
        Draft202012Validator(schema).is_valid(FLIGHT | change) for change in ({}, {"type": "notice"}, {"data": {}})
    ] == [True, False, False]

    page.get_by_role("link", name="home.json").click()
    expect(page.locator(".values b")).to_have_text(["notice", "flight", "destination"])
    expect(page.get_by_text("Sample picture", exact=True)).to_have_count(3)
    expect(page.locator(".values").nth(1)).to_contain_text('"OPO"')


def test_search_finds_a_type_by_a_wire_name_and_a_screen_by_its_file(feed, serve):
    server = serve(feed)
    assert server.json("api/v1/search?q=fare_in_euros")["results"][0]["url"] == "contracts/feedsection/#destination"
    assert server.json("api/v1/search?q=home.json")["results"][0]["type"] == "screen"


def test_the_playground_judges_a_payload_and_again_when_a_model_changes(feed, serve, page):
    page.goto(serve(feed).url + "contracts/feedsection/playground/")
    page.get_by_label("Payload").fill(json.dumps({"title": "<b>", "sections": [FLIGHT, {"type": "<img>", "id": "b"}]}))
    expect(page.locator(".verdict .badge")).to_have_text("Valid, 1 problem")
    expect(page.locator(".values b")).to_have_text(["flight", "<img>"])
    feed.save(MODELS, feed.read(MODELS).replace("let boarding: String", "let boarding: Int"))
    expect(page.locator(".verdict .badge")).to_have_text("Invalid, 2 problems")
    expect(page.locator(".values").first).to_contain_text("/sections/0/data/boarding")


def test_the_api_answers_with_a_status_that_ci_can_go_by(feed, serve):
    server = serve(feed)
    broken = server.request("POST", VALIDATE, body=feed.read(HOME).replace('"origin"', '"orign"').encode())
    [problem] = json.loads(broken.body)["problems"]
    assert (broken.status, problem["pointer"], problem["line"]) == (422, "/sections/1/data", 16)
    assert problem["message"] == '"origin" is missing, and FlightModel needs it; is "orign" meant to be it?'
    one = json.dumps(FLIGHT).encode()
    assert [server.request("POST", VALIDATE + query, body=one).status for query in ("", "?as=component", "?as=x")] == [
        422,
        200,
        400,
    ]
    assert server.request("POST", VALIDATE, body=b"[" * 100_000).status == 422
    assert server.request("GET", VALIDATE).headers["Allow"] == "POST"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (
            lambda text: text.replace('"flight"', '"fligth"'),
            ("unknown-component-type", "warning", 14, 'did you mean "flight"?'),
        ),
        (
            lambda text: text.replace("168", '"168"'),
            ("invalid-payload", "error", 28, "at `/sections/2/data/fare_in_euros`, this must be"),
        ),
        (lambda text: text.replace('"OPO",', '"OPO"'), ("invalid-payload", "error", 18, "a comma is missing")),
        (
            lambda text: text.replace('"sections"', '"section"'),
            ("invalid-payload", "error", 1, '"sections" is missing'),
        ),
        (lambda text: text[: text.index("[") + 1], ("invalid-payload", "error", 3, "")),
        (lambda text: text + " " * 2**20, ("limit-exceeded", "warning", 1, "larger than 1 MB")),
    ],
)
def test_a_bad_payload_file_gets_a_located_diagnostic(feed, catalog, change, expected):
    feed.write({HOME: change(feed.read(HOME)), "package.json": '{"type": "module"}', "notes.json": "{"})
    [found] = catalog(feed)["diagnostics"]
    assert (found["file"], found["rule"], found["severity"], found["line"]) == (HOME, *expected[:3])
    assert expected[3] in found["message"]


def test_json_is_read_only_while_there_is_a_contract(feed, serve, catalog, eventually):
    envelope = "Sources/TripScreens/Feed/Feed.swift"
    source = feed.read(envelope)
    feed.remove(envelope)
    server = serve(feed)
    assert (
        "contracts" not in server.json("api/v1/catalog")
        and b"Server-driven" not in server.request("GET", "tree.json").body
    )
    feed.write({HOME: feed.read(HOME).replace("168", "true")})
    for content in [source, ""]:
        feed.save(envelope, content)
        eventually(lambda: server.json("api/v1/catalog"), catalog(feed))
        assert len(catalog(feed)["diagnostics"]) == bool(content)


APP = """
enum Block: Decodable {
  case banner(Banner), card(Card), other
  enum Keys: String, CodingKey { case type, data, rank }
  init(from decoder: Decoder) throws {
    let c = try decoder.container(keyedBy: Keys.self)
    let type = try c.decode(String.self, forKey: .type)
    switch type {
    case "banner": self = .banner(try c.decode(Banner.self, forKey: .data))
    case "card": self = .card(try c.decode(Card.self, forKey: .data))
    case "promo": self = .banner(try c.decode(Banner.self, forKey: .data))
    default: throw Failure()
    }
  }
}
struct Banner: Decodable { let title: String }
struct Card: Decodable { let price: Int }
struct Screen: Decodable { let items: [Block] }
struct BannerView: View { let model: Banner }
struct CardView: View { let model: Card }
func route(_ block: Block, linkType: String) {
  switch linkType { case "a": BannerView(); case "b": CardView(); default: break }
}
"""
DECODE = "try c.decode(Card.self, forKey: .data)"
BY_HAND = (
    "let price: Int; init(from decoder: Decoder) throws { let c = try decoder.container(keyedBy: K.self); price = try "
)


@pytest.mark.parametrize(
    ("old", "new", "card", "is_partial"),
    [
        ("", "", {"data": {"price": 1}}, False),
        (DECODE, "try c.decode([Card].self, forKey: .data)", {"data": [{"price": 1}]}, True),
        (DECODE, "try c.decode(String.self, forKey: .data)", {"data": "x"}, True),
        (DECODE, "try? c.decode(Card.self, forKey: .data)", {"data": 1}, True),
        (DECODE, "try c.decodeIfPresent(Card.self, forKey: .data)", {}, True),
        (DECODE, DECODE + ", try c.decode(Int.self, forKey: .rank)", {"data": {"price": 1}, "rank": 1}, True),
        ("let price: Int", BY_HAND + "c.value(.price) }", {"data": {"price": 1}}, True),
        ("let price: Int", BY_HAND + "c.decode(Int.self, forKey: .price, default: 0) }", {"data": {}}, True),
        ("Card: Decodable { let price", "Card: RawRepresentable, Decodable { let rawValue", {"data": 1}, True),
        ("let type = try", "do {} catch {}; let type = try", {"data": 1}, True),
        (
            "let price: Int }",
            "let price: Size }; enum Size: String, Loose { case a }; protocol Loose: Decodable {}\n"
            "extension Loose { init(from decoder: Decoder) { self = .first } }",
            {"data": {"price": "b"}},
            False,
        ),
        ("switch type {", "switch type.lowercased() {", {"type": "CARD", "data": {"price": 1}}, True),
    ],
)
def test_decoding_that_is_not_followed_is_partial_and_rejects_nothing(repo, serve, catalog, old, new, card, is_partial):
    repo.write({"App.swift": APP.replace(old, new), "home.json": json.dumps({"items": [{"type": "card"} | card]})})
    [contract] = serve(repo).json("api/v1/contracts.json")["contracts"]
    assert ([each["type"] for each in contract["types"]], contract["isPartial"]) == (
        ["banner", "card", "promo"],
        is_partial,
    )
    assert catalog(repo)["diagnostics"] == []


def test_a_tree_of_folders_is_no_contract(repo, serve):
    source = """
    struct Node: Codable { enum Kind: String, Codable { case file, folder }; let kind: Kind; let children: [Node] }
    struct FileRow: View {}
    struct FolderRow: View {}
    func row(_ node: Node) -> some View { switch node.kind { case .file: FileRow(); case .folder: FolderRow() } }
    """
    assert serve(repo.write({"Node.swift": source})).json("api/v1/contracts.json")["contracts"] == []
