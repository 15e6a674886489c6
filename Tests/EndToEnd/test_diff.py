"""What `diff` and the API find in a real git repository."""

import hashlib
import os
import re
import shutil

import pytest

from support.command import diff
from support.images import LFS_POINTER
from support.repo import Repo
from support.stories import FOLDER, drawing, view

WHITE = {(0, 0, 40, 20): "#FFFFFF"}
BEFORE, AFTER = drawing(40, 20, WHITE), drawing(40, 20, WHITE | {(10, 5, 14, 8): "#000000"})
PLAIN = f"{FOLDER}/Plain.1.png"


@pytest.fixture
def kit(repo):
    repo.write({"Card.swift": view("Card", "Plain"), PLAIN: BEFORE}).commit("First")
    return repo


def statuses(found):
    return {each["path"].rpartition("/")[2]: (each["status"], each["changedPixels"]) for each in found["changes"]}


def aspects(found):
    return {
        each["name"]: each["aspects"] if each["status"] == "changed" else each["status"] for each in found["components"]
    }


def test_snapshots_are_changed_added_removed_and_renamed(repo, png, serve):
    images = {"Plain": BEFORE, "Gone": png(1, 1), "Old": png(2, 2), "Same": png(3, 3)}
    repo.write({"Card.swift": view("Card", *images), "icon.png": png()})
    repo.write({f"{FOLDER}/{name}.1.png": image for name, image in images.items()}).commit()
    assert diff(repo)["changes"] == []
    repo.write({"Card.swift": view("Card", "Plain", "New", "Same", "Fresh"), PLAIN: AFTER, "icon.png": png(9, 9)})
    repo.write({f"{FOLDER}/Fresh.1.png": png(4, 4)}).remove(f"{FOLDER}/Gone.1.png")
    repo.rename(f"{FOLDER}/Old.1.png", f"{FOLDER}/New.1.png")
    found = diff(repo)
    assert statuses(found) == {
        "Fresh.1.png": ("added", None),
        "Gone.1.png": ("removed", None),
        "New.1.png": ("renamed", 0),
        "Plain.1.png": ("changed", 12),
    }
    assert [each["story"] for each in found["changes"]] == ["card--fresh", "card--gone", "card--new", "card--plain"]
    assert found["changes"][2]["oldPath"] == f"{FOLDER}/Old.1.png"
    assert found["changes"][3]["box"] == {"x": 10, "y": 5, "width": 4, "height": 3}
    assert found["base"] == "HEAD" and serve(repo).json("api/v1/changes") == found


FILE = """import SwiftUI
/// A chip.
struct Chip: View {
  let title: String
  var body: some View { Text(title) }
}
struct Tag: View { var body: some View { Text("tag").blur(radius) } }
private let radius = 1
private let gap = 4
#Preview("Short") { Chip(title: "a") }
"""


@pytest.mark.parametrize(
    ("old", "new", "expected", "affected"),
    [
        ("Text(title)", "Text(title).bold()", {"Chip": ["source"]}, {"Row": True, "Screen": False}),
        ("title: String", "title: String?", {"Chip": ["source", "inputs"]}, {"Row": True, "Screen": False}),
        ('"tag"', '"label"', {"Tag": ["source"]}, {}),
        ("gap = 4", "gap = 8", {"Chip": ["source"], "Tag": ["source"]}, {"Row": True, "Screen": False}),
        ('title: "a"', 'title: "b"', {"Chip": ["stories"]}, {}),
        ('"Short")', '"Short", traits: .landscapeLeft)', {"Chip": ["stories"]}, {}),
        ("radius = 1", "radius = 2", {"Tag": ["source"]}, {}),
        ("struct Tag", "struct Badge", {"Badge": "added", "Tag": "removed"}, {}),
        ("import SwiftUI\n/// A chip.", "import SwiftUI\nimport UIKit\n\n/// A pill.", {}, {}),
        ("\n", "\r\n", {}, {}),
    ],
)
def test_a_change_without_a_picture_counts_for_its_own_component(repo, old, new, expected, affected):
    users = {"Row": 'Chip(title: "")', "Screen": "Row()"}
    repo.write({f"{name}.swift": view(name).replace("EmptyView()", body) for name, body in users.items()})
    repo.write({"Chip.swift": FILE}).commit()
    found = diff(repo.write({"Chip.swift": FILE.replace(old, new)}))
    assert aspects(found) == expected
    assert {each["name"]: each["isDirect"] for each in found["affected"]} == affected


def test_an_extension_elsewhere_is_source_and_a_moved_file_is_no_change(kit):
    kit.rename("Card.swift", "Views/Card.swift")
    assert diff(kit)["components"] == []
    (change,) = diff(kit.write({"Card+Layout.swift": "extension Card { var gap: Int { 1 } }"}))["components"]
    assert change["diff"].endswith("\n+\n+extension Card { var gap: Int { 1 } }")


def test_a_branch_means_its_merge_base_and_a_commit_means_itself(kit):
    kit.git("switch", "--quiet", "--create", "feature")
    kit.write({PLAIN: AFTER}).commit()
    kit.git("switch", "--quiet", "main")
    kit.write({"Later.swift": view("Later")}).commit()
    tip = kit.git("rev-parse", "HEAD").strip()
    kit.git("switch", "--quiet", "feature")
    assert aspects(diff(kit)) == {}
    assert aspects(diff(kit, "--base", "main")) == {"Card": ["snapshots"]}
    assert aspects(diff(kit, "--base", tip)) == {"Card": ["snapshots"], "Later": "removed"}


def test_a_subfolder_is_compared_by_itself(repo, serve):
    repo.write({"ios/Card.swift": view("Card", "Plain"), f"ios/{PLAIN}": BEFORE, "mac/Bar.swift": view("Bar")}).commit()
    repo.write({f"ios/{PLAIN}": AFTER}).remove("mac")
    found = diff(repo.root / "ios")
    assert [each["path"] for each in found["changes"]] == [PLAIN] and aspects(found) == {"Card": ["snapshots"]}
    versions = serve(repo.root / "ios").json(f"api/v1/history?path={PLAIN}")["versions"]
    assert [each["path"] for each in versions] == [PLAIN, PLAIN]


def test_before_the_first_commit_everything_is_added(repo):
    repo.write({"Card.swift": view("Card", "Plain"), PLAIN: BEFORE}).git("init", "--quiet")
    assert statuses(diff(repo)) == {"Plain.1.png": ("added", None)}


def test_a_repository_with_sha_256_names_works(repo):
    repo.git("init", "--quiet", "--object-format=sha256")
    repo.write({"Card.swift": view("Card", "Plain"), PLAIN: BEFORE}).commit()
    assert statuses(diff(repo.write({PLAIN: AFTER}))) == {"Plain.1.png": ("changed", 12)}


def test_ignored_excluded_and_linked_files_and_submodules_are_no_change(kit, tmp_path):
    Repo(tmp_path / "kit").write({"Chip.swift": view("Chip", "One")}).commit()
    kit.git("-c", "protocol.file.allow=always", "submodule", "add", str(tmp_path / "kit"), "Kit")
    (kit.root / "Link.swift").symlink_to("Card.swift")
    kit.write(
        {f"{name}.swift": view(name.rpartition("/")[2]) for name in ("Hidden", "Pods/Pod", "Legacy/Old")}
    ).commit()
    kit.write({".gitignore": "Hidden.swift", "storyshelf.json": '{"exclude": "Legacy/"}'})
    assert diff(kit)["components"] == []


def test_what_keeps_git_from_answering_is_said_and_spares_the_site(kit, storyshelf, serve, tmp_path):
    kit.git("branch", "old")
    kit.write({PLAIN: AFTER}).commit()
    kit.git("clone", "--quiet", "--depth=1", "--no-single-branch", f"file://{kit.root}", str(tmp_path / "shallow"))
    shutil.copytree(kit.root, tmp_path / "bare", ignore=shutil.ignore_patterns(".git"))
    cases = [
        (kit.root, "mian", {}, 404, 'no branch, tag or commit "mian"'),
        (tmp_path / "shallow", "HEAD~1", {}, 404, "git fetch --unshallow"),
        (tmp_path / "shallow", "origin/old", {}, 409, "no commit in common; this clone is shallow"),
        (tmp_path / "bare", "HEAD", {}, 409, "not in a git repository"),
        (kit.root, "HEAD", {"PATH": str(tmp_path / "nowhere")}, 409, "git cannot be started"),
    ]
    for folder, base, environment, status, cause in cases:
        result = storyshelf("diff", folder, "--base", base, **environment)
        assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr
        server = serve(folder, "--base", base, **environment)
        answer = server.get("api/v1/changes")
        assert answer.status == status and cause in answer.json()["detail"]
        assert 'class="notice warning"' in server.get("changes/").text
        assert server.json("changes/marks.json")["count"] == 0 and server.get("components/card/").status == 200
    assert diff(tmp_path / "shallow")["changes"] == []


def test_a_ref_or_a_path_from_a_request_is_never_an_option(kit, serve, tmp_path, png):
    odd = "--output=x/__Snapshots__/:(top)*.png"
    kit.write({odd: png()}).commit()
    server = serve(kit)
    for base in (f"--output={tmp_path}/written", "-h", ":/First", "HEAD^{/First}", "HEAD:Card.swift", "a%00b", "a%0Ab"):
        assert server.get(f"api/v1/changes?base={base}").status == 400, base
    assert server.get(f"api/v1/history?path=--output={tmp_path}/written").status == 404
    assert len(server.json(f"api/v1/history?path={odd}")["versions"]) == 1
    assert not (tmp_path / "written").exists()


def test_only_images_that_a_page_lists_are_served_from_git(kit, serve, png):
    kit.write({"secret.png": png(5, 5)}).commit()
    server = serve(kit.write({PLAIN: AFTER}))
    ids = {path: kit.git("rev-parse", f"HEAD:{path}").strip() for path in (PLAIN, "secret.png", "Card.swift")}
    for address in ("changes/{}", f"history/{{}}?path={PLAIN}"):
        assert [server.get(address.format(each)).status for each in ids.values()] == [200, 404, 404]
    assert server.get(f"changes/{ids[PLAIN]}").body == BEFORE


def test_nothing_is_written_and_nothing_configured_is_run(kit, serve, tmp_path):
    kit.write({PLAIN: AFTER}).commit()
    kit.git("config", "uploadpack.allowFilter", "true")
    kit.git("clone", "--quiet", "--filter=blob:none", f"file://{kit.root}", str(tmp_path / "partial"))
    clone = Repo(tmp_path / "partial")
    spy = tmp_path / "spy"
    spy.write_text(f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    spy.chmod(0o755)
    keys = "core.fsmonitor core.pager filter.spy.clean filter.spy.smudge diff.spy.textconv diff.external gpg.program"
    for key in [*keys.split(), "remote.origin.uploadpack"]:
        clone.git("config", key, str(spy))
    clone.git("config", "log.showSignature", "true")
    clone.write({".gitattributes": "* filter=spy diff=spy", "Card.swift": view("Card", "Plain", "New")})

    def state():
        return {path: path.lstat().st_mtime_ns for path in clone.root.rglob("*")}

    before = state()
    server = serve(clone)
    (change,) = server.json("api/v1/changes?base=HEAD~1")["changes"]
    assert "missing from the clone" in change["notCompared"]
    assert len(server.json(f"api/v1/history?path={PLAIN}")["versions"]) == 2
    assert len(server.json("changes/stale.json?component=card")["snapshots"]) == 1
    assert state() == before and not (tmp_path / "ran").exists()


def test_lfs_images_are_read_from_the_local_store(repo):
    def pointer(image):
        return f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(image).hexdigest()}\nsize 1\n"

    def store(image):
        name = hashlib.sha256(image).hexdigest()
        repo.write({f".git/lfs/objects/{name[:2]}/{name[2:4]}/{name}": image})

    repo.write({"Card.swift": view("Card", "Plain"), PLAIN: pointer(BEFORE)}).commit()
    assert diff(repo.write({PLAIN: BEFORE}))["changes"] == []
    assert "git lfs fetch" in diff(repo.write({PLAIN: AFTER}))["changes"][0]["notCompared"]
    store(BEFORE)
    store(AFTER)
    for on_disk in (AFTER, pointer(AFTER)):
        assert statuses(diff(repo.write({PLAIN: on_disk}))) == {"Plain.1.png": ("changed", 12)}


def test_an_lfs_image_fetched_later_is_compared_and_a_moved_one_is_renamed(repo, serve, eventually):
    name = hashlib.sha256(BEFORE).hexdigest()
    repo.write({"Card.swift": view("Card", "Plain", "New"), PLAIN: LFS_POINTER.replace("0123456789abcdef" * 4, name)})
    repo.commit()
    server = serve(repo.write({PLAIN: AFTER}))
    assert statuses(server.json("api/v1/changes")) == {"Plain.1.png": ("changed", None)}
    repo.write({f".git/lfs/objects/{name[:2]}/{name[2:4]}/{name}": BEFORE})
    eventually(lambda: statuses(server.json("api/v1/changes")), {"Plain.1.png": ("changed", 12)})
    repo.write({f"{FOLDER}/New.1.png": BEFORE}).remove(PLAIN)
    assert statuses(diff(repo)) == {"New.1.png": ("renamed", 0)}


def test_an_image_recorded_to_resolve_a_merge_is_in_its_history(kit, serve, png):
    kit.git("branch", "side")
    kit.write({PLAIN: AFTER, "Card.swift": view("Card", "Plain") + "let a = 1"}).commit("Main")
    kit.git("switch", "--quiet", "side")
    kit.write({PLAIN: png(1, 1)}).commit("Side")
    kit.git("merge", "--no-commit", "--strategy-option=ours", "main")
    server = serve(kit.write({PLAIN: png(2, 2)}))
    kit.commit("Merge")
    subjects = [each["commit"]["subject"] for each in server.json(f"api/v1/history?path={PLAIN}")["versions"]]
    assert subjects[0] == "Merge" and sorted(subjects[1:]) == ["First", "Main", "Side"]
    assert server.json("changes/stale.json?component=card")["snapshots"] == []


def test_pixels_are_compared_once_for_each_content(kit, serve, eventually):
    server = serve(kit.write({PLAIN: AFTER}))
    for story in ("One", "Two"):
        kit.save("Card.swift", view("Card", "Plain", story))
        eventually(lambda story=story: server.json("api/v1/changes")["components"][0]["stories"][0]["name"] == story)
    assert server.metrics()["storyshelf_image_pairs_compared_total"] == 1


def test_a_running_server_agrees_with_a_cold_diff_through_edits_and_commits(kit, serve, eventually, catalog):
    server = serve(kit)
    steps = [
        lambda: kit.write({PLAIN: AFTER, "Chip.swift": view("Chip", "One")}),
        lambda: kit.rename("Card.swift", "Other/Card.swift"),
        kit.commit,
        lambda: kit.remove("Other"),
        lambda: kit.write({".gitignore": "Chip.swift"}),
        lambda: kit.git("reset", "--quiet", "--soft", "HEAD~1"),
        lambda: kit.git("reset", "--quiet", "--hard"),
    ]
    for step in steps:
        step()
        eventually(lambda: server.json("api/v1/changes"), diff(kit))
        eventually(server.catalog, catalog(kit))


def test_history_follows_a_rename_and_ends_with_what_is_on_disk(kit, serve, png):
    kit.write({PLAIN: AFTER}).commit("Second")
    moved = PLAIN.replace("Tests/", "Moved/")
    kit.rename(PLAIN, moved)
    kit.commit("Move")
    server = serve(kit.write({moved: png()}))
    versions = server.json(f"api/v1/history?path={moved}")["versions"]
    assert [each["commit"] and each["commit"]["subject"] for each in versions] == [None, "Move", "Second", "First"]
    assert [server.get(each["url"]).body for each in versions] == [png(), AFTER, AFTER, BEFORE]
    assert versions[3]["commit"]["author"] == "Test" and versions[3]["commit"]["date"].startswith("20")


def test_a_snapshot_is_stale_by_commits_and_not_by_file_times(kit, serve, eventually):
    server = serve(kit)

    def stale():
        found = server.json("changes/stale.json?component=card")["snapshots"]
        return [each["commit"] and each["commit"]["subject"] for each in found]

    os.utime(kit.root / PLAIN, (0, 0))
    assert stale() == []
    kit.write({"Card.swift": view("Card", "Plain").replace("EmptyView", "Spacer")})
    eventually(stale, [None])
    kit.commit("Restyle")
    os.utime(kit.root / PLAIN)
    eventually(stale, ["Restyle"])
    kit.write({PLAIN: AFTER})
    eventually(stale, [])
    kit.commit()
    kit.rename("Card.swift", "Views/Card.swift")
    kit.commit("Move")
    eventually(lambda: server.json("api/v1/components/card")["file"], "Views/Card.swift")
    assert stale() == []


def test_text_and_markdown_say_the_same_and_keep_names_as_text(kit, storyshelf):
    kit.write({PLAIN: AFTER, "Card.swift": view("Card", "Plain", "a|@b <i>").replace("Card() }", "Card(1) }", 1)})
    commit = kit.git("rev-parse", "--short=7", "HEAD").strip()
    assert storyshelf("diff", kit).stdout.splitlines() == [
        "Card: stories, snapshots",
        f"  changed {PLAIN}: 12 pixels (1.5%)",
        "  story   Plain: changed",
        "  story   a|@b <i>: added",
        "",
        f"Against HEAD ({commit}): 1 snapshot changed · 1 component",
    ]
    kit.write({f"{FOLDER}/a-b-i.1.png": BEFORE})
    markdown = storyshelf("diff", kit, "--format", "markdown").stdout
    assert "| Card › Plain | Plain.1.png | changed; 12 pixels (1.5%) |" in markdown
    assert "| Card › a\\|\\@b \\<i\\> |" in markdown and "```diff\n-Card()\n+Card(1)\n```" in markdown


def test_a_report_replaces_only_a_report(kit, storyshelf):
    kit.write({"docs/index.html": "<!doctype html>Mine"})
    outputs = ["docs", "Card.swift", "report.html", "report.html"]
    assert [storyshelf("diff", "--output", each, cwd=kit).returncode for each in outputs] == [2, 2, 0, 0]
    assert kit.read("docs/index.html") == "<!doctype html>Mine"


def test_each_picture_of_the_changes_and_history_pages_costs_only_itself(repo, serve, png, eventually, tmp_path):
    count = 20
    images = [f"{FOLDER}/S{number}.1.png" for number in range(count)]
    repo.write({"Card.swift": view("Card", *(f"S{number}" for number in range(count)))})
    repo.write({path: png(1, number + 1) for number, path in enumerate(images)})
    for width in range(2, count + 2):
        repo.write({images[0]: png(width, 1)}).commit()
    failures = {path.partition("__/")[2]: png(99, number + 1) for number, path in enumerate(images)}
    server = serve(repo, "--failures", Repo(tmp_path / "failures").write(failures))
    eventually(lambda: len(server.json("api/v1/changes")["failures"]), count)
    for page in ("changes/", f"history/?path={images[0]}"):
        pictures = set(re.findall(r'(?:src|href)="\.\./((?:changes|history)/\w[^"]+)"', server.get(page).text))
        before = server.metrics()["storyshelf_review_reads_total"]
        assert len(pictures) >= count and {server.get(each).status for each in pictures} == {200}
        assert server.metrics()["storyshelf_review_reads_total"] - before < 3 * len(pictures)
