import Catalog
import InterfaceBuilder
import Paths

/// A xib whose root view, `root`, holds this. The content starts on line 2.
func xib(_ content: String, settings: String = #"useAutolayout="YES""#) -> String {
  """
  <document \(settings)><objects><view id="root"><rect key="frame" x="0" y="0" width="320" height="100"/>
  \(content)
  </view></objects></document>
  """
}

func read(_ text: String) -> InterfaceBuilderFile { InterfaceBuilderFile(Array(text.utf8), at: RepoPath("Card.xib")) }

func label(_ id: String, x: Double = 0, _ attributes: String = "", _ content: String = "") -> String {
  #"<label id="\#(id)" userLabel="\#(id)" \#(attributes)><rect key="frame" x="\#(x)" y="0" width="50" height="20"/>\#(content)</label>"#
}

func pin(_ id: String, _ first: String, to second: String, _ attributes: String = "") -> String {
  #"<constraint id="\#(id)" firstItem="\#(first)" firstAttribute="top" secondItem="\#(second)" secondAttribute="top" \#(attributes)/>"#
}
