import Catalog
import Containers
import PlainText

extension Variant {
  private static let known = Memo<[String], Variant>()

  /// Reads what is left of an image's path, given in pieces.
  static func of(parts: [String]) -> Variant {
    let parts = parts.filter { !$0.isEmpty }
    return known.value(for: parts) { Variant(reading: parts) }
  }

  private convenience init(reading parts: [String]) {
    var axes: [Axis: String] = [:]
    let labels = parts.flatMap { VariantReader(NameWords(VariantReader.separatingSettings(in: $0))).read(into: &axes) }
    self.init(
      name: parts.joined(separator: "-").nonEmpty ?? "default", axes: axes,
      label: labels.joined(separator: " ").nonEmpty)
  }
}

/// Finds the settings in the words of a name.
///
/// A setting says how an image was recorded, and lies on an axis such as appearance or device. The other words are the
/// variant's label. `pressed-dark-iPhone-16` has two settings, and the label `pressed`.
struct VariantReader {
  struct Setting {
    /// This is nil for `default` and for a scale, which are on no axis and are no label either.
    let axis: Variant.Axis?
    let value: String
    /// How many words it takes up.
    var length = 1
    /// A short word such as `m` or `de` is a setting only where no other word stands beside it.
    var isDoubtful = false
  }

  let words: NameWords

  init(_ words: NameWords) { self.words = words }

  func startsSetting(at index: Int) -> Bool { setting(at: index) != nil }

  func startsSureSetting(at index: Int) -> Bool { setting(at: index)?.isDoubtful == false }

  /// `smallDark` gives `small-Dark`. Only endings count, since `darkBlue` is a colour.
  fileprivate static func separatingSettings(in text: String) -> String {
    let words = NameWords(text)
    return words.all.indices.map { index in
      let word = words.text(at: index)
      if let apart = VariantReader(words).separatingModelFromSystem(at: index) {
        return words.separator(before: index) + apart
      }
      let ending = ["Dark", "Light", "DarkMode", "LightMode", "RTL"].first {
        word.removingSuffix($0)?.utf8.last?.isUppercase == false
      }
      return words.separator(before: index) + (ending.map { "\(word.dropLast($0.count))-\($0)" } ?? word)
    }.joined()
  }

  /// Puts the settings in `axes`, and returns the runs of words that are left for the label.
  fileprivate func read(into axes: inout [Variant.Axis: String]) -> [String] {
    var pieces: [(span: Range<Int>, setting: Setting?)] = []
    var index = 0
    while index < words.count {
      let setting = setting(at: index)
      let end = index + (setting?.length ?? 1)
      pieces.append((index..<end, setting))
      index = end
    }
    let hasProse = pieces.contains { $0.setting == nil && Int(words.all[$0.span.lowerBound]) == nil }
    var runs: [Range<Int>] = []
    for (span, setting) in pieces {
      if let setting, !(setting.isDoubtful && hasProse), Self.add(setting, to: &axes) { continue }
      if let last = runs.last, last.upperBound == span.lowerBound {
        runs[runs.count - 1] = last.lowerBound..<span.upperBound
      } else {
        runs.append(span)
      }
    }
    return runs.map { words.text($0) }
  }

  /// Returns false if the setting's axis is taken already. A screen size is the exception: it joins the device's model.
  private static func add(_ setting: Setting, to axes: inout [Variant.Axis: String]) -> Bool {
    guard let axis = setting.axis else { return true }
    guard let earlier = axes[axis] else {
      axes[axis] = setting.value
      return true
    }
    guard axis == .device, setting.value.contains(text: "×") else { return false }
    axes[axis] = "\(earlier) \(setting.value)"
    return true
  }

  private func setting(at index: Int) -> Setting? {
    guard let written = words[index] else { return nil }
    let word = ["mode", "appearance", "theme", "layout"].lazy.compactMap(written.removingSuffix).first ?? written
    switch word {
    case "light", "dark":
      return Setting(axis: .appearance, value: word, length: ["mode", "scheme"].contains(words[index + 1]) ? 2 : 1)
    case "right" where words[index + 1] == "to" && words[index + 2] == "left":
      return Setting(axis: .direction, value: "rtl", length: 3)
    case "1x", "2x", "3x": return Setting(axis: nil, value: word, isDoubtful: true)
    case "rtl", "righttoleft": return Setting(axis: .direction, value: "rtl")
    case "ltr", "lefttoright": return Setting(axis: .direction, value: "ltr")
    case "default": return Setting(axis: nil, value: word, isDoubtful: true)
    default:
      return textSize(inWordsAt: index) ?? textSize(word) ?? device(at: index) ?? system(at: index) ?? locale(at: index)
    }
  }

  /// `small`, `medium` and `large` are left out: they are more often the component's size than the text's.
  private static let textSizeAliases: [String: String] = {
    let aliases = [
      "xs": "xsmall extrasmall", "xl": "xlarge extralarge", "xxl": "xxlarge extraextralarge",
      "xxxl": "xxxlarge extraextraextralarge", "ax1": "accessibility1 accessibilitymedium accessibilitym",
      "ax2": "accessibility2 accessibilitylarge accessibilityl",
      "ax3": "accessibility3 accessibilityextralarge accessibilityxl",
      "ax4": "accessibility4 accessibilityextraextralarge accessibilityxxl",
      "ax5": "accessibility5 accessibilityextraextraextralarge accessibilityxxxl",
    ]
    let pairs = Variant.textSizes.flatMap { size in
      ([size] + (aliases[size] ?? "").pieces(separatedBy: " ")).map { ($0, size) }
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }()

  private func textSize(_ word: String) -> Setting? {
    Self.textSizeAliases[word.removingPrefix("uictcontentsizecategory") ?? word]
      .map { Setting(axis: .textSize, value: $0, isDoubtful: word.utf8.count == 1) }
  }

  /// Reads a size whose words stand apart, such as `accessibility-extra-large`.
  private func textSize(inWordsAt index: Int) -> Setting? {
    guard ["accessibility", "extra"].contains(words[index]) else { return nil }
    let mostWords = 5
    for end in stride(from: min(words.count, index + mostWords), to: index + 1, by: -1) {
      guard let size = Self.textSizeAliases[words.all[index..<end].joined()] else { continue }
      // In `accessibility-large-text`, the size belongs to the noun.
      guard !["text", "font", "type"].contains(words[end]) else { return nil }
      return Setting(axis: .textSize, value: size, length: end - index)
    }
    return nil
  }

  /// The languages that iOS ships in.
  private static let languages = Set(
    "ar bg ca cs da de el en es fa fi fr he hi hr hu id it ja kk ko lt ms nb nl no pl pt ro ru sk sl sv th tr uk ur vi zh"
      .pieces(separatedBy: " "))

  private func locale(at index: Int) -> Setting? {
    let language = words.all[index]
    if language == "pseudo" { return Setting(axis: .locale, value: language) }
    guard Self.languages.contains(language), words.text(at: index) == language else { return nil }
    let next = words.text(at: index + 1)
    let isScript = next == "Hans" || next == "Hant"
    let isRegion = next.utf8.count == 2 && next.utf8.allSatisfy(\.isUppercase)
    if isScript || isRegion { return Setting(axis: .locale, value: "\(language)-\(next)", length: 2) }
    // Alone, these are likelier to be English words.
    if ["it", "no", "id", "hi"].contains(language) { return nil }
    return Setting(axis: .locale, value: language, isDoubtful: true)
  }
}
