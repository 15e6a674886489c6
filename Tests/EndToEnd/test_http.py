"""A running server as an HTTP client sees it: caching, events, signals, and bad input saved while it runs."""

import gzip
import signal
from contextlib import closing

import pytest

from support.images import png
from support.lookup import diagnostics_for, file_facts, snapshots, story_names

IMAGE = "Tests/__Snapshots__/PreviewTests.generated/Unread.1.png"
BADGE = """\
struct Badge: View { var body: some View { Text("New") } }

#Preview("Unread") { Badge().help("Original") }
"""
CARD = """\
struct Card: View { var body: some View { Text("Card") } }

#Preview("Plain") { Card() }
"""
BOTH = {"Badge": ["Unread"], "Card": ["Plain"]}
PAGE = "/components/badge/"
GZIP = {"Accept-Encoding": "gzip"}

each_resource = pytest.mark.parametrize("path", ["/", PAGE, "/api/v1/catalog"])


@pytest.fixture
def server(repo, serve):
    return serve(repo.write({"App/Badge.swift": BADGE, "App/Card.swift": CARD, IMAGE: png(60, 30)}))


def test_the_server_is_alive_and_ready_on_loopback(server):
    assert server.url == f"http://127.0.0.1:{server.port}/"
    assert [server.get(path).status for path in ("/healthz", "/readyz")] == [200, 200]


def test_the_served_catalog_is_the_printed_one(server, repo, catalog):
    assert story_names(server.catalog()) == BOTH
    assert file_facts(server.catalog()) == file_facts(catalog(repo))


def test_an_image_is_served_as_it_is_on_disk(server):
    response = server.get(snapshots(server.catalog())[0]["url"], GZIP)
    assert (response.headers["Content-Type"], response.body) == ("image/png", png(60, 30))


def test_a_damaged_copy_of_an_image_never_stands_in_for_it(repo, serve):
    sound = png(3000, 3000)
    middle = len(sound) // 2
    images = {
        "Tests/__Snapshots__/T/testA.1.png": sound[:middle] + b"damage" + sound[middle + 6 :],
        "Tests/__Snapshots__/T/testB.1.png": sound,
    }
    server = serve(repo.write(images))

    assert {path: server.get(f"/files/{path}").body for path in images} == images


def test_search_puts_the_named_component_first(server):
    [best] = server.json("/api/v1/search?q=badge&limit=1")["results"]
    assert (best["type"], best["id"], best["name"], best["url"]) == ("component", "badge", "Badge", "components/badge/")


@pytest.mark.parametrize("path", ["/components/absent/", "/private.txt"])
def test_only_what_the_catalog_lists_is_served(repo, serve, path):
    assert serve(repo.write({"Badge.swift": BADGE, "private.txt": "notes"})).get(path).status == 404


def test_an_api_error_is_a_problem_document(server):
    response = server.get("/api/v1/absent")
    assert (response.status, response.headers.get_content_type()) == (404, "application/problem+json")
    assert response.json()["status"] == 404


def test_a_repository_without_stories_gets_a_page_on_writing_one(repo, serve):
    response = serve(repo).get("/")
    assert response.status == 200
    assert "#Preview" in response.text


def test_one_connection_carries_many_requests(server):
    with closing(server.connect()) as connection:
        connection.connect()
        first_socket = connection.sock
        for method, path, status in [("GET", "/", 200), ("HEAD", PAGE, 200), ("GET", "/x", 404), ("GET", PAGE, 200)]:
            connection.request(method, path)
            response = connection.getresponse()
            response.read()
            assert (response.status, connection.sock) == (status, first_socket)


@each_resource
def test_gzip_holds_the_same_bytes_under_its_own_etag(server, path):
    plain, packed = server.get(path), server.get(path, GZIP)
    assert (plain.headers["Content-Encoding"], packed.headers["Content-Encoding"]) == (None, "gzip")
    assert gzip.decompress(packed.body) == plain.body
    assert plain.headers["ETag"] != packed.headers["ETag"]
    assert all("Accept-Encoding" in each.headers["Vary"] for each in (plain, packed))


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("br, gzip;q=0.5", "gzip"), ("*", "gzip"), ("gzip;q=0", None), ("*, gzip;q=0", None), ("br", None)],
)
def test_accept_encoding_is_read_with_its_weights(server, accepted, encoding):
    assert server.get(PAGE, {"Accept-Encoding": accepted}).headers["Content-Encoding"] == encoding


@each_resource
def test_a_known_etag_anywhere_in_the_list_gets_304(server, path):
    etag = server.get(path).headers["ETag"]
    response = server.get(path, {"If-None-Match": f'"other", {etag}'})
    assert (response.status, response.headers["ETag"]) == (304, etag)
    assert "Accept-Encoding" in response.headers["Vary"]


@each_resource
def test_head_has_the_headers_of_get(server, path):
    get, head = server.get(path), server.request("HEAD", path)
    assert (head.status, int(head.headers["Content-Length"])) == (200, len(get.body))
    assert all(head.headers[name] == get.headers[name] for name in ("Content-Type", "ETag"))


def test_an_edit_makes_the_old_etag_stale(server, repo, eventually):
    cached = {"If-None-Match": server.get(PAGE).headers["ETag"]}
    repo.save("App/Badge.swift", BADGE.replace("Original", "Rewritten"))
    eventually(lambda: "Rewritten" in server.get(PAGE, cached).text)


def test_the_event_stream_greets_at_once_and_is_never_buffered(server):
    events = server.events(GZIP)
    headers = events.response.headers
    assert headers.get_content_type() == "text/event-stream"
    assert (headers["Content-Encoding"], headers["X-Accel-Buffering"]) == (None, "no")
    assert events.next().name == "hello"


def test_every_listener_hears_which_component_changed_once_its_page_is_new(server, repo):
    listeners = [server.events() for _ in range(3)]
    assert [each.next().name for each in listeners] == ["hello"] * 3

    repo.save("App/Badge.swift", BADGE.replace("Original", "Rewritten"))
    first = [each.until("change").data for each in listeners]
    assert [each["components"] for each in first] == [["badge"]] * 3
    assert "Rewritten" in server.get(PAGE).text

    repo.save("App/Card.swift", CARD.replace("Plain", "Simple"))
    second = listeners[0].until("change").data
    assert second["components"] == ["card"]
    assert second["revision"] != first[0]["revision"]


def test_an_image_rewritten_at_the_same_size_is_served_anew(server, repo, eventually):
    server.get(snapshots(server.catalog())[0]["url"])
    events = server.events()
    events.until("hello")

    repo.write({IMAGE: png(60, 30, "#FF0000")})

    assert events.until("change").data["components"] == ["badge"]
    eventually(lambda: server.get(snapshots(server.catalog())[0]["url"]).body, png(60, 30, "#FF0000"))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
def test_a_signal_ends_open_streams_and_frees_the_port(server, repo, serve, how):
    events = server.events()
    events.until("hello")

    server.stop(how)

    with pytest.raises(EOFError):
        events.until("change")
    assert story_names(serve(repo, "--port", str(server.port)).catalog()) == BOTH


def test_serving_writes_nothing_into_the_repository(repo, serve):
    def listing():
        return {path: path.stat().st_mtime_ns for path in [repo.root, *repo.root.rglob("*")]}

    repo.write({"Badge.swift": BADGE, IMAGE: png()}).commit()
    before = listing()
    server = serve(repo)
    assert server.get(PAGE).status == 200
    server.stop()
    assert listing() == before


def test_a_half_typed_file_is_reported_until_it_is_repaired(server, repo, eventually):
    repo.save("App/Card.swift", CARD + 'let title = "unfinished\n')
    eventually(lambda: [each["line"] for each in diagnostics_for(server.catalog(), "App/Card.swift")], [4])
    assert story_names(server.catalog())["Badge"] == ["Unread"]

    repo.save("App/Card.swift", CARD)
    eventually(lambda: server.catalog()["diagnostics"], [])
    assert story_names(server.catalog()) == BOTH


@pytest.mark.parametrize("kept", [0, 20, -20], ids=["empty", "within-the-header", "within-the-pixels"])
def test_a_cut_off_image_is_reported_until_it_is_whole(server, repo, eventually, kept):
    repo.write({IMAGE: png(90, 45)[:kept]})
    eventually(lambda: [each["rule"] for each in diagnostics_for(server.catalog(), IMAGE)], ["unreadable-file"])
    assert server.get(PAGE).status == 200

    repo.write({IMAGE: png(90, 45)})
    eventually(lambda: server.catalog()["diagnostics"], [])
    assert [(each["state"], each["width"]) for each in snapshots(server.catalog())] == [("ok", 90)]


def test_a_broken_configuration_leaves_the_last_good_one_in_force(server, repo, eventually):
    repo.save("storyshelf.json", '{"title": "Harbour", "exclude": ["App/Card.swift"]}')
    eventually(lambda: story_names(server.catalog()), {"Badge": ["Unread"]})

    repo.save("storyshelf.json", '{\n  "title": oops\n}')
    eventually(lambda: [each["line"] for each in diagnostics_for(server.catalog(), "storyshelf.json")], [2])
    repo.save("App/Badge.swift", BADGE + '#Preview("Read") { Badge() }\n')
    eventually(lambda: story_names(server.catalog()), {"Badge": ["Unread", "Read"]})
    assert "Harbour" in server.get("/").text
    assert diagnostics_for(server.catalog(), "storyshelf.json")

    repo.save("storyshelf.json", '{"title": "Lighthouse"}')
    eventually(lambda: server.catalog()["diagnostics"], [])
    assert set(story_names(server.catalog())) == {"Badge", "Card"}
    assert "Lighthouse" in server.get("/").text
