"""A small app of storyboards and xibs."""

import base64
import json
import re

from support.images import png

HOME = "components/main-storyboard/"
WIREFRAMES = "wireframes/main-storyboard/home/"


def frame(x: float, y: float, width: float, height: float) -> str:
    return f'<rect key="frame" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def document(content: str, settings: str = "") -> str:
    head = '<?xml version="1.0" encoding="UTF-8"?>\n'
    return f'{head}<document toolsVersion="100" useAutolayout="YES" {settings}>\n{content}\n</document>\n'


def views_in(wireframe: str) -> str:
    """The picture of the views that an iOS scene's wireframe holds, which is an SVG of its own."""
    address = re.search(r'href="data:image/svg\+xml;base64,([^"]*)"', wireframe)
    assert address, f"no picture in {wireframe}"
    return base64.b64decode(address[1]).decode()


def scene(content: str, x: int, y: int) -> str:
    return f'<scene><objects>{content}</objects><point key="canvasLocation" x="{x}" y="{y}"/></scene>\n'


def colour_set(light: str, dark: str) -> str:
    def entry(value: str) -> dict[str, object]:
        channels = {name: "0x" + value[at : at + 2] for name, at in (("red", 0), ("green", 2), ("blue", 4))}
        return {"color": {"components": channels}}

    night = {"appearances": [{"appearance": "luminosity", "value": "dark"}]}
    return json.dumps({"colors": [entry(light), entry(dark) | night]})


HOME_SCENE = scene(
    f"""<viewController id="home" customClass="Home" storyboardIdentifier="Start" sceneMemberID="viewController">
<view key="view" id="root">{frame(0, 0, 320, 480)}<subviews>
<label id="greeting" text="Welcome aboard">{frame(20, 20, 280, 30)}
<fontDescription key="fontDescription" type="boldSystem" pointSize="22"/>
<variation key="widthClass=regular" textAlignment="center"/></label>
<view id="banner">{frame(20, 100, 280, 100)}<color key="backgroundColor" name="Brand"/><subviews>
<imageView id="logo" image="logo" contentMode="scaleToFill">{frame(10, 10, 40, 40)}</imageView></subviews></view>
<view id="chip" customClass="Chip">{frame(20, 220, 280, 40)}<userDefinedRuntimeAttributes>
<userDefinedRuntimeAttribute type="string" keyPath="tone" value="calm"/></userDefinedRuntimeAttributes></view>
<label id="secret" text="Not shown" hidden="YES">{frame(20, 280, 280, 30)}</label>
<button id="next" buttonType="system">{frame(20, 400, 280, 44)}<state key="normal" title="Continue"/><connections>
<action id="tap" selector="go:" destination="home" eventType="touchUpInside"/>
<segue id="onward" destination="more" kind="show" identifier="Onward"/></connections></button>
</subviews><constraints>
<constraint id="c1" firstItem="greeting" firstAttribute="top" secondItem="root" secondAttribute="top" constant="20"/>
</constraints></view>
<connections><outlet id="o1" property="greeting" destination="greeting"/></connections></viewController>""",
    0,
    0,
)
REFERENCE_SCENE = scene('<viewControllerPlaceholder id="more" storyboardName="More"/>', 900, 700)
MAIN = document(f"<scenes>\n{HOME_SCENE}{REFERENCE_SCENE}</scenes>", 'initialViewController="home"')
HOME_CLASS = """import UIKit
class Home: UIViewController {
  @IBOutlet var greeting: UILabel!
  @IBAction func go(_ sender: Any) {}
}
"""

APP: dict[str, str | bytes] = {
    "App/Base.lproj/Main.storyboard": MAIN,
    "App/More.storyboard": document(
        "<scenes>" + scene('<viewController id="end" title="The end"/>', 0, 0) + "</scenes>",
        'initialViewController="end"',
    ),
    "App/Chip.xib": document(
        f"""<objects><placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Chip"/>
<view id="body">{frame(0, 0, 100, 40)}<color key="backgroundColor" red="0" green="1" blue="0" alpha="1"/><subviews>
<label id="word" text="Inside">{frame(4, 4, 60, 20)}</label></subviews></view></objects>"""
    ),
    "App/Home.swift": HOME_CLASS,
    "App/Chip.swift": 'import UIKit\n@IBDesignable class Chip: UIView { @IBInspectable var tone: String = "" }\n',
    "App/de.lproj/Main.strings": '"greeting.text" = "Grüß dich";\n'.encode("utf-16"),
    "App/Assets.xcassets/Brand.colorset/Contents.json": colour_set("FF0000", "0000FF"),
    "App/Assets.xcassets/logo.imageset/Contents.json": '{"images": [{"filename": "logo@2x.png", "scale": "2x"}]}',
    "App/Assets.xcassets/logo.imageset/logo@2x.png": png(80, 80, "#FFFF00"),
}
