import PlainText
import XML

extension IBElement {
  var isOutlet: Bool { isNamed("outlet") || isNamed("outletCollection") }

  /// `<segue reference=…>` only breaks a tie between two others.
  package var isSegue: Bool { isNamed("segue") && self["reference"] == nil }

  /// Of an outlet, an action or a segue. AppKit's actions call it their target.
  package var destination: IBElement? { tree.element(withID: self["destination"] ?? self["target"]) }

  /// Of a segue. WatchKit's relationships, and some of its pushes, give none.
  package var segueKind: String { self["kind"] ?? (self["relationship"] == nil ? "segue" : "relationship") }

  /// Of a segue: a relationship's name, or the action that an unwind calls.
  package var segueDetail: String? { self["relationship"] ?? self["unwindAction"] }

  /// Of a connection, without the object that holds it: `outlet delegate → File’s Owner`.
  var connectionInWords: String {
    let end =
      destination.map {
        $0.parent?.isNamed("objects") == true && !$0.isFilesOwner && !$0.isFirstResponder ? $0.sceneName : $0.title
      } ?? "nothing"
    if isOutlet { return "outlet \(self["property"] ?? "") → \(end)" }
    if isSegue {
      return "\(segueKind) segue" + (self["identifier"].map { " “\($0)”" } ?? segueDetail.map { " " + $0 } ?? "")
        + " → \(end)"
    }
    if isNamed("action") {
      return "action \(self["selector"] ?? "") → \(end)" + (self["eventType"].map { ", on " + $0 } ?? "")
    }
    return "\(name) \(self["name"] ?? "") → \(end)" + (self["keyPath"].map { "." + $0 } ?? "")
  }

  /// What a scene with this controller is called, before it is told from its namesakes.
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
