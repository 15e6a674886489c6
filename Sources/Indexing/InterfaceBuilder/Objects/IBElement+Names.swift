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

  /// Such as `Table View Cell`.
  package var kindInWords: String {
    isStoryboardReference ? "Storyboard Reference" : name.identifierWords.map(\.uppercasingFirst).joined(separator: " ")
  }

  /// What tells it from others of its class: its label in Xcode, else its text, image or identifier.
  package var caption: String? {
    if isFilesOwner { return "File’s Owner" }
    if let label = self["userLabel"]?.nonEmpty, label != customClass { return label }
    if let text = (shownText ?? placeholderText)?.string.oneLine.nonEmpty {
      return "“\(text.count > 60 ? text.prefix(59) + "…" : text)”"
    }
    return imageName ?? self["systemItem"] ?? reuseIdentifier.flatMap { $0 == customClass ? nil : $0 }
      ?? self["storyboardName"]
  }

  /// Such as `UILabel “Total”`.
  package var title: String {
    if isNamed("viewLayoutGuide") || isNamed("viewControllerLayoutGuide") {
      return (self["key"] ?? self["type"].map { $0 + "LayoutGuide" } ?? "guide").identifierWords.map(\.uppercasingFirst)
        .joined(separator: " ")
    }
    if isFirstResponder { return "First Responder" }
    return isFilesOwner ? "File’s Owner" : className + (caption.map { " " + $0 } ?? "")
  }

  /// For a sentence that is read away from the picture: a view that nothing else tells apart goes by its id.
  package var distinctTitle: String {
    guard frame != nil, caption == nil, customClass == nil, let id else { return title }
    return "\(title) (\(id))"
  }

  /// One line for each object, indented.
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
  /// With each run of white space as one space.
  package var oneLine: String {
    utf8.contains { $0 < 0x20 }
      ? unicodeScalars.split { $0.value <= 0x20 }.map { String($0) }.joined(separator: " ") : trimmed
  }
}
