import Catalog
import Containers
import Hashing
import PlainText

/// The ways in which code and data can name an asset.
extension DesignTokenSpelling {
  /// A shorter start or piece of a name would match strings that have nothing to do with the asset.
  private static let shortestOpening = 4
  private static let shortestPiece = 2

  /// - Parameters:
  ///   - name: The asset's name, after the folders that give it a namespace.
  ///   - type: `Color` or `Image`.
  static func all(ofAsset name: String, type: String) -> [DesignTokenSpelling] {
    let ownName = name.pieces(separatedBy: "/").last ?? name
    let types = [type, "UI" + type, "NS" + type, type + "Resource"] + (type == "Color" ? ["ShapeStyle"] : [])
    let symbols = ownName.assetSymbols(dropping: type).flatMap { symbol in
      [Self(.given, symbol), Self(.generated, symbol)] + types.map { Self(.qualified, symbol, type: $0) }
    }
    let data = [name, ownName, ownName.lowercasingFirst, ownName.lowered, name + ".png", name + ".jpg"].distinct(
      by: \.self)
    return [name, name + ".png"].map { Self(.quoted, $0) } + symbols + data.map { Self(.data, $0) }
      + openings(of: name).map { Self(.opening, $0) } + pieces(of: name)
  }

  /// The starts of a name that code may follow with an interpolation, as in `"Avatar\(number)"`. `Avatar12-dark` gives
  /// `Avatar` and `Avatar12-`.
  private static func openings(of name: String) -> [String] {
    let bytes = Array(name.utf8)
    return bytes.indices.dropFirst(shortestOpening).filter { end in
      let last = bytes[end - 1]
      let numberFollows = !last.isDigit && bytes[end].isDigit
      return isPunctuation(last) || numberFollows
    }.map { String(utf8: bytes[..<$0]) }
  }

  /// Every run of the name's words that is at its start or its end, as it is and as a case would be called:
  /// `sun-smallIcon` gives `sun`, `sun-small`, `sunSmall`, `smallIcon`, `Icon` and `icon`.
  private static func pieces(of name: String) -> [DesignTokenSpelling] {
    let bytes = Array(name.utf8)
    let breaks = bytes.indices.dropFirst().filter { index in
      let last = bytes[index - 1]
      let next = bytes[index]
      return isPunctuation(last) != isPunctuation(next) || last.isDigit != next.isDigit
        || !last.isUppercase && next.isUppercase
    }
    let starts = breaks.filter { !isPunctuation(bytes[$0 - 1]) }.map { bytes[..<$0] }
    let ends = breaks.filter { !isPunctuation(bytes[$0]) }.map { bytes[$0...] }
    return [(End.start, starts + [bytes[...]]), (End.finish, ends)].flatMap { end, runs in
      let texts = runs.filter { $0.count >= shortestPiece }.map { String(utf8: $0) }.flatMap { [$0, $0.assetSymbol] }
      return texts.distinct(by: \.self).map { Self(.piece, StableHash($0).value, subject: end.rawValue) }
    }
  }

  private static func isPunctuation(_ byte: UInt8) -> Bool { UTF8.isASCII(byte) && !byte.isAlphanumeric }
}
