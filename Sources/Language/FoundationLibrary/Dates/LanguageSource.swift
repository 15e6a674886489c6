import Foundation
import Interpreter

/// What an interpreter's host must be for a run to have a language other than American English.
package protocol LanguageSource {
  /// A language such as `de` or `pt-BR`, which `Locale.current` follows. Nil stands for the one the app is written in.
  var language: String? { get }

  /// Fills a format that `String(format:)` cannot vouch for, such as one with plural forms or in another locale.
  func text(ofFormat format: String, arguments: [Value], locale: Locale?, in interpreter: Interpreter) throws -> String
}

extension Locale {
  /// The locale of a language, in the region where most of its speakers live unless it names one.
  ///
  /// This is nil for a language that the toolchain has no data for.
  package init?(language: String) {
    guard let name = try? Locales.checked(language), Locales.isKnown(name) else { return nil }
    let parts = Locale.Language(identifier: name)
    let likelyRegion = Locale.Language(identifier: parts.maximalIdentifier).region
    let suffix = parts.region == nil ? likelyRegion.map { "_" + $0.identifier } ?? "" : ""
    self.init(identifier: String(name.map { $0 == "-" ? "_" : $0 }) + suffix)
  }
}
