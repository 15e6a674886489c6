"""Views of UIKit are built by their own code, laid out by Auto Layout, and drawn."""

import json
import random

import kiwisolver
import pytest
from PIL import Image

from support.sketches import texts_in

RED, BLUE = (255, 0, 0), (0, 0, 255)
HELPERS = """
final class Box: UIView {}
func add<Child: UIView>(_ child: Child, to parent: UIView) -> Child {
  child.translatesAutoresizingMaskIntoConstraints = false
  parent.addSubview(child)
  return child
}
func box() -> Box {
  let box = Box()
  box.backgroundColor = .red
  return box
}
func label(_ text: String) -> UILabel {
  let label = UILabel()
  label.text = text
  return label
}
"""


def screen(code, more=""):
    """The code starts in line 5, and fills a controller's view of 300 by 400 points."""
    return f"""import SnapKit
import SwiftUI
final class Screen: UIViewController {{
  override func viewDidLoad() {{
{code}
  }}
}}
#Preview("Plain", traits: .fixedLayout(width: 300, height: 400)) {{ Screen() }}
{HELPERS}
{more}
"""


def frames(node, kind="Box"):
    own = [node["frame"]] if node["type"] == kind else []
    return own + [frame for child in node["children"] for frame in frames(child, kind)]


@pytest.fixture
def render(repo, storyshelf, tmp_path):
    def run(source, form, *flags):
        repo.write({"Screen.swift": source})
        result = storyshelf("render", repo, "--output", tmp_path / "out", "--format", form, *flags)
        assert result.returncode == 0, result.stderr
        [file] = (tmp_path / "out").glob(f"*.{form}")
        return file

    return run


@pytest.fixture
def tree(render):
    return lambda code, more="": json.loads(render(screen(code, more), "json").read_text())


@pytest.fixture
def colours(render):
    """`colours(code, points)` gives the colour that is painted at each point."""

    def paint(code, points, more=""):
        with Image.open(render(screen(code, more), "png")) as picture:
            scale = picture.width / 300
            return [picture.convert("RGB").getpixel((int(x * scale), int(y * scale))) for x, y in points]

    return paint


@pytest.mark.parametrize(
    "constraints",
    [
        """NSLayoutConstraint.activate([
          a.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 10),
          a.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -10),
          a.topAnchor.constraint(equalTo: view.topAnchor, constant: 20),
          a.heightAnchor.constraint(equalToConstant: 50)])""",
        """for format in ["H:|-10-[a]-10-|", "V:|-20-[a(50)]"] {
          view.addConstraints(NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: ["a": a]))
        }""",
        """a.snp.makeConstraints { make in
          make.leading.trailing.equalToSuperview().inset(10)
          make.top.equalToSuperview().offset(20)
          make.height.equalTo(50)
        }""",
    ],
    ids=["anchors", "visual format", "SnapKit"],
)
def test_each_way_to_write_constraints_gives_the_same_frame(tree, constraints):
    sketch = tree(f"let a = add(box(), to: view)\n{constraints}")
    assert (frames(sketch["root"]), sketch["notes"]) == ([[10, 20, 280, 50]], [])


@pytest.mark.parametrize("seed", range(6))
def test_a_row_of_competing_wishes_is_solved_as_kiwisolver_solves_it(tree, seed):
    chance = random.Random(seed)
    solver = kiwisolver.Solver()
    widths = [kiwisolver.Variable() for _ in range(6)]
    ranks = chance.sample(range(6), 6)
    lines = ["var edge = view.leftAnchor"]
    for position, (width, rank) in enumerate(zip(widths, ranks, strict=True)):
        least, wish = chance.randint(5, 40), chance.randint(10, 120)
        solver.addConstraint(width >= least)
        # UIKit ranks its priorities strictly, so each weight is far above the one before.
        solver.addConstraint((width == wish) | 10.0**rank)
        lines.append(f"""let v{position} = add(box(), to: view)
          v{position}.leftAnchor.constraint(equalTo: edge).isActive = true
          v{position}.topAnchor.constraint(equalTo: view.topAnchor).isActive = true
          v{position}.heightAnchor.constraint(equalToConstant: 10).isActive = true
          v{position}.widthAnchor.constraint(greaterThanOrEqualToConstant: {least}).isActive = true
          let wish{position} = v{position}.widthAnchor.constraint(equalToConstant: {wish})
          wish{position}.priority = UILayoutPriority({100 + rank})
          wish{position}.isActive = true
          edge = v{position}.rightAnchor""")
    lines.append("edge.constraint(equalTo: view.rightAnchor).isActive = true")
    solver.addConstraint(sum(widths) == 300)
    solver.updateVariables()
    drawn = [frame[2] for frame in frames(tree("\n".join(lines))["root"])]
    assert drawn == pytest.approx([width.value() for width in widths], abs=0.01)


def test_constraints_that_cannot_all_hold_are_noted_with_their_lines(tree):
    code = """let a = add(box(), to: view)
      a.widthAnchor.constraint(equalToConstant: 10).isActive = true
      a.widthAnchor.constraint(equalToConstant: 20).isActive = true
      a.heightAnchor.constraint(equalToConstant: 20).isActive = true"""
    [note] = tree(code)["notes"]
    assert (note["kind"], note["file"]) == ("conflict", "Screen.swift")
    assert "Screen.swift:6" in note["message"]
    assert "Screen.swift:7" in note["message"]


def test_a_stack_shares_its_length_among_the_views_that_are_not_hidden(tree):
    code = """let stack = UIStackView(arrangedSubviews: [box(), box(), box()])
      stack.arrangedSubviews[1].isHidden = true
      stack.distribution = .fillEqually
      stack.spacing = 20
      stack.frame = CGRect(x: 0, y: 0, width: 300, height: 40)
      view.addSubview(stack)"""
    assert frames(tree(code)["root"]) == [[0, 0, 140, 40], [160, 0, 140, 40]]


def test_a_label_of_several_lines_pushes_down_what_is_below_it(tree):
    code = """let text = add(label("one two three"), to: view)
      text.numberOfLines = 0
      text.snp.makeConstraints { $0.top.left.equalToSuperview(); $0.width.equalTo(50) }
      add(box(), to: view).snp.makeConstraints { $0.top.equalTo(text.snp.bottom); $0.left.size.equalTo(10) }"""
    [below] = frames(tree(code)["root"])
    assert below[1] == pytest.approx(61, abs=1)


def test_a_table_asks_its_diffable_source_for_each_row(tree):
    more = """struct Row { let title: String }
      extension Row: nonisolated Hashable {}
      final class Rows: UITableViewController {
        lazy var source: UITableViewDiffableDataSource<Int, Row> = .init(tableView: tableView) { _, _, row in
          let cell = UITableViewCell()
          cell.textLabel?.text = row.title
          return cell
        }
        override func viewDidLoad() {
          var snapshot = NSDiffableDataSourceSnapshot<Int, Row>()
          snapshot.appendSections([0])
          snapshot.appendItems([Row(title: "First"), Row(title: "Second")])
          source.apply(snapshot)
        }
      }"""
    code = "let rows = Rows()\naddChild(rows)\nrows.view.frame = view.bounds\nview.addSubview(rows.view)"
    assert texts_in(tree(code, more)["root"]) == ["First", "Second"]


def test_views_cross_into_swiftui_and_back(tree):
    more = """struct Wrapped: UIViewRepresentable {
        func makeUIView(context: Context) -> UILabel { UILabel() }
        func updateUIView(_ view: UILabel, context: Context) { view.text = "Inner" }
      }"""
    code = """let host = UIHostingController(rootView: VStack { Text("Outer"); Wrapped() })
      addChild(host)
      host.view.frame = view.bounds
      view.addSubview(host.view)"""
    sketch = tree(code, more)
    assert (texts_in(sketch["root"]), sketch["notes"]) == (["Outer", "Inner"], [])


def test_a_view_paints_itself_over_its_layer(colours):
    more = """final class Dot: UIView {
        override func draw(_ rect: CGRect) {
          UIColor.blue.setFill()
          UIBezierPath(ovalIn: bounds).fill()
        }
      }"""
    code = """let dot = Dot(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
      dot.backgroundColor = .red
      view.addSubview(dot)"""
    assert colours(code, [(50, 50), (4, 4)], more) == [BLUE, RED]


def test_an_image_that_its_catalog_slices_keeps_its_edges(repo, colours):
    caps = {"top": 2, "left": 2, "bottom": 2, "right": 2}
    resizing = {"mode": "9-part", "cap-insets": caps, "center": {"mode": "stretch", "width": 4, "height": 4}}
    entry = {"filename": "frame.png", "idiom": "universal", "scale": "1x", "resizing": resizing}
    repo.write({"Assets.xcassets/frame.imageset/Contents.json": json.dumps({"images": [entry]})})
    picture = Image.new("RGB", (8, 8), RED)
    picture.paste(BLUE, (2, 2, 6, 6))
    picture.save(repo.root / "Assets.xcassets/frame.imageset/frame.png")
    code = """let image = UIImageView(image: UIImage(named: "frame"))
      image.frame = CGRect(x: 0, y: 0, width: 200, height: 200)
      view.addSubview(image)"""
    assert colours(code, [(0.4, 100), (40, 100)]) == [RED, BLUE]


def test_an_image_reaches_beyond_its_constraints_by_the_alignment_insets_of_its_catalog(repo, tree):
    insets = {"top": 2, "left": 4, "bottom": 6, "right": 8}
    entry = {"filename": "shadow.png", "idiom": "universal", "scale": "2x", "alignment-insets": insets}
    repo.write({"Assets.xcassets/shadow.imageset/Contents.json": json.dumps({"images": [entry]})})
    Image.new("RGB", (40, 40), RED).save(repo.root / "Assets.xcassets/shadow.imageset/shadow.png")
    code = """let image = add(UIImageView(image: UIImage(named: "shadow")), to: view)
      image.snp.makeConstraints { $0.left.top.equalToSuperview().offset(50) }"""
    assert frames(tree(code)["root"], "UIImageView") == [[48, 49, 20, 20]]


def test_a_rendered_image_keeps_its_colours_in_the_dark(render):
    source = """import SwiftUI
      let mock = UIGraphicsImageRenderer(size: CGSize(width: 90, height: 90)).image { context in
        UIColor.systemGray4.setFill()
        context.fill(CGRect(x: 0, y: 0, width: 90, height: 90))
      }
      struct Card: View { var body: some View { Image(uiImage: mock) } }
      #Preview { Card() }"""
    with Image.open(render(source, "png", "--appearance", "dark")) as picture:
        assert picture.convert("RGB").getpixel((picture.width // 2, picture.height // 2)) == (0xD1, 0xD1, 0xD6)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("view.addSubview(UITabBar(frame: view.bounds))", "the glass of a tab bar"),
        (
            """let inner = UIViewController()
            inner.navigationItem.rightBarButtonItem = UIBarButtonItem(systemItem: .add)
            let stack = UINavigationController(rootViewController: inner)
            addChild(stack)
            view.addSubview(stack.view)""",
            "the glass of a bar's buttons",
        ),
        ("if view.hasAmbiguousLayout { view.isHidden = true }", "whether a layout is ambiguous"),
        ("UILabel.appearance().textColor = .red", "`appearance` of `UILabel`"),
        ("present(UIViewController(), animated: false)", "a controller that is presented"),
    ],
    ids=["tab bar", "bar buttons", "ambiguity", "appearance", "presenting"],
)
def test_what_is_not_covered_is_noted(tree, code, reason):
    sketch = tree(f'let text = label("Shown")\ntext.sizeToFit()\nview.addSubview(text)\n{code}')
    [note] = sketch["notes"]
    assert reason in note["message"]
