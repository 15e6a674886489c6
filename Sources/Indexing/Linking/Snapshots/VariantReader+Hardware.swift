import Catalog
import PlainText

extension VariantReader {
  private static let families = ["iPhone", "iPad", "iPod"].map { (word: $0.lowered, name: $0) }
  /// The words of a model's name, each with the way in which it is shown.
  private static let modelWords = [
    "pro": "Pro", "max": "Max", "plus": "Plus", "mini": "mini", "air": "Air", "se": "SE", "x": "X", "xr": "XR",
    "xs": "XS",
    "touch": "touch", "inch": "inch", "gen": "generation", "generation": "generation", "portrait": "portrait",
    "landscape": "landscape",
  ]
  /// Screen sizes in inches, which would otherwise pass for a model and a counter, or for a system's version.
  private static let diagonals = [
    "iPhone": ["4.7", "5.5", "5.8", "6.5", "6.7", "6.9"], "iPad": ["9.7", "10.2", "10.5", "10.9", "12.9"],
  ]
  private static let systems = ["iOS", "iPadOS", "macOS", "tvOS", "watchOS", "visionOS"]
    .map { (word: $0.lowered, name: $0) }
  /// A number outside this range is no major version of iOS. A smaller one after `iOS` is a counter.
  private static let majorVersions = 9...40
  /// A smaller number after `iPhone` is a counter.
  private static let oldestModel = 4
  /// No screen is narrower, in points.
  private static let narrowestScreen = 320

  static func isBareVersion(_ text: String) -> Bool {
    let numbers = text.pieces(separatedBy: ".").map { Int($0) }
    return (2...3).contains(numbers.count) && !numbers.contains(nil) && majorVersions.contains(numbers[0] ?? 0)
  }

  /// Reads `iPhone-SE-2nd-generation`, `iPhone13ProMax`, `iPad`, or a screen size such as `390x844`.
  func device(at index: Int) -> Setting? {
    let word = words.all[index]
    if let size = Self.screenSize(word) { return Setting(axis: .device, value: size) }
    guard let family = Self.families.first(where: { word.utf8.starts(with: $0.word.utf8) }), !word.hasPrefix("ipados")
    else { return nil }
    let diagonals = Self.diagonals[family.name] ?? []
    var name = [family.name] + Self.modelParts(of: String(words.text(at: index).dropFirst(family.word.count)))
    var end = index + 1
    while let next = words[end] {
      if let last = name.last, diagonals.contains("\(last).\(next)") {
        name[name.count - 1] += ".\(next)"
      } else if let part = modelPart(at: end, after: name, diagonals: diagonals) {
        name.append(part)
      } else {
        break
      }
      end += 1
    }
    return Setting(axis: .device, value: name.joined(separator: " "), length: end - index)
  }

  /// Old versions of iOSSnapshotTestCase join the model and the system: `iPhone11_2_375x667` is an iPhone on iOS 11.2.
  func separatingModelFromSystem(at index: Int) -> String? {
    let name = ["iPhone", "iPad"].first { words.text(at: index).removingPrefix($0).flatMap { Int($0) } != nil }
    let minors = (index + 1..<words.count).prefix { words.all[$0].utf8.count == 1 && words.followsUnderscore($0) }
    guard let name, (1...2).contains(minors.count), isScreenSize(at: index + 1 + minors.count) else { return nil }
    return name + "_" + words.text(at: index).dropFirst(name.count)
  }

  /// Splits what is attached to a family's name: `13ProMax` gives `13`, `Pro` and `Max`.
  private static func modelParts(of attached: String) -> [String] {
    let parts = attached.identifierWords.flatMap { word in
      let letters = word.prefix(while: \.isLetter)
      return [String(letters), String(word.dropFirst(letters.count))].filter { !$0.isEmpty }
    }
    return parts.map { modelWords[$0.lowered] ?? $0 }
  }

  /// Returns what the word at `index` adds to a device's name, or nil if the name ends before it.
  private func modelPart(at index: Int, after name: [String], diagonals: [String]) -> String? {
    let word = words.all[index]
    let hasNumber = name.contains { $0.utf8.first?.isDigit == true }
    // Two numbers that a screen size follows are a system's version, and no diagonal.
    if !hasNumber, diagonals.contains("\(word).\(words[index + 1] ?? "")"), !isScreenSize(at: index + 2) { return word }
    if version(at: index) != nil || words.separator(before: index) == "." { return nil }
    // In lower case, `xs` is a text size.
    if let model = Self.modelWords[word], words.text(at: index) != "xs" || words[index + 1] == "max" { return model }
    let longestNumber = 3
    guard word.utf8.first?.isDigit == true, word.utf8.count <= longestNumber else { return nil }
    if let number = Int(word) { return number >= Self.oldestModel && !hasNumber ? word : nil }
    // `2nd` and `6s` belong to the model, but `2x` is a scale.
    return word.ends(with: "x") ? nil : word
  }

  /// Reads `iOS`, `IOS11_3`, `iOS-17.2`, or the bare `17_0` of iOSSnapshotTestCase.
  func system(at index: Int) -> Setting? {
    if let numbers = version(at: index) {
      return Setting(axis: .os, value: "iOS " + numbers.joined(separator: "."), length: numbers.count)
    }
    let word = words.all[index]
    guard let system = Self.systems.first(where: { word.utf8.starts(with: $0.word.utf8) }) else { return nil }
    let attached = String(word.dropFirst(system.word.count))
    guard attached.utf8.allSatisfy(\.isDigit) else { return nil }
    let mostNumbers = 3
    var following = Array(words.all[(index + 1)...].prefix(mostNumbers).prefix { Int($0) != nil })
    if attached.isEmpty, let major = following.first.flatMap({ Int($0) }), major < Self.majorVersions.lowerBound {
      following = []
    }
    let version = ([attached] + following).filter { !$0.isEmpty }.joined(separator: ".")
    let value = version.isEmpty ? system.name : "\(system.name) \(version)"
    return Setting(axis: .os, value: value, length: 1 + following.count)
  }

  /// Reads a version that has no system's name: two or three numbers beside a screen size, or joined by underscores at
  /// the end of the name.
  private func version(at index: Int) -> [String]? {
    guard let major = Int(words.all[index]), Self.majorVersions.contains(major) else { return nil }
    let followsSize = isScreenSize(at: index - 1)
    let minors = (index + 1..<words.count).prefix { word in
      let isLongPatch = word == index + 2 && isScreenSize(at: word + 1)
      let isDigit = (words.all[word].utf8.count == 1 || isLongPatch) && Int(words.all[word]) != nil
      return isDigit && (followsSize || words.followsUnderscore(word))
    }
    let end = index + 1 + minors.count
    guard (1...2).contains(minors.count), followsSize || end == words.count || isScreenSize(at: end) else { return nil }
    return Array(words.all[index..<end])
  }

  private func isScreenSize(at index: Int) -> Bool { words[index].flatMap(Self.screenSize) != nil }

  /// `390x844` gives `390×844`.
  private static func screenSize(_ word: String) -> String? {
    guard word.utf8.first?.isDigit == true else { return nil }
    let sides = word.pieces(separatedBy: "x").map { Int($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy({ $0 >= narrowestScreen }) else { return nil }
    return "\(sides[0])×\(sides[1])"
  }
}
