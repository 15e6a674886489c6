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
      for (name, value) in element.attributes where !Self.isXcodeBookkeeping(name, of: element) {
        found[path + name] = Self.inWords(value, ofAttribute: name)
      }
      if element.child(key: "safeArea") != nil { found[path + "safeArea"] = "YES" }
      var counts: [String: Int] = [:]
      for child in element.children where child.id == nil || child.isControlCell {
        var name = child["keyPath"] ?? child["key"] ?? child["reference"] ?? child.name
        let isSetting = child["keyPath"] != nil || !Self.notSettings.contains(name)
        guard isSetting, !child.isNamed("nil") else { continue }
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
    let candidates = children + items(of: "constraints").flatMap(\.children)
    let variations = candidates.filter { $0.isNamed("variation") && !$0.has("key", "default") }
    return variations.compactMap { $0["key"] }.distinct(by: \.self)
  }

  /// The element's value in words, or nil for an element that is more than one value.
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

  private static func inWords(_ value: String, ofAttribute name: String) -> String {
    if textAttributes.contains(name) { return "“\(value)”" }
    // This ending fits both `identifier` and `reuseIdentifier`.
    return name.ends(with: "dentifier") ? value : tidied(value)
  }

  /// Rounds a fraction to four places, since Xcode writes one fraction in many ways. Anything else may be an id or a
  /// name, and stays as it is.
  private static func tidied(_ value: String) -> String {
    guard value.contains(text: "."), let number = Double(measure: value) else { return value }
    return number.written(inUnitsOfOneOver: 10_000)
  }

  /// Whether Xcode changes the attribute by itself, so that a change to it is no edit.
  private static func isXcodeBookkeeping(_ attribute: String, of element: IBElement) -> Bool {
    switch attribute {
    // Xcode 15 adds a focus ring's setting to labels, and takes it away again.
    case "focusRingType": element.name.begins(with: "textField")
    case "customModule": element.has("customModuleProvider", "target")
    default: bookkeepingAttributes.contains(attribute)
    }
  }

  private static let textAttributes: Set = [
    "text", "title", "placeholder", "placeholderString", "headerTitle", "footerTitle", "content",
  ]
  private static let bookkeepingAttributes: Set = [
    "id", "key", "sceneMemberID", "ambiguous", "misplaced", "fixedFrame", "tableViewCell", "toolsVersion",
    "systemVersion", "version", "colorMatched", "propertyAccessControl", "customObjectInstantitationMethod",
  ]
  private static let notSettings: Set = [
    "frame", "canvasLocation", "constraints", "connections", "screenRect", "dependencies", "resources", "device",
    "scenes", "objects", "designables", "customFonts", "inferredMetricsTieBreakers", "simulatedMetricsContainer",
    "userGuides",
  ]
}
