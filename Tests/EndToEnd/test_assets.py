"""Asset catalogs: how a colour is read, which variant is chosen, how it is exported, and what counts as a change."""

import base64
import json

import pytest

from support.command import catalog, diff, storyshelf
from support.images import png
from support.interface_builder import APP, WIREFRAMES, colour_set, views_in
from support.sketches import svg_in

BRAND = "App/Assets.xcassets/Brand.colorset/Contents.json"
LOGO = "App/Assets.xcassets/logo.imageset/"
STORYBOARD = "App/Base.lproj/Main.storyboard"
DARK = {"appearances": [{"appearance": "luminosity", "value": "dark"}]}
HIGH_CONTRAST = {"appearances": [{"appearance": "contrast", "value": "high"}]}
WANTED = "#00FF00FF"
CARD = 'struct Card: View { var body: some View { Image("logo").background(Color("Brand")) } }\n#Preview { Card() }\n'


def colour(red, green, blue, alpha="1.000", space="srgb"):
    components = {"red": red, "green": green, "blue": blue, "alpha": alpha}
    return {"color": {"color-space": space, "components": components}}


RED = colour("1.000", "0.000", "0.000")
GREEN = colour("0.000", "1.000", "0.000")
BLUE = colour("0.000", "0.000", "1.000")


def colours(*entries):
    return json.dumps({"colors": entries}, indent=2)


def images(*entries):
    return json.dumps({"images": entries})


def tokens(repo):
    return {
        token["name"]: token for token in json.loads(storyshelf("tokens", repo, "--format", "json").stdout)["tokens"]
    }


def exported(repo):
    return json.loads(storyshelf("tokens", repo, "--format", "w3c").stdout)


def problems(repo):
    return [(each["rule"], each["file"], each["line"]) for each in catalog(repo)["diagnostics"]]


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def embedded(image):
    return base64.b64encode(image).decode()


@pytest.mark.parametrize(
    "entry",
    [
        colour("0.200", "0.400", "1.000", "0.500"),
        colour("0,200", "0,400", "1,000", "0,500"),
        colour("51", "102", "255", "0,500"),
        colour("0x33", "0x66", "0xFF", "0,500"),
        colour("\u0660\u066b\u0662", "\u0661\u0660\u0662", "\u0661\u066b\u0660", "\u0660\u066b\u0665"),
        colour(0.2, 0.4, 1, 0.5),
        colour("0,200", "0,400", "1,090", "0,500", "extended-srgb"),
        colour("0,033", "0,133", "1,000", "0,500", "extended-linear-srgb"),
    ],
)
def test_every_spelling_of_a_colour_gives_the_same_value(repo, entry):
    repo.write({BRAND: colours(entry)})
    assert tokens(repo)["Brand"]["values"]["light"] == "#3366FF80"
    assert problems(repo) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (colour("0.2", "0.4", "1.0", "half"), "half"),
        (colour("0.2", "nan", "1.0"), "nan"),
        (colour("0.2", "0xGG", "1.0"), "0xGG"),
        (colour("0.2", "102.000", "1.0"), "102.000"),
        (colour("0.2", "0,4,0", "1.0"), "0,4,0"),
        (colour("0.2", "0.4", "1.0", space="adobe-rgb"), "adobe-rgb"),
        ({"color": {"components": {"red": "1.0", "blue": "0.0"}}}, '"components"'),
    ],
)
def test_a_colour_that_cannot_be_read_is_reported_and_no_other_takes_its_place(repo, entry, fault):
    text = colours(entry | DARK, RED)
    repo.write({BRAND: text, "App/Ink.swift": 'extension Color { static let ink = Color("Brand") }'})
    assert [token["values"] for token in tokens(repo).values()] == [{}, {}]
    assert problems(repo) == [("malformed-resource", BRAND, line_of(text, fault))]


def test_an_empty_file_is_reported(repo):
    assert problems(repo.write({BRAND: ""})) == [("malformed-resource", BRAND, 1)]


def test_a_storyboards_colour_is_read_with_commas_and_reported_when_it_cannot_be_read(repo, serve):
    def storyboard(numbers):
        return str(APP[STORYBOARD]).replace('name="Brand"', numbers)

    repo.write(APP | {STORYBOARD: storyboard('red="0,2" green="0,4" blue="1" alpha="0,5"')})
    assert "fill='#3366ff' fill-opacity='.5'" in views_in(serve(repo).get(f"/{WIREFRAMES}light.svg").text)
    broken = storyboard('red="0.2" green="0.4" blue="1" alpha="half"')
    repo.write({STORYBOARD: broken})
    assert "#3366ff" not in views_in(serve(repo).get(f"/{WIREFRAMES}light.svg").text)
    assert problems(repo) == [("malformed-resource", STORYBOARD, line_of(broken, "half"))]


@pytest.mark.parametrize(
    ("other", "wanted"),
    [
        ({"idiom": "universal"}, {"idiom": "iphone"}),
        ({"idiom": "ipad"}, {"idiom": "universal"}),
        ({"locale": "de"}, {}),
        ({}, {"locale": "en"}),
        ({"display-gamut": "sRGB"}, {"display-gamut": "display-P3"}),
        (HIGH_CONTRAST, {}),
        ({"width-class": "regular"}, {}),
        ({}, {"width-class": "compact"}),
        ({"height-class": "compact"}, {}),
        ({"language-direction": "right-to-left"}, {"language-direction": "left-to-right"}),
        ({"idiom": "iphone", "subtype": "retina4"}, {"idiom": "iphone"}),
        ({"memory": "1GB"}, {"memory": "4GB"}),
    ],
)
def test_the_variant_is_the_one_that_an_iphone_uses(repo, other, wanted):
    repo.write(
        {
            BRAND: colours(RED | other, GREEN | wanted, RED | other),
            LOGO + "Contents.json": images(
                {"filename": "other.png", "scale": "2x"} | other, {"filename": "wanted.png", "scale": "3x"} | wanted
            ),
            LOGO + "other.png": png(20, 20),
            LOGO + "wanted.png": png(30, 30),
        }
    )
    found = tokens(repo)
    assert found["Brand"]["values"] == {"light": WANTED, "dark": WANTED}
    assert (found["logo"]["values"]["light"], found["logo"]["values"]["scales"]) == (LOGO + "wanted.png", [3])


def test_an_ipads_dark_colour_is_not_an_iphones(repo):
    repo.write({BRAND: colours(GREEN, RED | DARK | {"idiom": "ipad"}, {"idiom": "iphone"})})
    assert tokens(repo)["Brand"]["values"] == {"light": WANTED, "dark": WANTED}


def test_a_set_for_other_devices_has_no_value(repo):
    mac = {"idiom": "mac"}
    repo.write({BRAND: colours(RED | mac), LOGO + "Contents.json": images({"filename": "a.png"} | mac)})
    assert [(token["kind"], token["unknown"]) for token in tokens(repo).values()] == [
        ("color", "the set holds no colour for an iPhone"),
        ("image", "the set holds no image for an iPhone"),
    ]


@pytest.mark.parametrize(
    "manifest",
    [
        {"Package.swift": 'let package = Package(name: "A", defaultLocalization: "de", targets: [.target(name: "A")])'},
        {
            "App.xcodeproj/project.pbxproj": """{ objects = {
  P = { isa = PBXProject; developmentRegion = de; mainGroup = G; };
  G = { isa = PBXGroup; children = (F); };
  F = { isa = PBXFileSystemSynchronizedRootGroup; path = App; };
  T = { isa = PBXNativeTarget; name = App; fileSystemSynchronizedGroups = (F); };
}; }"""
        },
    ],
)
def test_the_development_language_is_the_projects_own(repo, manifest):
    repo.write(manifest | {BRAND: colours(RED | {"locale": "en"}, BLUE, GREEN | {"locale": "de"})})
    assert tokens(repo)["Brand"]["values"]["light"] == WANTED


def test_a_sketch_takes_the_variants_of_its_language_and_direction(repo, serve):
    files = {"de.png": {"locale": "de"}, "rtl.png": {"language-direction": "right-to-left"}, "any.png": {}}
    pictures = {name: png(10, 10, f"#11111{number}") for number, name in enumerate(files)}
    repo.write({LOGO + name: picture for name, picture in pictures.items()})
    repo.write(
        {
            "App/Card.swift": CARD,
            BRAND: colours(BLUE | {"locale": "de"}, RED, GREEN | {"idiom": "iphone"}),
            LOGO + "Contents.json": images(*({"filename": name} | conditions for name, conditions in files.items())),
        }
    )
    server = serve(repo)
    sketch = "/" + server.json("/api/v1/stories/" + server.catalog()["components"][0]["stories"][0]["id"])["sketchUrl"]
    for query, fill, file in [
        ("", "#00ff00", "any.png"),
        ("?locale=de-CH", "#0000ff", "de.png"),
        ("?direction=rtl", "#00ff00", "rtl.png"),
    ]:
        svg = svg_in(server.get(sketch + query).text)
        assert f"fill='{fill}'" in svg
        assert embedded(pictures[file]) in svg


def test_a_wireframe_takes_the_variants_of_its_language_and_device(repo, serve):
    repo.write(APP | {BRAND: colours(BLUE | {"locale": "de"}, RED | {"idiom": "ipad"}, GREEN)})
    repo.remove(LOGO)
    phone = png(8, 8, "#111111")
    pad = png(8, 8, "#222222")
    german = png(8, 8, "#333333")
    repo.write({"App/logo@2x~ipad.png": pad, "App/logo.png": phone, "App/de.lproj/logo@2x.png": german})
    server = serve(repo)
    for name, fill, image in [("light.svg", "#00ff00", phone), ("light.de.svg", "#0000ff", german)]:
        svg = views_in(server.get(f"/{WIREFRAMES}{name}").text)
        assert f"L20 200Z' fill='{fill}'" in svg
        assert embedded(image) in svg
    repo.write({STORYBOARD: str(APP[STORYBOARD]).replace("<scenes>", '<device id="ipad11_0rounded"/><scenes>')})
    svg = views_in(serve(repo).get(f"/{WIREFRAMES}light.svg").text)
    assert "L20 200Z' fill='#ff0000'" in svg
    assert embedded(pad) in svg


@pytest.mark.parametrize(
    ("code", "space", "components", "alpha"),
    [
        ('Color("Brand")', "display-p3", [1, 0.123, 0], 0.125),
        ('Color("Brand").opacity(0.5)', "display-p3", [1, 0.123, 0], 0.0625),
        ("Color(.displayP3, red: 0, green: 1, blue: 0.12345, opacity: 0.333)", "display-p3", [0, 1, 0.12345], 0.333),
        ("Color(UIColor(displayP3Red: 0.5, green: 0.5, blue: 0.5, alpha: 0.004))", "display-p3", [0.5] * 3, 0.004),
        ("Color(red: 0.123, green: 0.5, blue: 0.1 * 3, opacity: 0.875)", "srgb", [0.123, 0.5, 0.3], 0.875),
        ("Color(.sRGBLinear, red: 0.25, green: 0, blue: 1)", "srgb-linear", [0.25, 0, 1], 1),
        ("Color(red: 1.093, green: -0.227, blue: -0.15)", "display-p3", pytest.approx([1, 0, 0], abs=0.002), 1),
    ],
)
def test_the_export_keeps_a_colours_own_space_and_numbers(repo, code, space, components, alpha):
    repo.write(
        {
            BRAND: colours(colour("1.000", "0.123", "0.000", "0.125", "display-p3")),
            "App/Ink.swift": f"extension Color {{ static let ink: Color = {code} }}",
        }
    )
    export = exported(repo)
    ink = export["Color"]["ink"]["$value"]
    assert (ink["colorSpace"], ink["components"], ink["alpha"]) == (space, components, alpha)
    assert export["Assets"]["Brand"]["$value"] == {
        "colorSpace": "display-p3",
        "components": [1, 0.123, 0],
        "alpha": 0.125,
        "hex": "#ff0000",
    }
    assert tokens(repo)["Brand"]["values"]["light"] == "#FF000020"


def test_the_page_marks_a_colour_that_srgb_lacks(repo, serve):
    repo.write({BRAND: colours(colour("1.000", "0.123", "0.000", space="display-p3"), GREEN | DARK)})
    html = serve(repo).get("/tokens/").text
    assert html.count(">P3 ") == 1
    assert ">P3 1.0 0.123 0.0<" in html


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (LOGO + "logo.pdf", b"%PDF-1.4 a circle"),
        (LOGO + "large.png", png(30, 30, "#FF0000")),
        (BRAND, colours(colour("1.000", "0.100", "0.000", space="display-p3"), RED | HIGH_CONTRAST)),
        (BRAND, colours(colour("1.000", "0.000", "0.000", space="display-p3"), BLUE | HIGH_CONTRAST)),
    ],
    ids=["pdf", "scale-not-shown", "beyond-srgb", "high-contrast"],
)
def test_a_change_to_any_file_or_variant_of_a_set_is_listed(repo, path, content):
    slots = [
        {"filename": "small.png", "scale": "2x"},
        {"filename": "large.png", "scale": "3x"},
        {"filename": "logo.pdf"} | DARK,
    ]
    repo.write(
        {
            BRAND: colours(colour("1.000", "0.000", "0.000", space="display-p3"), RED | HIGH_CONTRAST),
            LOGO + "Contents.json": images(*slots),
            LOGO + "small.png": png(20, 20),
            LOGO + "large.png": png(30, 30, "#00FF00"),
            LOGO + "logo.pdf": b"%PDF-1.4 a square",
        }
    ).commit()
    assert diff(repo)["tokens"] == []
    repo.write({path: content})
    name = "Brand" if path == BRAND else "logo"
    assert [(change["name"], change["status"]) for change in diff(repo)["tokens"]] == [(name, "changed")]


def test_another_spelling_or_order_of_a_set_is_no_change(repo):
    repo.write({BRAND: colours(colour("0x80", "0x00", "0xFF"), RED | DARK)}).commit()
    repo.write({BRAND: colours(RED | DARK, colour("0,502", "0", "255"))})
    assert diff(repo)["tokens"] == []


def test_a_scene_is_listed_when_only_its_translation_or_its_assets_change(repo):
    repo.write(APP).commit()
    repo.write(
        {
            "App/de.lproj/Main.strings": '"greeting.text" = "Servus";',
            BRAND: colour_set("00FF00", "0000FF"),
            LOGO + "logo@2x.png": png(80, 80, "#00FFFF"),
        }
    )
    (changed,) = diff(repo)["components"]
    assert [story["edits"] for story in changed["stories"]] == [
        [
            "The colour “Brand” changed",
            "The image “logo” changed",
            "UILabel “Welcome aboard” in de: “Grüß dich” → “Servus”",
        ]
    ]
