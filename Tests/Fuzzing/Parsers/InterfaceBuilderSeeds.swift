/// A storyboard, with the files that it is joined to.
enum InterfaceBuilderSeeds {
  static func files(replacing path: String, with bytes: [UInt8]) -> [String: [UInt8]] {
    let others = [
      "App/Base.lproj/Main.storyboard": storyboard, "App/Base.m": objectiveC, "App/de.lproj/Main.strings": strings,
      "App/A.xcassets/Brand.colorset/Contents.json": colourSet,
    ]
    return others.mapValues { Array($0.utf8) }.merging([path: bytes]) { _, new in new }
  }

  static let storyboard = """
    <document targetRuntime="iOS.CocoaTouch" useTraitCollections="YES" initialViewController="a"><scenes>
    <scene><objects><viewController id="a" customClass="Base" sceneMemberID="viewController">
    <tableView key="view" id="v" style="grouped" separatorStyle="default"><rect key="frame" x="0" y="0" width="320" height="480"/>
    <sections><tableViewSection id="s" headerTitle="Top"><cells><tableViewCell id="c" accessoryType="checkmark" reuseIdentifier="Row">
    <rect key="frame" x="0" y="30" width="320" height="44"/><subviews>
    <label id="l" text="Some words" numberOfLines="2" alpha="0.5"><rect key="frame" x="8" y="8" width="60" height="40"/>
    <fontDescription key="fontDescription" pointSize="17"/><color key="textColor" name="Brand"/>
    <variation key="widthClass=compact" hidden="NO"/></label>
    <pageControl id="p" numberOfPages="3"><rect key="frame" x="8" y="8" width="60" height="40"/></pageControl>
    <segmentedControl id="g" selectedSegmentIndex="0"><rect key="frame" x="8" y="8" width="60" height="40"/>
    <segments><segment title="A"/></segments></segmentedControl>
    <button id="b"><rect key="frame" x="80" y="8" width="60" height="20"/><state key="normal" title="Go" image="x" catalog="system"/>
    <connections><action selector="go:with:" destination="a" id="k"/><segue destination="r" kind="show" identifier="Next" id="n"/></connections></button>
    </subviews><constraints><constraint firstItem="l" firstAttribute="top" secondItem="b" secondAttribute="top" constant="2" id="t"/></constraints>
    </tableViewCell></cells></tableViewSection></sections></tableView><navigationItem key="navigationItem" title="Home" id="i"/>
    <connections><outlet property="title" destination="l" id="o"/></connections></viewController></objects>
    <point key="canvasLocation" x="10" y="20"/></scene>
    <scene><objects><viewControllerPlaceholder id="r" storyboardName="Main" sceneMemberID="viewController"/></objects></scene>
    </scenes></document>
    """

  static let macXib = """
    <document targetRuntime="MacOSX.Cocoa"><objects><customObject id="-2" customClass="Base"/>
    <window id="w" title="Find"><view key="contentView" id="v"><rect key="frame" x="0" y="0" width="300" height="100"/><subviews>
    <button id="b"><rect key="frame" x="8" y="8" width="80" height="32"/><buttonCell key="cell" type="push" title="OK" id="c">
    <string key="keyEquivalent" base64-UTF8="YES">DQ</string></buttonCell></button>
    <slider id="s"><rect key="frame" x="8" y="50" width="80" height="20"/><sliderCell key="cell" maxValue="9" doubleValue="3" id="d"/></slider>
    </subviews></view></window><menu id="m"><items><menuItem id="i" title="Cut"/></items></menu></objects></document>
    """

  static let objectiveC = """
    @interface Base : UIViewController { IBOutlet UILabel *_old; }
    @property (nonatomic, weak) IBOutlet UILabel *title;
    @end
    @implementation Base
    - (IBAction)go:(id)sender with:(UIEvent *)event {
      [self performSegueWithIdentifier:@"Next" sender:[UIStoryboard storyboardWithName:@"Main" bundle:nil]];
    }
    @end
    """

  static let strings = #"""
    /* A comment */ "l.text" = "Wörter \"hier\"\n\UD83D\UDE00"; // Another
    alone; s.headerTitle = Oben;
    """#

  static let stringCatalog = #"""
    {"sourceLanguage": "en", "strings": {"l.text": {"localizations": {"fr": {"stringUnit": {"value": "Mots"}}}}}}
    """#

  static let colourSet = #"""
    {"colors": [{"color": {"color-space": "display-p3", "components": {"red": "0xFF", "green": "12", "blue": "0.5"}}},
    {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"reference": "labelColor"}}]}
    """#
}
