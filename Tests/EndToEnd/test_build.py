"""`storyshelf build`: what it writes, and what it leaves alone."""

import json
import re
import resource
import shutil
import signal
import subprocess
from html import unescape
from urllib.parse import quote, unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from support.command import BINARY, PROJECT
from support.folders import contents


def view(name):
    return f'import SwiftUI\nstruct {name}: View {{ var body: some View {{ Text("") }} }}\n#Preview {{ {name}() }}\n'


@pytest.fixture
def example(tmp_path):
    return shutil.copytree(PROJECT / "Examples", tmp_path / "one/Examples")


@pytest.fixture
def build(storyshelf):
    def run(folder, output):
        result = storyshelf("build", folder, "--output", output)
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
        return result.stderr

    return run


def test_every_link_is_relative_and_leads_to_a_file(example, build, catalog, tmp_path):
    site = tmp_path / "site"
    assert "Writing pages: 100%" in build(example, site)
    links = set()
    for page in set(site.rglob("*.html")) - {site / "404.html"}:
        html = page.read_text()
        assert "<head>" not in html or '<head><meta http-equiv="Content-Security-Policy"' in html
        for link in map(unescape, re.findall(r'\s(?:href|src|srcset|action)="([^"]*)"', html)):
            if not urlsplit(link).scheme:
                assert not link.startswith("/"), page
                links.add(urljoin(quote(str(page)), link))
    for results in site.glob("search-index/*/results-*.json"):
        found = json.loads(results.read_text())
        links |= {f"{site}/{each['url']}" for result in found for each in (result, result["thumbnail"]) if each}
    paths = {unquote(urlsplit(link).path) for link in links}
    files = {tmp_path / (path + "index.html" if path.endswith("/") else path) for path in paths}
    assert [file for file in files if not (file.is_file() and file.is_relative_to(site))] == []
    assert set(site.glob("thumbnails/*")) & files
    assert json.loads((site / "api/v1/catalog.json").read_text()) == catalog(example)
    assert (site / ".nojekyll").is_file()


def test_the_same_files_give_the_same_bytes_anywhere_and_reuse_thumbnails(example, build, tmp_path):
    assert "(0 reused)" in build(example, tmp_path / "a")
    first = contents(tmp_path / "a")
    build(shutil.copytree(example, tmp_path / "two/Examples", copy_function=shutil.copy), tmp_path / "b")
    assert contents(tmp_path / "b") == first
    assert [name for name, content in first.items() if content and bytes(tmp_path) in content] == []

    thumbnails = sorted((tmp_path / "a/thumbnails").iterdir())
    thumbnails[0].write_bytes(thumbnails[0].read_bytes()[:100])
    assert f"({len(thumbnails) - 1} reused)" in build(example, tmp_path / "a")
    assert contents(tmp_path / "a") == first


@pytest.mark.parametrize(("output", "message"), [("repo/Sources", "is not empty"), (".", "or holds it")])
def test_a_place_that_is_not_ours_is_refused(output, message, repo, storyshelf, tmp_path):
    repo.write({"Sources/Card.swift": view("Card")})
    (tmp_path / ".storyshelf-site").touch()
    before = contents(tmp_path)
    result = storyshelf("build", "repo", "--output", output, cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr
    assert contents(tmp_path) == before


def test_the_output_must_be_named(repo, storyshelf):
    result = storyshelf("build", repo)
    assert (result.returncode, "--output" in result.stderr) == (2, True)


@pytest.mark.parametrize("output", ["site", "new/deep/site"])
def test_a_write_that_fails_leaves_everything_as_it_was(output, example, build, tmp_path):
    build(example, tmp_path / "site")
    before = contents(tmp_path)
    result = subprocess.run(
        [BINARY, "build", example, "--output", tmp_path / output],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, "cannot write" in result.stderr) == (2, True), result.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_the_old_site_whole(how, repo, build, storyshelf, eventually, tmp_path):
    site = tmp_path / "out/site"
    build(repo.write({"Card.swift": view("Card")}), site)
    before = contents(site.parent)
    repo.write({f"Many/View{number}.swift": view(f"View{number}") for number in range(3000)})
    with subprocess.Popen([BINARY, "build", repo, "--output", site], stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: list(site.parent.glob(".storyshelf-build-*/new")))
            process.send_signal(signal.SIGSTOP)
            repo.remove("Many")
            assert "another build is writing" in storyshelf("build", repo, "--output", site).stderr
        finally:
            process.send_signal(how)
            process.send_signal(signal.SIGCONT)
    assert process.returncode == -how
    if how == signal.SIGKILL:
        assert (site / "components/card/index.html").is_file()
        build(repo, site)
    assert contents(site.parent) == before


def test_output_inside_the_repository_is_never_read_back(example, build, serve, catalog):
    server = serve(example)
    before, events = server.catalog(), server.events()
    for _ in range(2):
        build(example, example / "docs/site")
    assert catalog(example) == before
    (example / "Last.swift").write_text(view("Last"))
    change = events.until("change").data
    assert (change["revision"], change["components"]) == (2, ["last"])


@pytest.mark.parametrize("address", ["missing", "components/gone/", "a/b/c/d/e/f/g/h.html"])
def test_the_404_page_looks_right_and_leads_home_from_any_depth(address, repo, publish, page, page_faults):
    host = publish(repo.write({"Card.swift": view("Card")}))
    page.goto(host.url)
    font = page.evaluate("getComputedStyle(document.body).fontFamily")
    page.goto(host.url + address)
    expect(page.locator("body")).to_have_css("font-family", font)
    page.get_by_role("navigation").get_by_role("link", name="Card").click()
    expect(page).to_have_url(host.url + "components/card/")
    expected_misses = re.compile(rf"404 .*(not-found\.js|favicon\.ico|{re.escape(address)})")
    assert [fault for fault in page_faults if not expected_misses.search(fault)] == []
    page_faults.clear()


def mapped(repo, names):
    entries = [{"name": name, "storiesFilePath": f"S{number}.swift"} for number, name in enumerate(names)]
    files = {f"S{number}.swift": '#Preview { Text("") }\n' for number in range(len(names))}
    return repo.write({**files, "native_book_config.json": json.dumps({"components": entries})})


def test_nativebook_addresses_lead_to_the_new_pages(repo, site, page):
    names = ["UIButton", "Nút bấm 100%", 'A <b> & "c"?#', "Forms/Field", "javascript:x"]
    mapped(repo, names).write({"L.swift": "class LabelStories { static func story_Plain() -> UIView { UILabel() } }"})
    url = site(repo).url
    for name in [*names, "Label"]:
        page.goto(url + quote(name + ".html"))
        expect(page).to_have_url(re.compile(re.escape(url) + "components/[^/]+/$"))
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)


def test_no_name_replaces_one_of_our_files_or_leaves_the_site(repo, site, tmp_path_factory):
    names = ["index", "iframe", "sidebar", "404", "components/index/index", "../escaped", "x" * 300, "a/" * 3000 + "b"]
    served = site(mapped(repo, names))
    assert served.read("index.html") == served.read("")
    for path in ("", "iframe.html", "sidebar.html", "components/index/"):
        assert b"has moved" not in served.read(path)
    assert list(tmp_path_factory.getbasetemp().rglob("escaped.html")) == []
