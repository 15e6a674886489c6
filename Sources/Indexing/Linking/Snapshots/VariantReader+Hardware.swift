import Catalog
import PlainText

extension VariantReader {
  private static let families = [("iphone", "iPhone"), ("ipad", "iPad"), ("ipod", "iPod")]
  private static let modelWords = [
    "pro": "Pro", "max": "Max", "plus": "Plus", "mini": "mini", "air": "Air", "se": "SE", "x": "X", "xr": "XR",
    "xs": "XS",
    "inch": "inch", "gen": "generation", "generation": "generation", "portrait": "portrait", "landscape": "landscape",
  ]
  /// Screen sizes in inches, which would otherwise pass for a model and a counter, or for a system's version.
  private static let diagonals = [
    "iPhone": ["4.7", "5.5", "5.8", "6.5", "6.7", "6.9"], "iPad": ["9.7", "10.2", "10.5", "10.9", "12.9"],
  ]
  private static let systems = ["iOS", "iPadOS", "macOS", "tvOS", "watchOS", "visionOS"].map { ($0.lowered, $0) }

  /// `iPhone-SE-2nd-generation`, `iPhone13ProMax`, `iPad`, or a screen size such as `390x844`.
  func device(at index: Int) -> Setting? {
    let word = words.all[index]
    if let size = Self.screenSize(word) { return Setting(axis: .device, value: size) }
    guard let (prefix, family) = Self.families.first(where: { word.utf8.starts(with: $0.0.utf8) }),
      !word.hasPrefix("ipados")
    else { return nil }
    let attached = String(words.text(index..<index + 1).dropFirst(prefix.count)).identifierWords.flatMap { word in
      let letters = word.prefix(while: \.isLetter)
      return [String(letters), String(word.dropFirst(letters.count))].filter { !$0.isEmpty }
    }
    var name = [family] + attached.map { Self.modelWords[$0.lowered] ?? $0 }
    var end = index + 1
    while let next = words[end] {
      let isNumber = next.utf8.first?.isDigit == true && next.utf8.count <= 3
      let hasNumber = name.contains { $0.utf8.first?.isDigit == true }
      let diagonals = Self.diagonals[family] ?? []
      if let last = name.last, diagonals.contains("\(last).\(next)") {
        name[name.count - 1] += ".\(next)"
      } else if !hasNumber, diagonals.contains("\(next).\(words[end + 1] ?? "")"),
        words[end + 2].flatMap(Self.screenSize) == nil
      {
        name.append(next)
      } else if version(at: end) != nil || words.separator(before: end) == "." {
        break
      } else if let model = Self.modelWords[next], words.text(end..<end + 1) != "xs" {
        name.append(model)
      } else if isNumber, Int(next).map({ $0 >= 4 && !hasNumber }) ?? !next.ends(with: "x") {
        name.append(next)
      } else {
        break
      }
      end += 1
    }
    return Setting(axis: .device, value: name.joined(separator: " "), length: end - index)
  }

  /// `iOS`, `IOS11_3`, `iOS-17.2`, or the bare `17_0` of iOSSnapshotTestCase.
  func system(at index: Int) -> Setting? {
    if let numbers = version(at: index) {
      return Setting(axis: .os, value: "iOS " + numbers.joined(separator: "."), length: numbers.count)
    }
    let word = words.all[index]
    guard let (prefix, name) = Self.systems.first(where: { word.utf8.starts(with: $0.0.utf8) }) else { return nil }
    let attached = String(word.dropFirst(prefix.count))
    guard attached.utf8.allSatisfy(\.isDigit) else { return nil }
    var following = Array(words.all[(index + 1)...].prefix(3).prefix { Int($0) != nil })
    if attached.isEmpty, following.first.flatMap({ Int($0) }) ?? 0 < Self.oldestVersion { following = [] }
    let version = ([attached] + following).filter { !$0.isEmpty }.joined(separator: ".")
    return Setting(axis: .os, value: version.isEmpty ? name : "\(name) \(version)", length: 1 + following.count)
  }

  /// A smaller number after `iOS` is a counter.
  private static let oldestVersion = 9

  /// Two or three numbers beside a screen size, or joined by underscores at the end of the name.
  private func version(at index: Int) -> [String]? {
    guard let major = Int(words.all[index]), (Self.oldestVersion...40).contains(major) else { return nil }
    let followsSize = words[index - 1].flatMap(Self.screenSize) != nil
    let minor = (index + 1..<words.count).prefix {
      (followsSize || words.separator(before: $0) == "_") && words.all[$0].utf8.count == 1 && Int(words.all[$0]) != nil
    }
    guard (1...2).contains(minor.count),
      followsSize || words[index + 1 + minor.count].map({ Self.screenSize($0) != nil }) ?? true
    else { return nil }
    return Array(words.all[index...index + minor.count])
  }

  private static func screenSize(_ word: String) -> String? {
    guard word.utf8.first?.isDigit == true else { return nil }
    let sides = word.pieces(separatedBy: "x").map { Int($0) ?? 0 }
    return sides.count == 2 && sides.allSatisfy({ $0 >= 320 }) ? "\(sides[0])×\(sides[1])" : nil
  }
}
