import Foundation
import PlainText
import XML

extension IBElement {
  /// The SDK's class for this element, such as `UILabel`.
  package var systemClass: String {
    let tag = name
    if let known = Self.irregularClasses[tag] { return known }
    switch platform {
    case .iOS: return "UI" + tag.uppercasingFirst
    case .macOS: return "NS" + (tag == "customView" ? "View" : tag.uppercasingFirst)
    case .watchOS: return "WKInterface" + (tag == "imageView" ? "Image" : tag.uppercasingFirst)
    }
  }

  package var className: String { customClass ?? systemClass }

  /// The kind of object as Xcode's library names it, such as `Table View Cell`.
  package var kindInWords: String { isStoryboardReference ? "Storyboard Reference" : name.asTitle }

  /// What tells the object from others of its class: its label in Xcode, or else its text, image or identifier.
  package var caption: String? {
    if isFilesOwner { return "File’s Owner" }
    if let label = self["userLabel"]?.nonEmpty, label != customClass { return label }
    if let text = (shownText ?? placeholderText)?.string.oneLine.nonEmpty {
      let longest = 60
      return "“\(text.count > longest ? text.prefix(longest - 1) + "…" : text)”"
    }
    if let name = imageName ?? self["systemItem"] { return name }
    if let reuseIdentifier, reuseIdentifier != customClass { return reuseIdentifier }
    return self["storyboardName"]
  }

  /// The object's class and caption, such as `UILabel “Total”`.
  package var title: String {
    if isNamed("viewLayoutGuide") || isNamed("viewControllerLayoutGuide") {
      let guide = self["key"] ?? self["type"].map { $0 + "LayoutGuide" } ?? "guide"
      return guide.asTitle
    }
    if isFirstResponder { return "First Responder" }
    if isFilesOwner { return "File’s Owner" }
    return className + (caption.map { " " + $0 } ?? "")
  }

  /// The title for a sentence that is read away from the picture. A view that nothing else tells apart has its id
  /// added.
  package var distinctTitle: String {
    guard frame != nil, caption == nil, customClass == nil, let id else { return title }
    return "\(title) (\(id))"
  }

  /// The hierarchy as text, with one indented line for each object.
  package var outline: String {
    hierarchy.map { String(repeating: "  ", count: $0.depth) + $0.object.title }.joined(separator: "\n")
  }

  private static let irregularClasses = [
    "tableViewCellContentView": "UIView", "collectionViewCellContentView": "UIView", "containerView": "UIView",
    "wkWebView": "WKWebView", "mapView": "MKMapView", "mtkView": "MTKView", "skView": "SKView",
    "sceneKitView": "SCNView",
    "glkView": "GLKView", "arscnView": "ARSCNView", "avPlayerViewController": "AVPlayerViewController",
    "pongPressGestureRecognizer": "UILongPressGestureRecognizer", "customObject": "NSObject", "placeholder": "NSObject",
    "tableViewSection": "Section", "viewControllerPlaceholder": "Storyboard Reference",
    "controllerPlaceholder": "Storyboard Reference", "constraint": "NSLayoutConstraint", "exit": "Exit",
  ]
}

extension String {
  /// The text on one line. If it has a line end or a tab, each run of white space becomes one space.
  package var oneLine: String {
    let space = UInt8(ascii: " ")
    guard utf8.contains(where: { $0 < space }) else { return trimmed }
    return unicodeScalars.split { $0.value <= space }.map { String($0) }.joined(separator: " ")
  }

  /// An identifier as capitalised words: `safeArea` gives `Safe Area`.
  fileprivate var asTitle: String { identifierWords.map(\.uppercasingFirst).joined(separator: " ") }
}
