import Containers
import PlainText

extension String {
  /// The names that Xcode and other generators give an asset in code: `Brand Color` gives `brand` and `brandColor`.
  func assetSymbols(dropping suffix: String) -> [String] {
    let words = split { !$0.isLetter && !$0.isNumber }.map(String.init)
    let joined = words.enumerated().map { $0 == 0 ? $1 : $1.uppercasingFirst }.joined()
    // In `POSPrimary` the last capital starts the next word.
    let capitals = joined.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    let symbol =
      (joined.first?.isNumber == true ? "_" : "") + joined.prefix(lowered).lowercased() + joined.dropFirst(lowered)
    return [symbol.removingSuffix(suffix)?.nonEmpty ?? symbol, symbol].distinct(by: \.self)
  }
}
