"""Generates a SwiftPM repository of documented views that use each other, with previews, tests and images."""

import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pictures

FEATURES = ("Account", "Billing", "Calendar", "Chat", "Checkout", "Feed", "Library", "Map", "Orders", "Player")
SUBJECTS = ("Address", "Author", "Coupon", "Delivery", "Filter", "Invoice", "Member", "Photo", "Review", "Summary")
SHAPES = ("Badge", "Banner", "Button", "Card", "Cell", "Footer", "Header", "Picker", "Row", "Sheet")
# Public repositories split their images about evenly between previews and hand-written tests.
PREVIEWS = ("Default", "Selected", "Long title")
TESTS = ("testEmpty", "testLoading")
STORIES_EACH = len(PREVIEWS) + len(TESTS)
VARIANTS = ("1", "dark", "rtl", "xxxl", "ax5")
# 300 MB. Further images are hard links.
DISTINCT_FILES = 10_000

VIEW = """import SwiftUI

/// Shows the {subject} of the current {feature} as a {shape}.
///
/// It grows with Dynamic Type, and shows a spinner in place of the count while `isLoading` is set.
public struct {name}: View {{
  public enum Emphasis {{ case plain, tinted, filled }}

  @Environment(\\.colorScheme) private var colorScheme
  @Binding var isSelected: Bool
  let title: String
  let count: Int
  let emphasis: Emphasis
  let isLoading: Bool

  /// - Parameters:
  ///   - title: The first line.
  ///   - count: How many items there are.
  ///   - emphasis: How much it stands out.
  public init(
    title: String, count: Int = 0, emphasis: Emphasis = .plain, isLoading: Bool = false,
    isSelected: Binding<Bool> = .constant(false)
  ) {{
    self.title = title
    self.count = count
    self.emphasis = emphasis
    self.isLoading = isLoading
    self._isSelected = isSelected
  }}

  public var body: some View {{
    HStack(spacing: 12) {{
      Image(systemName: isSelected ? "checkmark.circle.fill" : "circle")
        .foregroundStyle(colorScheme == .dark ? .white : .accentColor)
      VStack(alignment: .leading, spacing: 4) {{
        Text(title).font(.headline).lineLimit(2)
        if isLoading {{
          ProgressView()
        }} else {{
          Text("\\(count) item\\(count == 1 ? "" : "s")").foregroundStyle(.secondary)
        }}
      }}
      Spacer()
      {child}
    }}
    .padding(16)
    .background(emphasis == .plain ? Color.clear : Color.accentColor.opacity(0.1))
    .onTapGesture {{ isSelected.toggle() }}
  }}
}}
"""

PREVIEW = """
#Preview("{name} {state}", traits: .sizeThatFitsLayout) {{
  {name}(title: "{title}", count: {count}, emphasis: .tinted)
    .padding()
}}
"""

TEST_CASE = """import SnapshotTesting
import XCTest

@testable import {module}

final class {name}Tests: XCTestCase {{
  func testEmpty() {{
    assertSnapshot(of: {name}(title: ""), as: .image)
  }}

  func testLoading() {{
    let view = {name}(title: "Loading", isLoading: true)
    assertSnapshot(of: view, as: .image(layout: .fixed(width: 393, height: 88)))
  }}
}}
"""

# A word in each view's first preview, for a measure to replace.
EDITABLE_WORD = "Untouched"


@dataclass(frozen=True)
class Component:
    name: str
    file: Path

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def url(self) -> str:
        return f"components/{self.id}/"

    @property
    def sketch_url(self) -> str:
        return f"sketches/{self.id}/{self.id}-default/"


@dataclass(frozen=True)
class Repository:
    root: Path
    components: list[Component]
    images_each: int

    @property
    def stories(self) -> int:
        return len(self.components) * STORIES_EACH

    def describe(self) -> str:
        return (
            f"{len(self.components):,} components, {self.stories:,} stories, {self.stories * self.images_each:,} images"
        )

    def git(self, *arguments: str) -> None:
        """Without the user's own settings, which might sign commits or run hooks."""
        identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid", "-c", "gc.auto=0"]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        subprocess.run(["git", *identity, *arguments], cwd=self.root, env=environment, capture_output=True, check=True)

    def commit(self) -> None:
        self.git("add", "--all")
        self.git("commit", "--message", "Change")


def generate(root: Path, size: int, images_each: int = 1) -> Repository:
    """The same arguments always give the same files. Each story has `images_each` images, at most five."""
    generator = random.Random(size)
    components: list[Component] = []
    for index in range(size):
        child = f"{generator.choice(components).name}(title: title)" if components else "EmptyView()"
        components.append(_write_component(root, index, child, images_each))
    targets = "".join(f'    .target(name: "{each}Kit"), .testTarget(name: "{each}KitTests"),\n' for each in FEATURES)
    manifest = f'import PackageDescription\n\nlet package = Package(\n  name: "App",\n  targets: [\n{targets}  ]\n)\n'
    _write(root / "Package.swift", f"// swift-tools-version: 6.0\n{manifest}".encode())
    _write(root / ".gitignore", b".build/\nDerivedData/\n*.xcuserstate\n")
    return Repository(root, components, images_each)


def _write_component(root: Path, index: int, child: str, images_each: int) -> Component:
    feature, shape, subject = FEATURES[index % 10], SHAPES[index // 10 % 10], SUBJECTS[index // 100 % 10]
    name, module = f"{feature}{subject}{shape}{index // 1000 or ''}", f"{feature}Kit"
    view = VIEW.format(name=name, feature=feature.lower(), subject=subject.lower(), shape=shape.lower(), child=child)
    # A test with no image is no story, so previews take the tests' places.
    for count, state in enumerate(PREVIEWS if images_each else PREVIEWS + TESTS):
        view += PREVIEW.format(name=name, state=state, count=count, title=state if count else EDITABLE_WORD)
    file = root / f"Sources/{module}/{subject}/{name}.swift"
    _write(file, view.encode())

    tests = root / f"Tests/{module}Tests"
    _write(tests / f"{name}Tests.swift", TEST_CASE.format(name=name, module=module).encode())
    images = [f"PreviewTests.generated/{name}-{state.replace(' ', '-')}" for state in PREVIEWS]
    images += [f"{name}Tests/{test}" for test in TESTS]
    for number, image in enumerate(images, index * STORIES_EACH):
        for variant in VARIANTS[:images_each]:
            path = tests / f"__Snapshots__/{image}.{variant}.png"
            if variant == VARIANTS[0] and number < DISTINCT_FILES:
                _write(path, pictures.snapshot(number))
            else:
                link_image(path, number, root)
    return Component(name, file)


def link_image(path: Path, number: int, root: Path) -> None:
    """Adds an image that takes no room on the disk."""
    original = root / f".pictures/{number % pictures.DISTINCT_PICTURES}"
    if not original.exists():
        _write(original, pictures.snapshot(number))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.hardlink_to(original)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
