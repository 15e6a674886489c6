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
struct VariantReader {
  struct Setting {
    /// Nil for `default` and for a scale, which are on no axis and are no label either.
    let axis: Variant.Axis?
    let value: String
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
      let word = words.text(index..<index + 1)
      let ending = ["Dark", "Light", "DarkMode", "LightMode", "RTL"].first {
        word.removingSuffix($0)?.utf8.last?.isUppercase == false
      }
      return words.separator(before: index) + (ending.map { "\(word.dropLast($0.count))-\($0)" } ?? word)
    }.joined()
  }

  /// Returns the runs of words that are no setting.
  fileprivate func read(into axes: inout [Variant.Axis: String]) -> [String] {
    var pieces: [(span: Range<Int>, setting: Setting?)] = []
    var index = 0
    while index < words.count {
      let setting = setting(at: index)
      pieces.append((index..<index + (setting?.length ?? 1), setting))
      index += setting?.length ?? 1
    }
    let hasProse = pieces.contains { $0.setting == nil && Int(words.all[$0.span.lowerBound]) == nil }
    var runs: [Range<Int>] = []
    for (span, setting) in pieces {
      if let setting, setting.axis == .device, setting.value.contains(text: "×"), let model = axes[.device] {
        axes[.device] = "\(model) \(setting.value)"
      } else if let setting, !(setting.isDoubtful && hasProse), setting.axis.map({ axes[$0] == nil }) ?? true {
        if let axis = setting.axis { axes[axis] = setting.value }
      } else if let last = runs.last, last.upperBound == span.lowerBound {
        runs[runs.count - 1] = last.lowerBound..<span.upperBound
      } else {
        runs.append(span)
      }
    }
    return runs.map(words.text)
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
    default: return textSize(word) ?? device(at: index) ?? system(at: index) ?? locale(at: index)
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

  /// The languages that iOS ships in. Alone, `it`, `no`, `id` and `hi` are likelier to be English words.
  private static let languages = Set(
    "ar bg ca cs da de el en es fa fi fr he hi hr hu id it ja kk ko lt ms nb nl no pl pt ro ru sk sl sv th tr uk ur vi zh"
      .pieces(separatedBy: " "))

  private func locale(at index: Int) -> Setting? {
    let language = words.all[index]
    if language == "pseudo" { return Setting(axis: .locale, value: language) }
    guard Self.languages.contains(language), words.text(index..<index + 1) == language else { return nil }
    let next = words.text(index + 1..<index + 2)
    if next == "Hans" || next == "Hant" || next.utf8.count == 2 && next.utf8.allSatisfy(\.isUppercase) {
      return Setting(axis: .locale, value: "\(language)-\(next)", length: 2)
    }
    return ["it", "no", "id", "hi"].contains(language) ? nil : Setting(axis: .locale, value: language, isDoubtful: true)
  }
}
