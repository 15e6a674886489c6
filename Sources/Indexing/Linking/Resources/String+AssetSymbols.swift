import Containers
import PlainText

extension String {
  /// The names that Xcode and other generators give an asset in code: `Brand Color` gives `brand` and `brandColor`.
  func assetSymbols(dropping suffix: String) -> [String] {
    let symbol = assetSymbol
    let shortened = symbol.removingSuffix(suffix)?.nonEmpty ?? symbol
    // SwiftGen's templates may keep the underscores of `brand_color`.
    let unchanged = contains("_") && allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } ? [self] : []
    return ([shortened, symbol] + unchanged).distinct(by: \.self)
  }

  /// An asset's name as a Swift identifier in lower camel case.
  var assetSymbol: String {
    let words = split { !$0.isLetter && !$0.isNumber }.map(String.init)
    let joined = words.enumerated().map { place, word in place == 0 ? word : word.uppercasingFirst }.joined()
    // In `POSPrimary` the last capital starts the next word.
    let capitals = joined.prefix(while: \.isUppercase).count
    let startsWithAcronym = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true
    let loweredCount = startsWithAcronym ? capitals - 1 : capitals
    let underscore = joined.first?.isNumber == true ? "_" : ""
    return underscore + joined.prefix(loweredCount).lowercased() + joined.dropFirst(loweredCount)
  }
}
