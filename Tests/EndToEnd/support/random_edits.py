"""Seeded file operations of the kinds that people, editors, test runs and git perform.

Each operation looks at the disk for something to work on, so any of them can follow any other.
"""

import json
import random
import re
from collections.abc import Callable

from support.images import LFS_POINTER, png
from support.repo import Repo

# Few names, some inside others, so that duplicates, ties and near misses are common.
TYPES = ("Badge", "Card", "CardRow", "Row", "Toast", "Avatar")
STATES = ("Empty", "Empty state", "Loading", "Selected", "Long title", "Café", "Failed", "Compact")
TESTS = ("testEmpty", "testEmptyState", "testLoading", "testCard")
VARIANTS = ("1", "2", "10", "dark", "rtl")
MODULES = ("Kit", "Shop")
FOLDERS = ("Kit", "Shop", "Cards", "Lists", "Legacy", "Pods")
IGNORE_RULES = ("Legacy/", "Cards", "*.dark.png", "!Empty.dark.png", "/Tests", "Row*.swift", "**/Lists/**")
GLOBS = ("Sources/Kit/**", "Sources/**", "Tests/**", "**/Legacy/**", "**/Card.swift")


class RandomEdits:
    def __init__(self, repo: Repo, seed: int) -> None:
        self.repo = repo
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def populate(self) -> None:
        """A starting tree, and a second branch that differs from it."""
        for _ in range(3):
            self.add_view()
            self.add_snapshot_test()
        self.repo.commit()
        self.repo.git("switch", "--quiet", "--create", "feature")
        for _ in range(3):
            self.add_view()
            self.add_native_book_stories()

    def shuffled_operations(self) -> list[Callable[[], None]]:
        """Every operation once, and those that add files twice so that the tree does not wither."""
        adding = [self.add_view, self.add_snapshot_test, self.add_native_book_stories, self.add_image]
        others = [
            *(self.edit_body, self.add_preview, self.rename_preview, self.rename_test, self.rename_type),
            *(self.half_type_file, self.duplicate_file, self.move_file, self.remove_file),
            *(self.rewrite_image, self.spoil_image, self.rename_image),
            *(self.rename_folder, self.remove_folder, self.replace_folder, self.move_folder_in),
            *(self.edit_gitignore, self.edit_configuration, self.switch_branch),
        ]
        operations = adding * 2 + others
        self.random.shuffle(operations)
        return operations

    def add_view(self) -> None:
        name, states = self.pick(TYPES), self.random.sample(STATES, self.random.randrange(3))
        source = f"/// A {name}.\nstruct {name}: View {{\n  var body: some View {{ {self.pick(TYPES)}(size: 1) }}\n}}\n"
        source += "".join(f'\n#Preview("{state}") {{\n  {name}(size: 1)\n}}\n' for state in states)
        self._store(f"{self._source_folder()}/{name}.swift", source)
        for state in states:
            self.repo.write({self._preview_image(state): self._picture()})

    def add_snapshot_test(self) -> None:
        name, tests, folder = self.pick(TYPES), self.random.sample(TESTS, 2), f"Tests/{self.pick(MODULES)}Tests"
        body = "".join(f"  func {test}() {{ assertSnapshot(of: {name}(size: 1), as: .image) }}\n" for test in tests)
        self._store(f"{folder}/{name}Tests.swift", f"final class {name}Tests: XCTestCase {{\n{body}}}\n")
        for test in tests:
            self.repo.write({f"{folder}/__Snapshots__/{name}Tests/{test}.{self.pick(VARIANTS)}.png": self._picture()})

    def add_native_book_stories(self) -> None:
        name, story = self.pick(TYPES), self.pick(("Empty", "Rounded", "DarkRounded"))
        body = f"  @objc static func story_{story}() -> UIView {{ {name}(size: 1) }}\n"
        source = f"class {name}Stories: DynamicComponentStories {{\n{body}}}\n"
        self._store(f"{self._source_folder()}/{name}Stories.swift", source)
        folder = f"Ref/ReferenceImages_64/AppTests.{name}Tests"
        self.repo.write({f"{folder}/test_{story}__{each}@3x.png": self._picture() for each in ("default", "dark")})

    def add_image(self) -> None:
        self.repo.write({self._preview_image(self.pick(STATES)): self._picture()})

    def edit_body(self) -> None:
        self._substitute(r"size: \d+", f"size: {self.random.randrange(100)}")

    def add_preview(self) -> None:
        path, name = self._file("*.swift"), self.pick(("", f'("{self.pick(STATES)}")'))
        self._store(path, f"#Preview{name} {{ {self.pick(TYPES)}(size: 1) }}\n" + self.repo.read(path))

    def rename_preview(self) -> None:
        self._substitute(r'#Preview\("[^"]*"', f'#Preview("{self.pick(STATES)}"')

    def rename_test(self) -> None:
        self._substitute(r"func test\w+", f"func {self.pick(TESTS)}")

    def rename_type(self) -> None:
        """Only the declaration, or every mention as a refactoring would."""
        old, new = self.random.sample(TYPES, 2)
        if self.pick((True, False)):
            self._substitute(r"struct \w+", f"struct {new}")
            return
        for path in self._paths("*.swift"):
            if old in (source := self.repo.read(path)):
                self._store(path, re.sub(rf"\b{old}\b", new, source))

    def half_type_file(self) -> None:
        source = self.repo.read(path := self._file("*.swift"))
        self._store(path, source[: self.random.randint(0, len(source))])

    def duplicate_file(self) -> None:
        path = self._file("*.swift")
        self._store(f"{self._source_folder()}/{path.rpartition('/')[2]}", self.repo.read(path))

    def move_file(self) -> None:
        self.repo.rename(self._file("*.swift"), f"{self._source_folder()}/{self.pick(TYPES)}.swift")

    def remove_file(self) -> None:
        self.repo.remove(self._file(self.pick(("*.swift", "*.png"))))

    def rewrite_image(self) -> None:
        self.repo.write({self._file("*.png"): self._picture()})

    def spoil_image(self) -> None:
        cuts = [self._picture()[:length] for length in (0, 20, -20)]
        self.repo.write({self._file("*.png"): self.pick([*cuts, LFS_POINTER.encode()])})

    def rename_image(self) -> None:
        self.repo.rename(self._file("*.png"), self._preview_image(self.pick(STATES)))

    def rename_folder(self) -> None:
        folder = self._folder()
        self.repo.rename(folder, self._unused_folder(folder.rpartition("/")[0]))

    def remove_folder(self) -> None:
        self.repo.remove(self._folder())

    def replace_folder(self) -> None:
        """A new folder under an old name, which needs a new watch."""
        self.repo.remove(folder := self._folder())
        self.repo.write({f"{folder}/Toast.swift": '#Preview("Failed") { Toast(size: 1) }\n'})

    def move_folder_in(self) -> None:
        """A whole tree that arrives in one rename, with no event for what it holds."""
        self.repo.write({"../arriving/Deep/Avatar.swift": '#Preview("Compact") { Avatar(size: 1) }\n'})
        self.repo.rename("../arriving", self._unused_folder("Sources"))

    def edit_gitignore(self) -> None:
        rules = self.random.sample(IGNORE_RULES, self.random.randrange(3))
        self._store_or_remove(self.pick((".gitignore", "Sources/.gitignore")), "\n".join(rules))

    def edit_configuration(self) -> None:
        """Always a valid one: with a broken one the server rightly differs from a cold scan, which refuses to run."""
        choices = ({"title": self.pick(TYPES)}, {"exclude": [self.pick(GLOBS)]}, {"include": [*GLOBS[1:3]]}, None)
        settings = self.pick(choices)
        self._store_or_remove("storyshelf.json", json.dumps(settings) if settings else "")

    def switch_branch(self) -> None:
        self.repo.commit()
        current = self.repo.git("branch", "--show-current").strip()
        self.repo.git("switch", "--quiet", "--force", "feature" if current == "main" else "main")

    def _store(self, path: str, text: str) -> None:
        if self.pick((True, False)):
            self.repo.save(path, text)
        else:
            self.repo.write({path: text})

    def _store_or_remove(self, path: str, text: str) -> None:
        if text:
            self._store(path, text)
        elif (self.repo.root / path).exists():
            self.repo.remove(path)

    def _substitute(self, pattern: str, replacement: str) -> None:
        while not (paths := [path for path in self._paths("*.swift") if re.search(pattern, self.repo.read(path))]):
            self._replenish()
        path = self.pick(paths)
        self._store(path, re.sub(pattern, replacement, self.repo.read(path), count=1))

    def _paths(self, pattern: str) -> list[str]:
        found = (path.relative_to(self.repo.root) for path in self.repo.root.rglob(pattern))
        return sorted(str(path) for path in found if ".git" not in path.parts)

    def _file(self, pattern: str) -> str:
        while not (paths := self._paths(pattern)):
            self._replenish()
        return self.pick(paths)

    def _folder(self) -> str:
        """One of the folders that a file is in, below the top level."""
        parts = self._file(self.pick(("*.swift", "*.png"))).split("/")
        return "/".join(parts[: self.random.randrange(2, len(parts))])

    def _replenish(self) -> None:
        self.add_view()
        self.add_snapshot_test()

    def _unused_folder(self, parent: str) -> str:
        folder = f"{parent}/{self.pick(FOLDERS)}"
        while (self.repo.root / folder).exists():
            folder += "Copy"
        return folder

    def _source_folder(self) -> str:
        return f"Sources/{self.pick(MODULES)}{self.pick(('', '/Cards', '/Lists', '/Legacy/Lists'))}"

    def _preview_image(self, state: str) -> str:
        folder = f"Tests/{self.pick(MODULES)}Tests/__Snapshots__/PreviewTests.generated"
        return f"{folder}/{state.replace(' ', '-')}.{self.pick(VARIANTS)}.png"

    def _picture(self) -> bytes:
        return png(self.pick((30, 60)), 30, tuple(self.random.randbytes(3)))
