/// The JSON that a Swift type decodes from.
package indirect enum DataShape: Hashable, Sendable {
  case text, url, uuid, base64, flag, decimal
  case integer(ClosedRange<Double>)
  case number(largest: Double?)
  case list(DataShape)
  /// An object with any keys.
  case map(DataShape)
  case nullable(DataShape)
  /// The app goes on without a value that does not fit. A loop gets past such a value by decoding it as `skippedAs`.
  case lossy(DataShape, skippedAs: DataShape)
  /// A `DataModel`, by its name.
  case model(String)
  /// A generic type with its arguments, as it is written. Linking turns it into a `model`.
  case generic(String, [DataShape])
  /// A property's type under a property wrapper, as it is written. Linking turns it into the wrapper's `model`.
  case wrapped(DataShape, wrapper: String)
  /// The app takes whatever is there.
  case anything
  /// Code that is not followed decodes this shape, and may take more or less. The clause says what code.
  case presumed(DataShape, String)
  /// Nothing is checked, and the app may be stricter. The clause says why.
  case unread(String)

  package static let date = DataShape.unread("the decoder's date strategy decides its form")

  /// The shape that this one is a list, a map or a variation of.
  package var inner: DataShape? {
    switch self {
    case .list(let inner), .map(let inner), .nullable(let inner): inner
    case .lossy(let inner, _), .wrapped(let inner, _), .presumed(let inner, _): inner
    default: nil
    }
  }

  /// This shape and those inside it, outermost first.
  package var layers: [DataShape] { Array(sequence(first: self, next: \.inner)) }

  /// The innermost shape, without the lists, maps and optionals around it.
  package var core: DataShape { layers.last ?? self }

  package var modelName: String? { if case .model(let name) = core { name } else { nil } }
  package var isNullable: Bool { if case .nullable = self { true } else { false } }
  package var isLossy: Bool { if case .lossy = self { true } else { false } }

  /// Why this very layer is not checked.
  package var doubt: String? {
    switch self {
    case .unread(let reason), .presumed(_, let reason), .lossy(_, skippedAs: .unread(let reason)): reason
    default: nil
    }
  }

  /// Why some layer is not checked.
  package var unreadReason: String? { layers.lazy.compactMap(\.doubt).first }
}
