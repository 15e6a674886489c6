import PlainText
import XML

/// How much room a screen has across and down, as Interface Builder counts it.
package struct SizeClasses: Sendable {
  package let isPad: Bool
  package let isLandscape: Bool

  package init(isPad: Bool, isLandscape: Bool) {
    self.isPad = isPad
    self.isLandscape = isLandscape
  }

  /// Those of the device that an element's file was last shown on.
  package init(storedWith element: XMLTree.Element) {
    let device = element.tree.root.child(named: "device")
    self.init(isPad: device?["id"]?.begins(with: "ipad") == true, isLandscape: device?["orientation"] == "landscape")
  }

  /// - Parameter key: That of a `<variation>`, such as `heightClass=regular-widthClass=compact`.
  func suit(_ key: String) -> Bool {
    let width = isPad ? "widthClass=regular" : "widthClass=compact"
    let height = isPad || !isLandscape ? "heightClass=regular" : "heightClass=compact"
    return key.pieces(separatedBy: "-").allSatisfy(["default", width, height].contains)
  }
}

/// An object of a storyboard or xib on one kind of screen. Xcode stores what differs by size class in `<variation>`
/// children, and this type applies those that suit.
package struct VariedElement {
  /// The variations that apply, with the most specific first, and then the element itself.
  package let layers: [XMLTree.Element]

  package init(_ element: XMLTree.Element, on screen: @autoclosure () -> SizeClasses) {
    func specificity(_ variation: XMLTree.Element) -> Int { variation["key"]?.utf8.count ?? 0 }
    let suiting = element.children.filter { $0.isNamed("variation") && screen().suit($0["key"] ?? "?") }
    layers = suiting.sorted { specificity($0) > specificity($1) } + [element]
  }

  /// The ids of the items that are not installed, in a list such as `subviews` or `constraints`.
  package func excluded(from list: String) -> Set<String?> {
    var excluded: Set<String?> = []
    for variation in layers.dropLast().reversed() {
      for mask in variation.firstChild(where: { $0["key"] == list })?.children ?? [] {
        if mask.isNamed("exclude") { excluded.insert(mask["reference"]) } else { excluded.remove(mask["reference"]) }
      }
    }
    return excluded
  }
}
