"""On repositories made at random, the files that `diff` and the catalog see are those that git sees."""

import random

import pytest

from support.command import diff
from support.images import png
from support.repo import Repo

FOLDERS = ["App", "App/Gen", "Kit", "Kit/Old", "Docs"]
RULES = ["Gen/", "Old", "/Docs/", "*1.swift", "*[23].png", "!*11.swift", "__Snapshots__/", "Kit/*", "!Kit/Old/", "Lib"]
INDEX_FORMS = [(), ("--index-version", "4"), ("--split-index",)]
STATUSES = {"A": "added", "D": "removed", "M": "changed", "T": "changed"}


class Project:
    """A repository with a submodule. Every version of every file has content of its own."""

    def __init__(self, folder, seed):
        self.random = random.Random(seed)
        self.count = 0
        self.excludes = folder / "excludes"
        self.excludes.write_text("")
        self.top = Repo(folder / "top")
        library = Repo(folder / "library")
        for repo in (library, self.top):
            for _ in range(14):
                self.add(repo)
            repo.commit()
        self.top.git("-c", "protocol.file.allow=always", "submodule", "add", str(library.root), "App/Lib")
        self.library = Repo(self.top.root / "App/Lib")
        for repo in (self.top, self.library):
            repo.git("config", "core.excludesFile", str(self.excludes))
            for _ in range(2):
                self.link(repo)
        self.commit(self.top)

    def content(self, path):
        self.count += 1
        if path.endswith(".png"):
            return png(1, self.count)
        name = path.rpartition("/")[2].removesuffix(".swift")
        return f'struct {name}: View {{ var body: some View {{ Text("{self.count}") }} }}\n'

    def files(self, repo):
        found = (path.relative_to(repo.root) for path in repo.root.glob("[A-Z]*/**/*.*") if not path.is_dir())
        return sorted(str(path) for path in found if path.suffix in (".swift", ".png") and "Lib" not in path.parts)

    def add(self, repo):
        name = self.random.choice([f"V{self.count}.swift", f"__Snapshots__/T/test{self.count}.png"])
        path = f"{self.random.choice(FOLDERS)}/{name}"
        repo.write({path: self.content(path)})

    def edit(self, repo):
        path = self.random.choice(self.files(repo))
        repo.save(path, self.content(path))

    def remove(self, repo):
        repo.remove(self.random.choice(self.files(repo)))

    def link(self, repo):
        """Makes an image a link to one that is no snapshot, or points such a link at another."""
        images = [path for path in self.files(repo) if path.endswith(".png")]
        path = self.random.choice(images)
        target = f"pool{self.count}.png"
        repo.write({target: self.content(target)}).git("add", "--force", target)
        repo.remove(path)
        (repo.root / path).symlink_to("../" * path.count("/") + target)

    def ignore(self, repo):
        rules = "\n".join(self.random.sample(RULES, 2))
        place = self.random.choice([repo.root / ".gitignore", repo.root / "App/.gitignore", self.excludes])
        place.parent.mkdir(exist_ok=True)
        place.write_text(rules)

    def track(self, repo):
        repo.git("add", "--force", self.random.choice(self.files(repo)))

    def untrack(self, repo):
        repo.git("rm", "--cached", "--force", "--ignore-unmatch", self.random.choice(self.files(repo)))

    def commit(self, _):
        self.library.commit()
        self.top.git("add", "--force", "App/Lib")
        self.top.commit()

    def change(self, steps):
        actions = [self.add, self.add, self.edit, self.edit, self.remove, self.link, self.ignore, self.track]
        for _ in range(steps):
            action = self.random.choice([*actions, self.untrack, self.commit])
            action(self.random.choice([self.top, self.top, self.library]))


def shown(path):
    return path.endswith(".swift") or "__Snapshots__/" in path


def changes_by_git(repo, base):
    """Staging everything first makes git count untracked files, and leave out what it hides."""
    repo.git("add", "--all")
    words = repo.git("diff", "--cached", "--name-status", "--no-renames", "-z", base).split("\0")
    return {path: STATUSES[letter] for letter, path in zip(words[::2], words[1::2], strict=False) if shown(path)}


def changes_by_storyshelf(repo, base):
    found = diff(repo, "--base", base)
    changes = {each["path"]: each["status"] for each in found["changes"] + found["uncompared"]}
    for each in found["changes"]:
        if each["status"] == "renamed":
            changes |= {each["path"]: "added", each["oldPath"]: "removed"}
    return changes | {each["file"]: each["status"] for each in found["components"] if each["file"].endswith(".swift")}


def files_by_git(repo):
    listed = repo.git("ls-files", "--cached", "--others", "--exclude-standard", "-z").split("\0")
    return {path for path in listed if shown(path) and (repo.root / path).exists()}


def files_by_storyshelf(catalog):
    components = catalog["components"]
    images = {image["path"] for each in components for story in each["stories"] for image in story["snapshots"]}
    return images | {each["file"] for each in components if each["file"].endswith(".swift")}


@pytest.mark.parametrize("seed", range(24))
def test_the_catalog_and_the_diff_have_the_files_that_git_has(seed, tmp_path, catalog):
    project = Project(tmp_path, seed)
    top, library = project.top, project.library
    base, library_base = (repo.git("rev-parse", "HEAD").strip() for repo in (top, library))
    if form := INDEX_FORMS[seed % 3]:
        top.git("-c", "splitIndex.maxPercentChange=100", "update-index", *form)
    project.change(24)
    if seed % 2:
        project.commit(top)
        top.git("sparse-checkout", "set", "--cone", "--sparse-index" if seed % 4 == 1 else "--no-sparse-index", "App")
        for action in (project.edit, project.remove):
            action(library)

    files = files_by_git(top) | {f"App/Lib/{path}" for path in files_by_git(library)}
    assert files_by_storyshelf(catalog(top)) == files
    found = changes_by_storyshelf(top, base)
    in_library = {f"App/Lib/{path}": status for path, status in changes_by_git(library, library_base).items()}
    assert found == changes_by_git(top, base) | in_library


@pytest.mark.parametrize("seed", range(3))
def test_a_running_server_follows_git_as_a_cold_run_does(seed, tmp_path, serve, catalog, eventually):
    project = Project(tmp_path, seed)
    server = serve(project.top)
    for _ in range(6):
        project.change(3)
        eventually(server.catalog, catalog(project.top))
        eventually(lambda: server.json("api/v1/changes"), diff(project.top))
