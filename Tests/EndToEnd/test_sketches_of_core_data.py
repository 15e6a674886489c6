"""Sketches read the current version of a Core Data model, and make the classes that Xcode would."""

import json

from support.sketches import card, everything_sent, texts_in

FOLDER = "Shop.xcdatamodeld"
USER = card(
    'VStack { Text("Shop"); Text("Items"); Text(item.name ?? "") }',
    'let item = Item(context: NSPersistentContainer(name: "Shop").viewContext)',
)


def version(name, default):
    attribute = f'<attribute name="name" attributeType="String" defaultValueString="{default}"/>'
    entity = f'<entity name="Item" representedClassName="Item" codeGenerationType="class">{attribute}</entity>'
    return {f"{FOLDER}/{name}.xcdatamodel/contents": f"<model>{entity}</model>"}


def choice(name):
    setting = f"<key>_XCCurrentVersionName</key><string>{name}.xcdatamodel</string>"
    return {f"{FOLDER}/.xccurrentversion": f"<plist><dict>{setting}</dict></plist>"}


def test_a_sketch_follows_the_current_version_as_it_is_saved(repo, serve, eventually):
    server = serve(repo.write(USER | version("Shop", "Apples") | version("Shop 2", "Pears") | choice("Shop")))
    assert "Apples" in everything_sent(server, "card--plain")
    repo.write(version("Shop", "Plums"))
    eventually(lambda: "Plums" in everything_sent(server, "card--plain"))
    repo.write(choice("Shop 2"))
    eventually(lambda: "Pears" in everything_sent(server, "card--plain"))


def test_a_broken_model_is_named(repo, storyshelf, tmp_path):
    repo.write(USER | {f"{FOLDER}/Shop.xcdatamodel/contents": "<model><<<<<<< HEAD"})
    result = storyshelf("render", repo, "--output", tmp_path, "--format", "json")
    assert result.returncode == 0, result.stderr
    sketch = json.loads((tmp_path / "card--plain.json").read_text())
    assert texts_in(sketch["root"])[:2] == ["Shop", "Items"]
    assert f"{FOLDER}/Shop.xcdatamodel/contents" in [note["file"] for note in sketch["notes"]]
