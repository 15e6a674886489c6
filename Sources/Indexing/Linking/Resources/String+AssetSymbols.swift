import Containers
import PlainText

/// The identifiers that Xcode and other generators make of an asset's name.
extension String {
  /// Every generator's name, with Xcode's first: `Brand Color` gives `brand` and `brandColor`.
  func assetSymbols(dropping suffix: String) -> [String] {
    let symbol = assetSymbol
    let shortened = symbol.removingSuffix(suffix)?.nonEmpty ?? symbol
    // SwiftGen's templates may keep the underscores of `brand_color`.
    let unchanged = contains("_") && allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } ? [self] : []
    return ([shortened, symbol, capitalsJoined, swiftGenSymbol, rSwiftSymbol] + unchanged).filter { !$0.isEmpty }
      .distinct(by: \.self)
  }

  /// Xcode starts a word after punctuation and after a number: `ic_bell_32dp` gives `icBell32Dp`.
  var assetSymbol: String {
    guard utf8.contains(where: \.isDigit) else { return Self.identifier(joining: splitAtPunctuation) }
    let words = splitAtPunctuation.map { word in
      zip(" " + word, word).map { last, next in last.isNumber ? next.uppercased() : String(next) }.joined()
    }
    return Self.identifier(joining: words)
  }

  /// Xcode keeps the words of a name in capitals apart: `ICON-BACK` gives `ICON_BACK`.
  private var capitalsJoined: String { contains(where: \.isLowercase) ? "" : splitAtPunctuation.joined(separator: "_") }

  /// SwiftGen, whose filters Tuist uses too, leaves a letter after a number, and lowers a name in capitals.
  private var swiftGenSymbol: String {
    Self.identifier(
      joining: contains(where: \.isLowercase) ? splitAtPunctuation : splitAtPunctuation.map { $0.lowercased() })
  }

  /// R.swift keeps underscores, and drops the digits at the start.
  private var rSwiftSymbol: String {
    let words = split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    let joined = words.enumerated().map { place, word in place == 0 ? word : word.uppercasingFirst }.joined()
    return String(joined.drop(while: \.isNumber)).lowercasingFirst
  }

  private var splitAtPunctuation: [String] { split { !$0.isLetter && !$0.isNumber }.map(String.init) }

  private static func identifier(joining words: [String]) -> String {
    let joined = words.enumerated().map { place, word in place == 0 ? word : word.uppercasingFirst }.joined()
    // In `POSPrimary` the last capital starts the next word.
    let capitals = joined.prefix(while: \.isUppercase).count
    let startsWithAcronym = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true
    let loweredCount = startsWithAcronym ? capitals - 1 : capitals
    let underscore = joined.first?.isNumber == true ? "_" : ""
    return underscore + joined.prefix(loweredCount).lowercased() + joined.dropFirst(loweredCount)
  }
}
