"""A scene is loaded into real views, with its outlets connected and its classes' code run."""

import json

import pytest

from support.interface_builder import document, frame, scene
from support.sketches import texts_in

IOS = 'targetRuntime="iOS.CocoaTouch"'
FREE = 'translatesAutoresizingMaskIntoConstraints="NO"'
TITLE = '<navigationItem key="navigationItem" id="n" title="Inbox"/>'


def pin(item, side, constant, container="root"):
    return (
        f'<constraint id="{item}-{side}" firstItem="{item}" firstAttribute="{side}" secondItem="{container}"'
        f' secondAttribute="{side}" constant="{constant}"/>'
    )


def storyboard(controller):
    return document(f"<scenes>{scene(controller, 0, 0)}</scenes>", IOS)


def home(inside_root="", inside_controller=""):
    """A controller of the class `Home`. Its label `word` is stored at a place that its constraints do not give."""
    return storyboard(
        f"""<viewController id="home" customClass="Home" sceneMemberID="viewController">
<view key="view" id="root">{frame(0, 0, 375, 667)}<subviews>
<label id="word" text="Stored" adjustsFontForContentSizeCategory="YES" {FREE}>{frame(1, 2, 3, 4)}
<fontDescription key="fontDescription" style="UICTFontTextStyleBody"/></label></subviews>
<constraints>{pin("word", "leading", 20)}{pin("word", "trailing", -20)}{pin("word", "top", 100)}</constraints>
{inside_root}</view>{inside_controller}
<connections><outlet id="o" property="word" destination="word"/></connections></viewController>"""
    )


def home_class(members=""):
    return f"import UIKit\nclass Home: UIViewController {{\n@IBOutlet var word: UILabel!\n{members}\n}}\n"


def find(view, kind):
    own = [view] if view["type"] == kind else []
    return own + [found for child in view["children"] for found in find(child, kind)]


def messages(sketch):
    return [note["message"] for note in sketch["notes"]]


@pytest.fixture
def draw(repo, storyshelf, tmp_path):
    """`draw(files, *flags)` gives the tree of the repository's one scene."""

    def run(files, *flags):
        result = storyshelf("render", repo.write(files), "--output", tmp_path / "out", "--format", "json", *flags)
        assert result.returncode == 0, result.stderr
        [file] = (tmp_path / "out").iterdir()
        return json.loads(file.read_text())

    return run


def test_view_did_load_runs_and_the_constraints_are_solved(draw):
    code = home_class('override func viewDidLoad() { word.text = "Loaded" }')
    sketch = draw({"Main.storyboard": home(), "Home.swift": code})
    [label] = find(sketch["root"], "UILabel")
    assert (label["text"], label["frame"][:3]) == ("Loaded", [20, 100, 350])
    assert sketch["notes"] == []


def test_a_scene_follows_the_width_the_text_size_and_the_language(draw):
    files = {
        "Base.lproj/Main.storyboard": home(),
        "de.lproj/Main.strings": '"word.text" = "Gespeichert";',
        "Home.swift": home_class(),
    }
    [usual] = find(draw(files)["root"], "UILabel")
    [label] = find(draw(files, "--width", "320", "--text-size", "ax5", "--locale", "de")["root"], "UILabel")
    assert (label["text"], label["frame"][2]) == ("Gespeichert", 280)
    assert label["frame"][3] > 2 * usual["frame"][3]


def test_a_variation_holds_in_its_size_class_alone(draw):
    variation = (
        '<variation key="widthClass=regular"><mask key="subviews"><exclude reference="word"/></mask></variation>'
    )
    files = {"Main.storyboard": home(variation, TITLE), "Home.swift": home_class()}
    assert "Stored" in texts_in(draw(files)["root"])
    assert "Stored" not in texts_in(draw(files, "--width", "1024")["root"])


def test_an_input_that_no_story_gives_is_marked(draw):
    code = home_class(
        """let name: String
init?(coder: NSCoder, name: String) {
  self.name = name
  super.init(coder: coder)
}
required init?(coder: NSCoder) { fatalError() }
override func viewDidLoad() { word.text = name }"""
    )
    sketch = draw({"Main.storyboard": home(inside_controller=TITLE), "Home.swift": code})
    assert [label["marked"] for label in find(sketch["root"], "UILabel")] == [True, False]
    assert not any("its code is not run" in message for message in messages(sketch))


@pytest.mark.parametrize("code", ["", "import Vendor\nclass Home: VendorController {}"])
def test_a_scene_whose_class_cannot_be_made_is_drawn_from_its_file(draw, code):
    sketch = draw({"Main.storyboard": home(), "Home.swift": code})
    [label] = find(sketch["root"], "UILabel")
    assert (label["text"], label["frame"][:3]) == ("Stored", [20, 100, 350])
    assert messages(sketch)[0].startswith("its code is not run, since ")


def test_constraints_of_a_file_that_cannot_hold_are_a_fault_with_their_lines(draw):
    code = home_class("override func viewDidLoad() { word.widthAnchor.constraint(equalToConstant: 9).isActive = true }")
    [note] = draw({"Main.storyboard": home(), "Home.swift": code})["notes"]
    assert note["kind"] == "conflict"
    assert "Main.storyboard" in json.dumps(note)
    assert "Home.swift" in json.dumps(note)


def test_a_navigation_item_and_toolbar_items_stand_in_their_bars(draw):
    bars = TITLE + '<toolbarItems><barButtonItem id="b" title="Archive"/></toolbarItems>'
    code = home_class("override func viewDidLoad() { navigationController?.isToolbarHidden = false }")
    texts = texts_in(draw({"Main.storyboard": home(inside_controller=bars), "Home.swift": code})["root"])
    assert sorted(texts) == ["Archive", "Inbox", "Stored"]


def test_a_table_fills_its_prototype_from_its_data_source(draw):
    cell = f"""<tableViewCell id="cell" reuseIdentifier="Row" customClass="Row">{frame(0, 0, 375, 44)}
<tableViewCellContentView key="contentView" id="content">{frame(0, 0, 375, 44)}<subviews>
<label id="name" text="Stored">{frame(16, 10, 200, 24)}</label></subviews></tableViewCellContentView>
<connections><outlet id="o" property="name" destination="name"/></connections></tableViewCell>"""
    controller = f"""<tableViewController id="list" customClass="List" sceneMemberID="viewController">
<tableView key="view" id="table" dataMode="prototypes" rowHeight="44">{frame(0, 0, 375, 667)}
<prototypes>{cell}</prototypes>
<connections><outlet id="d" property="dataSource" destination="list"/></connections>
</tableView></tableViewController>"""
    code = """import UIKit
class Row: UITableViewCell { @IBOutlet var name: UILabel! }
class List: UITableViewController {
  override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Row", for: path) as! Row
    cell.name.text = "Row \\(path.row)"
    return cell
  }
}"""
    sketch = draw({"Main.storyboard": storyboard(controller), "List.swift": code})
    assert texts_in(sketch["root"]) == ["Row 0", "Row 1"]


def test_a_collection_controller_lays_out_its_prototype(draw):
    controller = f"""<collectionViewController id="grid" customClass="Grid" sceneMemberID="viewController">
<collectionView key="view" id="items" dataMode="prototypes">{frame(0, 0, 375, 667)}
<collectionViewFlowLayout key="collectionViewLayout" id="flow" minimumLineSpacing="10" minimumInteritemSpacing="10">
<size key="itemSize" width="190" height="50"/></collectionViewFlowLayout>
<cells><collectionViewCell id="cell" reuseIdentifier="Tile" customClass="Tile">{frame(0, 0, 190, 50)}
<color key="backgroundColor" red="1" green="0" blue="0" alpha="1"/></collectionViewCell></cells>
<connections><outlet id="d" property="dataSource" destination="grid"/></connections>
</collectionView></collectionViewController>"""
    code = """import UIKit
class Tile: UICollectionViewCell {}
class Grid: UICollectionViewController {
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }
  override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "Tile", for: path)
  }
}"""
    tiles = find(draw({"Main.storyboard": storyboard(controller), "Grid.swift": code})["root"], "Tile")
    top = tiles[0]["frame"][1]
    assert [(tile["frame"][0], tile["frame"][1] - top) for tile in tiles] == [(0, 0), (200, 0), (0, 60)]


def test_a_view_that_loads_its_own_xib_is_drawn_with_it(draw):
    xib = document(
        f"""<objects><placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Chip">
<connections><outlet id="o" property="word" destination="word"/></connections></placeholder>
<view id="body">{frame(0, 0, 120, 40)}<subviews><label id="word" text="Stored">{frame(4, 4, 100, 20)}</label>
</subviews></view></objects>""",
        IOS,
    )
    code = """import UIKit
class Chip: UIView {
  @IBOutlet var word: UILabel!
  override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(Bundle.main.loadNibNamed("Chip", owner: self)![0] as! UIView)
    word.text = "Own"
  }
  required init?(coder: NSCoder) { fatalError() }
}"""
    sketch = draw({"Chip.xib": xib, "Chip.swift": code})
    assert (texts_in(sketch["root"]), sketch["width"], sketch["height"]) == (["Own"], 120, 40)


def test_a_buttons_configuration_gives_its_title(draw):
    button = f"""<button id="go" buttonType="system">{frame(0, 0, 120, 40)}<state key="normal" title="Button"/>
<buttonConfiguration key="configuration" style="filled" title="Go on"/></button>"""
    assert texts_in(draw({"Go.xib": document(f"<objects>{button}</objects>", IOS)})["root"]) == ["Go on"]


def test_an_outlet_that_the_class_lacks_is_noted_with_its_line(draw):
    code = "import UIKit\nclass Home: UIViewController {}"
    [note] = draw({"Main.storyboard": home(), "Home.swift": code})["notes"]
    assert note["message"].startswith("it would crash: `Home` has no outlet `word`")
    assert note["file"] == "Main.storyboard"
