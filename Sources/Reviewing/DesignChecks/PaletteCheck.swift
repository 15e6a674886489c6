import Catalog
import Containers
import Edition
import Foundation
import Paths
import PlainText

/// Looks at the colour tokens as a whole: for two that nobody can tell apart, and for one that dark mode forgot.
struct PaletteCheck {
  /// Colours closer than this in CIELAB look the same even side by side.
  private static let leastDistance = 1.5

  private let state: any RepositoryState
  private let colours: [(token: DesignToken, colour: AdaptiveColour)]

  init(_ state: any RepositoryState, tokens: [DesignToken]) {
    self.state = state
    // Swift 6.3's optimiser crashes on one closure that both reads a token's colour and returns the token.
    colours = zip(tokens, tokens.map(\.colour)).compactMap { token, colour in
      colour.flatMap { $0.light.alpha > 0 ? (token, $0) : nil }
    }
  }

  /// Two names for exactly one colour are mostly meant, so only the first of them is looked at.
  var similarColours: [Diagnostic] {
    let own = colours.filter { $0.token.hasOwnValue && $0.colour.light.alpha == 1 }
      .distinct { [$0.colour.light, $0.colour.dark] }
    let positions = own.map { [$0.colour.light.lab, $0.colour.dark.lab] }
    let members = Dictionary(grouping: colours.map(\.token), by: \.owner).mapValues { Set($0.map(\.memberName)) }
    /// Two types with several colours of the same names are themes, of which an app shows one at a time.
    func areThemes(_ one: String?, _ other: String?) -> Bool {
      one != other && (members[one] ?? []).intersection(members[other] ?? []).count > 1
    }
    return own.indices.compactMap { later in
      let (token, colour) = own[later]
      let twin = (0..<later).first { earlier in
        zip(positions[earlier], positions[later]).allSatisfy { distance($0, $1) < Self.leastDistance }
          && state.module(of: own[earlier].token.file) == state.module(of: token.file)
          && !areThemes(own[earlier].token.owner, token.owner)
      }
      return twin.map { own[$0] }.map { other in
        let values =
          colour.light == other.colour.light ? [colour.dark, other.colour.dark] : [colour.light, other.colour.light]
        let message =
          "`\(token.name)` (\(values[0].written)) looks the same as `\(other.token.name)` (\(values[1].written)); keep one of them"
        return Diagnostic(.similarColors, file: token.file, line: token.line, message: message)
      }
    }
  }

  /// A palette's colours have no dark value by design. So a colour is reported only where most of those beside it have
  /// one, and where no other token is made from it.
  var coloursWithoutDark: [Diagnostic] {
    let ingredients = Set(colours.filter { $0.colour.light != $0.colour.dark }.flatMap(\.token.ingredients))
    return Dictionary(grouping: colours, by: \.token.family).values.flatMap { family -> [Diagnostic] in
      let adapted = family.count { $0.colour.light != $0.colour.dark }
      guard adapted * 2 >= family.count else { return [] }
      return family.filter { $0.colour.light == $0.colour.dark }.map(\.token)
        .filter { $0.hasOwnValue && !$0.namesDark && !ingredients.contains($0.key) }.map { token in
          let way = token.isAsset ? "add a Dark appearance to the set" : "give it one"
          let message = "`\(token.name)` has no dark value, unlike \(adapted.counting("colour")) beside it; \(way)"
          return Diagnostic(.noDarkColor, file: token.file, line: token.line, message: message)
        }
    }
  }

  private func distance(_ one: [Double], _ other: [Double]) -> Double {
    zip(one, other).reduce(0) { $0 + ($1.0 - $1.1) * ($1.0 - $1.1) }.squareRoot()
  }
}

extension DesignToken {
  var memberName: String { name.pieces(separatedBy: ".").last ?? name }

  /// Whether it is no other name for another token or for a colour of the system.
  fileprivate var hasOwnValue: Bool {
    guard case .colour(_, let light, let dark) = value else { return false }
    return ingredients.isEmpty && light.isEmpty && dark.isEmpty
  }

  /// Whether its author has given it a dark value, though the same one. A variant's key starts with its appearance.
  fileprivate var namesDark: Bool {
    variants.keys.contains { $0.begins(with: "dark") } || source?.lowered.contains(text: "dark") == true
  }

  /// Its asset catalog, or the type and the file that declare it.
  fileprivate var family: String {
    guard isAsset else { return "\(file) \(owner ?? "")" }
    return file.ancestors.first { $0.fileExtension == "xcassets" }?.string ?? ""
  }
}

extension RGBA {
  /// The colour in CIELAB, under the white point of sRGB.
  fileprivate var lab: [Double] {
    let rows = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
    let curved = rows.map { row -> Double in
      let share = zip(row, light).map(*).reduce(0, +)
      return share > 0.008856 ? cbrt(share) : 7.787 * share + 16 / 116
    }
    return [116 * curved[1] - 16, 500 * (curved[0] - curved[1]), 200 * (curved[1] - curved[2])]
  }
}
