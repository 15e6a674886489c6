"""Pages and routes, as a client without a browser sees them."""

import gzip
import html
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from support.images import LFS_POINTER
from support.lookup import snapshots

CARD = """/// Holds a ``Badge``.
struct Card: View {
  /// What the card says.
  let title: String
  var body: some View { Badge() }
}
#Preview("Plain") { Card(title: "Hello") }
"""
BADGE = 'struct Badge: View { var body: some View { Text("1") } }\n'
IMAGE = "Tests/__Snapshots__/PreviewTests.generated/Plain.1.png"
GUIDES = '{"guides": ["docs/*.md"]}'


@pytest.fixture
def kit(repo, png):
    return repo.write({"Kit/Cards/Card.swift": CARD, "Kit/Badge.swift": BADGE, IMAGE: png()})


def text_of(response):
    return html.unescape(re.sub(r"<[^>]*>", "", response.text))


def test_every_link_is_relative_and_leads_somewhere(kit, serve, png):
    kit.write(
        {
            "storyshelf.json": GUIDES,
            "docs/Start.md": "# Start\n[Next](Über%20uns.md) ![Plan](art/a%20plan.png)",
            "docs/Über uns.md": "# Über uns\n```story\ncard--plain\n```",
            "docs/art/a plan.png": png(),
            "Tests/__Snapshots__/GoneTests/testGone.1.png": png(),
        }
    )
    server = serve(kit)
    seen, waiting = set(), {"/", "/sidebar.html"}
    while waiting:
        path = waiting.pop()
        seen.add(path)
        response = server.get(path)
        assert response.status == 200, path
        if response.headers.get_content_type() == "text/html":
            links = [html.unescape(link) for link in re.findall(r' (?:href|src|action)="([^"]*)"', response.text)]
            assert not [link for link in links if link.startswith("/") or urlsplit(link).scheme]
            targets = [urlsplit(urljoin(path, link)) for link in links]
            waiting |= {each.path + ("?" + each.query) * each.query.startswith("path=") for each in targets} - seen
    expected = {
        "/components/badge/",
        "/guides/über-uns/",
        "/files/docs/art/a plan.png",
        "/unclaimed/",
        f"/files/{IMAGE}",
    }
    assert expected <= {unquote(path) for path in seen}


def test_a_component_page_documents_it_from_its_source(kit, serve):
    page = serve(kit).get("components/card/")
    assert 'href="../../components/badge/"><code>Badge</code>' in page.text
    for expected in ("init(title:)", "What the card says.", 'Card(title: "Hello")', "Card.swift:7"):
        assert expected in text_of(page)


def test_a_component_with_no_story_is_listed_only_under_coverage(kit, serve):
    server = serve(kit)
    listed = [path for path in ("", "sidebar.html", "coverage/") if "components/badge/" in server.get(path).text]
    assert listed == ["coverage/"]


def test_a_page_keeps_its_etag_when_another_component_appears(kit, serve, eventually):
    server = serve(kit)
    etag = server.get("components/card/").headers["ETag"]
    kit.save("Other/Chip.swift", "struct Chip: View { var body: some View { EmptyView() } }\n#Preview { Chip() }\n")
    eventually(lambda: "components/chip/" in server.get("sidebar.html").text)
    assert server.get("components/card/", {"If-None-Match": etag}).status == 304


@pytest.mark.parametrize(("content", "advice"), [(LFS_POINTER, "git lfs pull"), (b"\x89PNG\r\n", "Unreadable image")])
def test_an_image_that_cannot_be_shown_has_a_placeholder(kit, serve, content, advice):
    page = serve(kit.write({IMAGE: content})).get("components/card/")
    assert advice in text_of(page)
    assert "files/" not in page.text


def test_an_image_is_cached_for_ever_only_under_its_current_version(kit, serve, png):
    server = serve(kit)
    [snapshot] = snapshots(server.catalog())
    assert snapshot["url"] == f"files/{IMAGE}"
    current = server.get(f"{snapshot['url']}?v={snapshot['fingerprint']}")
    assert (current.body, current.headers["Content-Type"]) == (png(), "image/png")
    assert "immutable" in current.headers["Cache-Control"]
    assert server.get(f"{snapshot['url']}?v=0").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["Kit/Badge.swift", "Art/logo.png", "../outside.png", "%2E%2E/outside.png"])
def test_only_catalogued_images_are_served(kit, serve, png, path):
    kit.write({"Art/logo.png": png(), "../outside.png": png()})
    assert serve(kit).get(f"files/{path}").status == 404


def test_a_guide_embeds_a_story_and_notes_an_unknown_one(kit, serve):
    guide = "# Start\n```story\ncard--plain\n```\n```story\ncard--gone\n```"
    page = serve(kit.write({"storyshelf.json": GUIDES, "docs/Start.md": guide})).get("guides/start/")
    assert IMAGE in page.text
    assert "No story has the id card--gone" in text_of(page)


def test_a_repository_with_no_stories_says_how_to_write_one(repo, serve):
    text = text_of(serve(repo).get(""))
    assert "What was looked for" in text
    assert '#Preview("Greeting")' in text


def test_a_missing_page_suggests_what_was_meant(kit, serve):
    page = serve(kit).get("old/site/Card.html")
    assert page.status == 404
    assert 'href="../../components/card/"' in page.text


def test_a_page_asked_for_without_its_slash_is_redirected(kit, serve):
    response = serve(kit).get("components/card?appearance=dark")
    assert (response.status, response.headers["Location"]) == (308, "card/?appearance=dark")


@pytest.mark.parametrize(
    ("method", "path", "headers", "status", "advice"),
    [
        ("GET", "api/v1/nothing", {}, 404, "openapi.json"),
        ("GET", "api/v1/search?q=a&limit=-1", {}, 400, "limit"),
        ("POST", "api/v1/catalog", {}, 405, "GET"),
        ("GET", "", {"Host": "shelf.example"}, 403, "--allow-host shelf.example"),
    ],
)
def test_a_refusal_says_the_way_out(kit, serve, method, path, headers, status, advice):
    response = serve(kit).request(method, path, headers)
    assert (response.status, response.headers["Content-Type"]) == (status, "application/problem+json")
    assert advice in response.json()["detail"]
    assert response.headers["Allow"] == ("GET, HEAD" if status == 405 else None)


def test_source_links_follow_a_worktrees_branch_and_the_folders_place_in_it(kit, serve):
    kit.commit()
    kit.git("remote", "add", "origin", "https://me:secret@github.com/team/app.git")
    kit.git("worktree", "add", "--quiet", "-b", "new/look", "../worktree")
    page = serve(kit.root.parent / "worktree" / "Kit").get("components/card/").text
    assert "https://github.com/team/app/blob/new/look/Kit/Cards/Card.swift#L7" in page
    assert "secret" not in page


def test_a_component_page_with_its_styles_and_scripts_is_under_60_kb(kit, serve):
    server = serve(kit)
    total, seen, waiting = 0, set(), {"/components/card/"}
    while waiting:
        path = waiting.pop()
        seen.add(path)
        response = server.get(path)
        total += len(gzip.compress(response.body))
        # What a template holds, and what a script imports by a call, is loaded on demand.
        eager = re.sub(r"<template.*?</template>|import\(.*?\)", "", response.text, flags=re.DOTALL)
        waiting |= {urljoin(path, link) for link in re.findall(r'"([^"]+\.(?:css|js))"', eager)} - seen
    assert any(path.endswith("/morph.js") for path in seen)
    assert total < 60_000
