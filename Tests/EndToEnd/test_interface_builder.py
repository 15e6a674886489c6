"""Storyboards and xibs, through the commands and the API."""

import random
from xml.etree import ElementTree

import pytest
from PIL import Image

from support.command import diff
from support.interface_builder import (
    APP,
    HOME_CLASS,
    HOME_SCENE,
    MAIN,
    REFERENCE_SCENE,
    WIREFRAMES,
    document,
    frame,
    views_in,
)
from support.lookup import component

PATH = "App/Base.lproj/Main.storyboard"


@pytest.fixture
def app(repo):
    return repo.write(APP)


def texts(svg):
    return {each.text: each.attrib for each in ElementTree.fromstring(svg).iterfind(".//{*}text")}


def test_the_catalog_joins_scenes_to_each_other_and_to_classes(app, catalog):
    found = catalog(app)
    assert found["diagnostics"] == []
    home, reference = (story["scene"] for story in component(found, "Main.storyboard")["stories"])
    assert (home["isEntry"], home["storyboardId"], home["languages"]) == (True, "Start", ["de"])
    assert [(each["kind"], each["identifier"], each["destination"]) for each in home["segues"]] == [
        ("show", "Onward", "main-storyboard--reference-to-more")
    ]
    assert reference["reference"]["target"] == "more-storyboard--the-end"
    assert [(each["component"], [c["name"] for c in each["connections"]]) for each in home["classes"]] == [
        ("home", ["go:", "greeting"]),
        ("chip", []),
    ]
    assert component(found, "Chip")["scenes"] == ["main-storyboard--home", "chip-xib--chip"]


def test_a_wireframe_has_the_files_texts_in_each_language(app, serve):
    server = serve(app)
    plain = texts(server.get(WIREFRAMES + "light.svg").text)
    assert set(plain) == {"Welcome aboard", "Inside", "hidden", "Continue"}
    assert plain["Welcome aboard"]["x"] == "20"
    dark = server.get(WIREFRAMES + "dark.de.svg").text
    assert "Grüß dich" in texts(dark)
    assert "<g fill='#ffffff' transform='translate(20 22)'>" in views_in(dark)
    for name in ("light.fr.svg", "dim.svg", "light..svg", "light.de.de.svg"):
        assert server.get(WIREFRAMES + name).status == 404


def test_appkit_counts_from_the_bottom_and_watchkit_shows_its_tree(repo, serve):
    field = f'<textField id="f">{frame(0, 0, 90, 16)}<textFieldCell key="cell" id="c" title="Low"/></textField>'
    view = f'<objects><customView id="v">{frame(0, 0, 200, 300)}<subviews>{field}</subviews></customView></objects>'
    face = '<controller id="c" title="Face"><items><label id="l" text="Steps"/></items></controller>'
    watch = document(f"<scenes><scene><objects>{face}</objects></scene></scenes>", 'targetRuntime="watchKit"')
    server = serve(repo.write({"A.xib": document(view, 'targetRuntime="MacOSX.Cocoa"'), "B.storyboard": watch}))
    assert 284 < float(texts(server.get("wireframes/a-xib/custom-view/light.svg").text)["Low"]["y"]) < 300
    assert list(texts(server.get("wireframes/b-storyboard/face/light.svg").text))[-2:] == ["Label", "Steps"]


def test_an_authors_text_stays_text(app, serve):
    app.write({"App/de.lproj/Main.strings": '"greeting.text" = "</text><b>&\\U0001";'})
    svg = serve(app).get(WIREFRAMES + "light.de.svg").text
    assert "</text><b>& " in texts(svg)
    assert ElementTree.fromstring(views_in(svg)).find(".//{*}b") is None


def test_a_large_image_is_carried_at_a_smaller_size(app, serve):
    noise = Image.frombytes("RGB", (1600, 800), random.Random(1).randbytes(1600 * 800 * 3))
    noise.save(app.root / "App/Assets.xcassets/logo.imageset/logo@2x.png")
    svg = serve(app).get(WIREFRAMES + "light.svg").text
    assert "data:image/png" in views_in(svg)
    assert len(svg) < 1_600_000


def test_scenes_are_found_by_their_words_identifiers_and_outlets(app, serve):
    server = serve(app)
    for query in ("aboard", "Start", "Onward", "greeting"):
        hit = server.json("api/v1/search?q=" + query)["results"][0]
        assert hit["id"] == "main-storyboard--home"
        assert server.get(hit["thumbnail"]["url"]).status == 200


def test_a_story_asked_for_by_itself_lists_its_views(app, serve):
    label = serve(app).json("api/v1/stories/main-storyboard--home")["views"][2]
    assert (label["class"], label["text"], label["frame"]["width"]) == ("UILabel", "Welcome aboard", 280)
    assert (label["constraints"], label["connections"]) == (["top = superview.top + 20"], ["outlet greeting of Home"])
    assert label["variations"] == ["widthClass=regular"]


def test_check_fails_on_a_renamed_outlet_and_names_the_line(app, storyshelf):
    app.write({"App/Home.swift": HOME_CLASS.replace("greeting", "greetingLabel")})
    result = storyshelf("check", app)
    line = MAIN[: MAIN.index("<outlet")].count("\n") + 1
    assert result.returncode == 1
    assert result.stdout.startswith(f"{PATH}:{line}: error: `Home` has no outlet `greeting`")


def test_scenes_count_in_no_coverage(app, catalog):
    app.write({"storyshelf.json": '{"minimumCoverage": 1, "rules": {"missing-snapshot": "error"}}'})
    (finding,) = catalog(app)["diagnostics"]
    assert finding["message"].startswith("0% of components have a story (0 of 2)")


def test_an_external_entity_is_never_loaded(app, tmp_path, storyshelf):
    (tmp_path / "private.txt").write_text("private words")
    doctype = f'?>\n<!DOCTYPE document [<!ENTITY e SYSTEM "file://{tmp_path}/private.txt">]>'
    app.write({PATH: MAIN.replace("?>", doctype).replace("<variation", '<string key="text">&e;</string><variation')})
    output = storyshelf("catalog", app).stdout
    assert "private words" not in output
    assert "unsupported-file" in output
    assert "chip-xib" in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_how_a_file_was_saved_makes_no_difference(app, catalog, encoding):
    clean = catalog(app)
    app.write({PATH: MAIN.replace("\n", "\r\n").encode(encoding)})
    assert catalog(app) == clean


def test_xcodes_churn_is_no_change(app):
    app.commit()
    churned = MAIN.replace(HOME_SCENE + REFERENCE_SCENE, REFERENCE_SCENE + HOME_SCENE)
    churned = churned.replace('"100" use', '"200" use').replace('x="900"', 'x="901.5"').replace('id="c1"', 'id="c9"')
    app.write({PATH: churned})
    assert diff(app)["components"] == []


def test_each_format_of_diff_lists_what_changed(app, storyshelf):
    app.commit()
    app.write({PATH: MAIN.replace("aboard", "back").replace(REFERENCE_SCENE, "")})
    (changed,) = diff(app)["components"]
    edit = "UILabel “Welcome back”: text “Welcome aboard” → “Welcome back”"
    assert [(each["status"], each["edits"]) for each in changed["stories"]] == [("changed", [edit]), ("removed", [])]
    for form in ("text", "markdown"):
        assert "“Welcome aboard” → “Welcome back”" in storyshelf("diff", app, "--format", form).stdout


def test_a_file_that_was_cut_off_is_not_taken_for_one_that_was_deleted(app):
    app.commit()
    app.write({PATH: MAIN[:400]})
    (changed,) = diff(app)["components"]
    assert (changed["status"], changed["stories"]) == ("changed", [])
    assert "cut off" in changed["edits"][0]


def test_a_renamed_file_keeps_its_scenes(app):
    app.commit()
    app.rename(PATH, "App/Home.storyboard")
    (left_behind,) = diff(app)["components"][0]["stories"]
    assert left_behind["edits"] == ["UILabel “Welcome aboard” in de: “Grüß dich” → no translation"]
    app.rename("App/de.lproj/Main.strings", "App/de.lproj/Home.strings")
    assert [(each["edits"], each["stories"]) for each in diff(app)["components"]] == [
        (["Renamed from Main.storyboard"], [])
    ]


HIDDEN = """<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" version="3.0"
targetRuntime="iOS.CocoaTouch">
<scenes><scene sceneID="s"><objects>
<viewController id="a" customClass="Home" customModule="App" customModuleProvider="target">
<imageView key="view" image="badge" id="b" customClass="Made" customModule="App" customModuleProvider="target"/>
</viewController></objects></scene><scene sceneID="t"><objects>
<viewControllerPlaceholder storyboardName="Other" id="d"/>
</objects></scene></scenes><resources><image name="badge"/></resources></document>"""


@pytest.mark.parametrize("hiding", [{".gitignore": "Generated/"}, {"storyshelf.json": '{"exclude": "Generated/"}'}])
def test_what_a_hidden_file_defines_is_not_missing_and_not_shown(repo, hiding, serve, catalog, eventually):
    def rules(found):
        return sorted(each["rule"] for each in found["diagnostics"])

    home = 'class Home: UIViewController { func open() { _ = UIStoryboard(name: "Other", bundle: nil) } }'
    repo.write(hiding | {"Main.storyboard": HIDDEN})
    repo.write({"Home.swift": home, "A.xcassets/Contents.json": "{}"})
    server = serve(repo)
    missing = ["broken-reference", "missing-class", "missing-image", "unknown-identifier"]
    assert rules(server.catalog()) == missing
    repo.write({"Generated/R.swift": "class Made: UIImageView {}\nstruct Secret: View {}"})
    repo.write({"Generated/Other.storyboard": HIDDEN, "Generated/B.xcassets/badge.imageset/Contents.json": "{}"})
    eventually(lambda: rules(server.catalog()), [])
    assert server.catalog() == catalog(repo) and "Secret" not in str(server.catalog())
    repo.remove("Generated")
    eventually(lambda: rules(server.catalog()), missing)
