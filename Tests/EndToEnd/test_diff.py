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
