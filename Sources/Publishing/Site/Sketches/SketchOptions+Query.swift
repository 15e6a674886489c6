import Catalog
import Paths
import PlainText

extension Sketch.Options {
  /// The name of a control follows this in a query, as in `in.title=Hello`.
  private static let inputPrefix = "in."
  private static let settingNames = ["appearance", "direction", "textSize", "locale", "width", "os", "like"]

  /// Takes up one parameter of a query. A setting that is refused stays at its default.
  mutating func set(_ name: String, to value: String) throws(ListQuery.Invalid) {
    func oneOf(_ choices: [String]) throws(ListQuery.Invalid) -> String {
      guard choices.contains(value) else {
        throw .init(message: "\(name) must be one of \(choices.joined(separator: ", ")).")
      }
      return value
    }
    if let control = name.removingPrefix(Self.inputPrefix) {
      inputs[control] = value
      return
    }
    switch name {
    case "appearance": isDark = try oneOf(["light", "dark"]) == "dark"
    case "direction": isRightToLeft = try oneOf(["ltr", "rtl"]) == "rtl"
    case "textSize": textSize = try oneOf(Variant.textSizes)
    case "locale": language = value.isEmpty ? nil : value
    case "width": width = try ListQuery.number(name, in: Self.widths, from: [name: value]) ?? width
    case "like": like = value.isEmpty ? nil : RepoPath(value)
    case "os": system = try Self.system(named: value)
    default:
      let known = (Self.settingNames + Sketch.Event.parameterNames).joined(separator: ", ")
      throw .init(message: "\(name) is not a parameter of a sketch. Use \(known) or \(Self.inputPrefix)NAME.")
    }
  }

  /// Reads `26`, and also `iOS 26.1`, which is how the toolbar names the system that a snapshot was recorded on.
  private static func system(named name: String) throws(ListQuery.Invalid) -> Sketch.System {
    guard let match = name.wholeMatch(of: /(?:iOS )?([0-9]{1,2})(?:\.[0-9]+)*/), let major = Int(match.1) else {
      throw .init(message: "os must be a version of iOS, such as 18 or 26.")
    }
    return Sketch.System(majorVersion: major)
  }
}
