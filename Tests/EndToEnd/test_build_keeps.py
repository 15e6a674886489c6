"""`storyshelf build` removes only what a build wrote, and only for a site of the same repository."""

import io
import json
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.command import BINARY
from support.folders import contents
from support.repo import Repo
from support.stories import FOLDER, view

MINE = {
    "README.md": "Our catalog",
    "CNAME": "ui.example.com",
    ".git/HEAD": "ref: refs/heads/gh-pages",
    ".github/workflows/pages.yml": "on: push",
    "about.html": "<html><head></head>About</html>",
    "assets/banner.png": "A banner",
    "components/old/notes.txt": "Why it went",
    "files/diagram.png": "A diagram",
    "guides/deploy/index.html": "<html><head></head>Deploying</html>",
}

POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'"
PAGE = f'<html><head><meta http-equiv="Content-Security-Policy" content="{POLICY}">'
PAGES = """. components/card components/old contracts/feed contracts/feed/playground coverage gallery gallery/2
groups/kit guides/welcome problems search sketches/old/plain sketches/old/plain/dark tokens tokens/images
unclaimed"""
OTHERS = """.nojekyll alerts.html iframe.html index.json not-found.html not-found.js sidebar.html tree.json
api/v1/catalog api/v1/contracts.json api/v1/contracts/feed/schema.json api/v1/contracts/feed/types/banner/schema.json
api/v1/tokens api/v1/tokens.json assets/0123456789/css/base.css components/old/index.md guides/welcome/index.md
search-index/manifest.json search-index/0123456789abcdef/terms-0.json search-index/0123456789abcdef/results-0.json
thumbnails/0123456789abcdef.png tokens/dark.tokens.json tokens/light.tokens.json tokens/fonts/font-1.ttf
wireframes/main-storyboard/home/dark.de.svg files/Docs/flow.png"""
# A site as format 1 wrote it, with one file of each kind and no list of them.
FIRST_FORMAT = {
    ".storyshelf-site": "`storyshelf build` wrote this folder, and will replace all of it but .git and CNAME.\n",
    **{f"{folder}/index.html": PAGE for folder in PAGES.split()},
    **dict.fromkeys(OTHERS.split(), "Old"),
    "404.html": '<script defer src="./not-found.js"></script>',
    "llms.txt": "# repo\n",
    "guides/welcome/index.html": PAGE + '<img src="../../files/Docs/flow.png?v=1">',
    "Old.html": PAGE + '<meta http-equiv="refresh" content="0; url=./components/old/">',
    "tokens/fonts/all.css": "@font-face { font-family: font-1; src: url(font-1.ttf); }",
    "api/v1/catalog.json": json.dumps({"url": f"files/{FOLDER}/Tr%C3%A8s%20vieux.1.png"}),
    f"files/{FOLDER}/Très vieux.1.png": "Old",
    f"files/{FOLDER}/Plain.1.png": "Old",
}


@pytest.fixture
def site(tmp_path):
    return Repo(tmp_path / "out/site")


@pytest.fixture
def build(storyshelf, site):
    return lambda folder, *flags: storyshelf("build", folder, "--output", site, *flags)


@pytest.fixture
def kit(repo, png):
    return repo.write({"Card.swift": view("Card", "Plain"), f"{FOLDER}/Plain.1.png": png()})


@pytest.fixture
def fresh_site_and_mine(kit, storyshelf, tmp_path):
    assert storyshelf("build", kit, "--output", tmp_path / "fresh").returncode == 0
    return contents(Repo(tmp_path / "fresh").write(MINE).root)


def test_a_rebuild_drops_its_own_old_files_and_keeps_all_others(kit, site, build, fresh_site_and_mine):
    build(kit.write({"Old.swift": view("Old", "100%\\nsure")}))
    site.write(MINE | {".storyshelf-site": site.read(".storyshelf-site").replace("\n", "\r\n")})
    kit.remove("Old.swift")
    assert build(kit).returncode == 0
    assert contents(site.root) == fresh_site_and_mine
    assert [path.name for path in site.root.parent.iterdir()] == ["site"]


def test_a_site_of_the_first_format_is_migrated_with_the_users_files(kit, site, build, fresh_site_and_mine):
    site.write(FIRST_FORMAT | MINE)
    result = build(kit)
    assert result.returncode == 0, result.stderr
    assert contents(site.root) == fresh_site_and_mine


@pytest.mark.parametrize("mine", ["components/chip/index.html", "components/chip"])
def test_a_file_of_the_users_in_the_way_stops_the_build(kit, site, build, mine):
    build(kit)
    before = contents(site.write({mine: "Mine"}).root.parent)
    result = build(kit.write({"Chip.swift": view("Chip", "One")}))
    assert result.returncode == 2 and f'no build wrote "{site.root}/{mine}"' in result.stderr
    assert contents(site.root.parent) == before


def test_files_that_a_killed_build_left_aside_come_back(kit, site, build, fresh_site_and_mine, storyshelf, eventually):
    kit.write({f"Many/View{number}.swift": view(f"View{number}", "One") for number in range(1000)})
    with subprocess.Popen([BINARY, "build", kit, "--output", site], stderr=subprocess.DEVNULL) as process:
        workshop = eventually(lambda: list(site.root.parent.glob(".storyshelf-build-*/new")))[0].parent
        process.kill()
    kit.remove("Many")
    # This is how things stand between the swap and the move of the user's files.
    for folder in (workshop.parent / "a", workshop.parent / "b"):
        storyshelf("build", kit, "--output", folder)
    Repo(workshop.parent / "a").write(MINE).root.rename(workshop / "old")
    (workshop.parent / "b").rename(site.root)
    assert build(kit).returncode == 0
    assert contents(site.root) == fresh_site_and_mine and not workshop.exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.md": "Nothing"}, 'the folder "wrong" has no components'),
        ({"Bar.swift": view("Bar", "One")}, 'holds the site of "repo", and "wrong" lacks most of its pages'),
    ],
)
@pytest.mark.parametrize("is_first_format", [False, True])
def test_a_wrong_folder_does_not_replace_a_good_site(kit, site, build, tmp_path, files, cause, is_first_format):
    site.write(FIRST_FORMAT) if is_first_format else build(kit)
    before = contents(site.root.parent)
    wrong = Repo(tmp_path / "wrong").write(files)
    result = build(wrong)
    assert result.returncode == 2 and cause in result.stderr and "--force" in result.stderr
    assert contents(site.root.parent) == before
    assert build(wrong, "--force").returncode == 0 and not (site.root / "components/card").exists()


def test_a_subfolder_or_a_namesake_does_not_replace_a_good_site(repo, build, png, tmp_path):
    views = {f"Sources/{name}.swift": view(name, name) for name in ("Card", "Chip", "Row")}
    build(repo.write(views | {f"{FOLDER}/Card.1.png": png()}))
    assert "lacks most of its images" in build(repo.root / "Sources").stderr
    assert "none of the pages" in build(Repo(tmp_path / "other/repo").write({"Bar.swift": view("Bar")})).stderr


@pytest.mark.parametrize("is_first_format", [False, True])
def test_a_404_page_of_the_users_stays_until_it_is_deleted(kit, site, build, is_first_format):
    site.write(FIRST_FORMAT) if is_first_format else build(kit)
    site.write({"404.html": "Mine"})
    assert [(build(kit).returncode, site.read("404.html")) for _ in range(2)] == [(0, "Mine")] * 2
    site.remove("404.html")
    build(kit)
    assert "not-found.js" in site.read("404.html")


def test_a_renamed_checkout_still_replaces_its_site(kit, build, tmp_path):
    build(kit)
    assert build(kit.root.rename(tmp_path / "renamed")).returncode == 0


def test_a_published_svg_shows_its_picture_and_runs_no_script(repo, publish, page):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="window.ran = true">
      <script>window.ran = true</script><rect width="40" height="20" fill="#FF0000"/></svg>"""
    repo.write({"Card.swift": view("Card", "Plain"), "Card.md": "![Flow](flow.svg)", "flow.svg": svg, "logo.svg": svg})
    host = publish(repo.write({"storyshelf.json": '{"logo": "logo.svg"}'}))
    page.goto(host.url + "components/card/")
    picture = page.get_by_role("img", name="Flow")
    expect(picture).to_have_js_property("naturalWidth", 40)
    assert Image.open(io.BytesIO(picture.screenshot())).getpixel((20, 10))[:3] == (255, 0, 0)
    page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
    for address in (picture.evaluate("image => image.src"), page.locator("#_icon").evaluate("link => link.href")):
        page.goto(address)
        assert page.evaluate("window.ran") is None
