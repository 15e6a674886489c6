import Catalog
import Paths
import PlainText
import XML

/// Finds the faults that one storyboard or xib shows by itself, such as a repeated id or an outlet that leads nowhere.
struct InterfaceBuilderFileCheck {
  private(set) var diagnostics: [Diagnostic] = []
  private let path: RepoPath

  init(_ root: IBElement, at path: RepoPath) {
    self.path = path
    let elements = root.subtree
    let varied = Set(elements.filter { $0.isNamed("exclude") || $0.isNamed("include") }.compactMap { $0["reference"] })
    for element in elements {
      if element.isNamed("constraints") { checkConstraints(element.children, except: varied) }
      if element.isNamed("color"), let fault = StoredColour.fault(of: element) {
        report(.malformedResource, element, fault)
      }
      guard let id = element.id else { continue }
      checkIsUnique(id, of: element)
      checkLayout(of: element)
      if element.isOutlet || element.isSegue || element.isNamed("action") { checkDestination(of: element) }
    }
    if let entry = root["initialViewController"], root.tree.element(withID: entry) == nil {
      report(
        .brokenReference, root,
        "the entry point is `\(entry)`, and the file has no such scene; choose an initial view controller")
    }
    if root.platform != .watchOS, Self.isAutoLayoutOff(root, elements) {
      report(.autoLayoutOff, root, "Auto Layout is turned off; turn it on in Xcode's File inspector")
    }
  }

  private mutating func checkIsUnique(_ id: String, of object: IBElement) {
    guard let first = object.tree.element(withID: id), first != object else { return }
    report(
      .duplicateID, object,
      "the id `\(id)` is also on line \(first.line), as after a bad merge; delete one of the two, or give it a new id")
  }

  /// A negative id stands for a placeholder such as File's Owner, and is never reported.
  private mutating func checkDestination(of connection: IBElement) {
    guard connection.destination == nil, let lost = connection["destination"] ?? connection["target"],
      !lost.begins(with: "-")
    else { return }
    let kind = connection.isOutlet ? "outlet" : connection.name
    report(
      .brokenReference, connection,
      "this \(kind) leads to `\(lost)`, and the file has no such object; connect it again, or delete it")
  }

  /// Xcode leaves `useAutolayout` out when it is off. In a file that was written by other means, that says nothing.
  private static func isAutoLayoutOff(_ root: IBElement, _ elements: [IBElement]) -> Bool {
    guard root["useAutolayout"] == nil else { return root.has("useAutolayout", "NO") }
    let isWrittenByXcode = root["propertyAccessControl"] != nil
    guard isWrittenByXcode, elements.contains(where: { $0.isNamed("subviews") }) else { return false }
    return !elements.contains { $0.isNamed("constraint") || $0["translatesAutoresizingMaskIntoConstraints"] != nil }
  }

  /// These are Xcode's own findings, as it last saved them. With `verifyAmbiguity`, the author has waived the first.
  private mutating func checkLayout(of view: IBElement) {
    if view.isOn("ambiguous"), view["verifyAmbiguity"] == nil {
      report(
        .ambiguousLayout, view,
        "\(view.distinctTitle) has too few constraints to fix its frame; add the missing ones in Xcode")
    }
    if view.isOn("misplaced") {
      report(
        .misplacedView, view, "\(view.distinctTitle) is not where its constraints put it; choose Update Frames in Xcode"
      )
    }
  }

  /// Reports a constraint that repeats another. The `varied` ones are installed for some size classes only, so they may
  /// well be alike.
  private mutating func checkConstraints(_ constraints: [IBElement], except varied: Set<String>) {
    guard constraints.count > 1 else { return }
    var seen: [Constraint: IBElement] = [:]
    for element in constraints where !element.isOn("placeholder") {
      let variesBySizeClass = varied.contains(element.id ?? "") || element.child(named: "variation") != nil
      guard !variesBySizeClass else { continue }
      let constraint = Constraint(element)
      guard let twin = seen[constraint] else {
        seen[constraint] = element
        continue
      }
      report(
        .duplicateConstraint, element,
        "the constraint `\(element.equation())` repeats the one on line \(twin.line); delete one of the two")
    }
  }

  private mutating func report(_ rule: Diagnostic.Rule, _ element: IBElement, _ message: String) {
    diagnostics.append(Diagnostic(rule, file: path, line: element.line, message: message))
  }
}
