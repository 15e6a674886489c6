import Containers
import PlainText
import XML

extension IBElement {
  /// Every setting of an object in words, by its path, such as `normal.title`. Other objects, the frame and what Xcode
  /// keeps for its own use are left out, and each value has one spelling.
  var properties: [String: String] {
    var found = [String: String]()
    var pending = [(element: self, path: "")]
    while let (element, path) = pending.popLast() {
      for (name, value) in element.attributes where !Self.isChurn(name, of: element) {
        found[path + name] =
          Self.texts.contains(name) ? "“\(value)”" : name.ends(with: "dentifier") ? value : Self.tidied(value)
      }
      if element.child(key: "safeArea") != nil { found[path + "safeArea"] = "YES" }
      var counts: [String: Int] = [:]
      for child in element.children where child.id == nil || child.has("key", "cell") || child.has("key", "dataCell") {
        var name = child["keyPath"] ?? child["key"] ?? child["reference"] ?? child.name
        guard !child.isNamed("nil"), child["keyPath"] != nil || !Self.notSettings.contains(name) else { continue }
        counts[name, default: 0] += 1
        if let count = counts[name], count > 1 { name += " \(count)" }
        if let value = child.valueInWords {
          found[path + name] = value
        } else {
          let isPlainList = child.isNamed("userDefinedRuntimeAttributes") || child.has("key", "cell")
          pending.append((child, isPlainList ? path : path + name + "."))
        }
      }
    }
    return found
  }

  /// The values that the file gives to `@IBInspectable` properties and other key paths.
  package var inspectables: [(keyPath: String, value: String)] {
    items(of: "userDefinedRuntimeAttributes").map { ($0["keyPath"] ?? "", $0.valueInWords ?? "") }
  }

  /// The size classes and devices for which something differs, such as `widthClass=compact`.
  package var variationKeys: [String] {
    let own = children + items(of: "constraints").flatMap(\.children)
    return own.filter { $0.isNamed("variation") && !$0.has("key", "default") }.compactMap { $0["key"] }.distinct(
      by: \.self)
  }

  /// Nil for an element that is more than one value.
  private var valueInWords: String? {
    guard isNamed("userDefinedRuntimeAttribute") else { return plainValueInWords }
    return self["value"] ?? child(key: "value").map { $0.plainValueInWords ?? $0.name } ?? "nil"
  }

  private var plainValueInWords: String? {
    if let colour = StoredColour(self) { return colour.inWords }
    if let font = StoredFont(self) { return font.inWords }
    if isNamed("string") || isNamed("mutableString") { return "“\(stringValue)”" }
    if isNamed("exclude") || isNamed("include") { return name + "d" }
    if isNamed("real") || isNamed("integer") || isNamed("bool") { return self["value"].map(Self.tidied) }
    guard ["size", "point", "rect", "inset", "edgeInsets", "directionalEdgeInsets"].contains(name) else { return nil }
    return attributes.filter { $0.name != "key" }.sorted { $0.name < $1.name }
      .map { "\($0.name) \(Self.tidied($0.value))" }.joined(separator: ", ")
  }

  /// Xcode writes one fraction in many ways. Anything else may be an id or a name, and stays as it is.
  private static func tidied(_ value: String) -> String {
    guard value.contains(text: "."), let number = Double(measure: value) else { return value }
    let rounded = (number * 10_000).rounded() / 10_000
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }

  private static func isChurn(_ attribute: String, of element: IBElement) -> Bool {
    // Xcode 15 adds a focus ring's setting to labels, and takes it away again.
    churn.contains(attribute) || attribute == "focusRingType" && element.name.begins(with: "textField")
      || attribute == "customModule" && element.has("customModuleProvider", "target")
  }

  private static let texts: Set = [
    "text", "title", "placeholder", "placeholderString", "headerTitle", "footerTitle", "content",
  ]
  private static let churn: Set = [
    "id", "key", "sceneMemberID", "ambiguous", "misplaced", "fixedFrame", "tableViewCell", "toolsVersion",
    "systemVersion",
    "version", "colorMatched", "propertyAccessControl", "customObjectInstantitationMethod",
  ]
  private static let notSettings: Set = [
    "frame", "canvasLocation", "constraints", "connections", "screenRect", "dependencies", "resources", "device",
    "scenes",
    "objects", "designables", "customFonts", "inferredMetricsTieBreakers", "simulatedMetricsContainer", "userGuides",
  ]
}
