import PlainText
import XML

extension IBElement {
  /// Whether this is an outlet, an action, a segue or a binding.
  var isConnection: Bool { parent?.isNamed("connections") == true }

  var isOutlet: Bool { isNamed("outlet") || isNamed("outletCollection") }

  /// Whether this is a real segue. `<segue reference=…>` only breaks a tie between two others.
  package var isSegue: Bool { isNamed("segue") && self["reference"] == nil }

  /// The object that an outlet, an action or a segue leads to. AppKit's actions call it their target.
  package var destination: IBElement? { tree.element(withID: self["destination"] ?? self["target"]) }

  /// A segue's kind, such as `show`. WatchKit's relationships, and some of its pushes, do not state one.
  package var segueKind: String { self["kind"] ?? (self["relationship"] == nil ? "segue" : "relationship") }

  /// A segue's relationship name, or the action that an unwind segue calls.
  package var segueDetail: String? { self["relationship"] ?? self["unwindAction"] }

  /// A connection in words, without the object that holds it: `outlet delegate → File’s Owner`.
  var connectionInWords: String {
    let end = destination?.nameAsDestination ?? "nothing"
    if isOutlet { return "outlet \(self["property"] ?? "") → \(end)" }
    if isSegue {
      if let identifier = self["identifier"] { return "\(segueKind) segue “\(identifier)” → \(end)" }
      if let segueDetail { return "\(segueKind) segue \(segueDetail) → \(end)" }
      return "\(segueKind) segue → \(end)"
    }
    if isNamed("action") {
      return "action \(self["selector"] ?? "") → \(end)" + (self["eventType"].map { ", on " + $0 } ?? "")
    }
    return "\(name) \(self["name"] ?? "") → \(end)" + (self["keyPath"].map { "." + $0 } ?? "")
  }

  private var nameAsDestination: String { isTopLevel && !isFilesOwner && !isFirstResponder ? sceneName : title }

  /// What a scene with this controller is called, before it is told apart from others of the same name.
  package var sceneName: String {
    if isStoryboardReference {
      let place = [self["storyboardName"], self["referencedIdentifier"]].compactMap(\.self).joined(separator: " › ")
      return "Reference" + (place.isEmpty ? "" : " to " + place)
    }
    let written = [
      self["userLabel"], customClass, storyboardIdentifier, string("title"),
      child(key: "navigationItem")?.string("title"),
    ]
    return written.lazy.compactMap { $0?.oneLine.nonEmpty }.first ?? kindInWords
  }
}
