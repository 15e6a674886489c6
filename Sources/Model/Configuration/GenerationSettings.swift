import Catalog
import Containers
import PlainText

/// The `generate` key, which says what `storyshelf generate` writes.
package struct GenerationSettings: Hashable, Sendable {
  /// The snapshot library that the generated tests use.
  package enum Library: String, Sendable, CaseIterable {
    case swiftSnapshotTesting = "swift-snapshot-testing"
    case iOSSnapshotTestCase
    /// No tests are written.
    case none
  }

  static let keys = ["library", "variants", "condition"]

  /// When this is nil, the library is chosen by the images that the repository already has.
  package var library: Library?
  /// The variants that each generated test records. The default is NativeBook's seven.
  package var variants = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"].compactMap(Variant.init(settings:))
  /// The condition of the `#if` around all generated code, which keeps the stories out of a release.
  package var condition = "DEBUG"
}

extension GenerationSettings {
  init(_ setting: Setting) throws {
    let values = try setting.membersByKey(known: Self.keys)
    if let value = values["library"] { library = try value.library() }
    if let value = values["variants"] { variants = try value.variants() }
    if let value = values["condition"] { condition = try value.compilationCondition() }
  }
}

extension Setting {
  fileprivate func library() throws -> GenerationSettings.Library {
    if let library = GenerationSettings.Library(rawValue: try text()) { return library }
    let names = GenerationSettings.Library.allCases.map(\.rawValue.quoted).joined(separator: ", ")
    throw mismatch(expected: "one of \(names)")
  }

  fileprivate func variants() throws -> [Variant] {
    let variants = try list { entry in
      guard let variant = Variant(settings: try entry.text()) else {
        throw entry.mismatch(
          expected: "\"default\", or settings joined by dashes, as in \"dark\", \"rtl\", \"ax3\" and \"de-xxxl\"")
      }
      return variant
    }
    guard !variants.isEmpty else {
      throw error("\"variants\" is empty; list \"default\", or set \"library\" to \"none\"")
    }
    return variants.distinct(by: \.name)
  }

  /// Reads flags such as `DEBUG` and tests such as `os(iOS)`, joined by `&&`, `||`, `!` and brackets.
  fileprivate func compilationCondition() throws -> String {
    let condition = try text()
    let grammar = /[!( ]*\w+(\(\w+\))?[) ]*((&&|\|\|)[!( ]*\w+(\(\w+\))?[) ]*)*/
    let isBalanced = condition.count { $0 == "(" } == condition.count { $0 == ")" }
    guard isBalanced, condition.wholeMatch(of: grammar) != nil else {
      throw mismatch(expected: "what follows #if, such as \"DEBUG || CATALOG\"")
    }
    return condition
  }
}

extension Variant {
  /// Reads a name such as `de-CH-dark`. Fails unless the name is `default`, or sets each of its axes once.
  fileprivate convenience init?(settings name: String) {
    var axes: [Axis: String] = [:]
    var words =
      name == "default" ? [] : name.split(separator: "-", omittingEmptySubsequences: false).map(String.init)[...]
    while var word = words.popFirst() {
      guard let axis = Self.axis(of: word) else { return nil }
      if axis == .locale, let next = words.first, Self.isRegion(next) { word += "-" + words.removeFirst() }
      guard axes.updateValue(word, forKey: axis) == nil else { return nil }
    }
    self.init(name: name, axes: axes)
  }

  private static func axis(of word: String) -> Axis? {
    if ["light", "dark"].contains(word) { return .appearance }
    if ["ltr", "rtl"].contains(word) { return .direction }
    if textSizes.contains(word) { return .textSize }
    let isLanguageCode = word.utf8.count == 2 && word.utf8.allSatisfy(\.isLowercase)
    return isLanguageCode ? .locale : nil
  }

  private static func isRegion(_ word: String) -> Bool {
    word.utf8.first?.isUppercase == true && word.utf8.allSatisfy(\.isAlphanumeric)
  }
}
