import Catalog
import Extraction

extension DataShape {
  /// The types of the standard library and Foundation, by name.
  static let standard: [String: DataShape] = {
    func integer<Number: FixedWidthInteger>(_: Number.Type) -> DataShape {
      .integer(Double(Number.min)...Double(Number.max))
    }
    let number = DataShape.number(largest: nil)
    return [
      "String": .text, "URL": .url, "UUID": .uuid, "Data": .base64, "Bool": .flag, "Double": number, "CGFloat": number,
      "Decimal": .decimal, "TimeInterval": number, "Float": .number(largest: Double(Float.greatestFiniteMagnitude)),
      "Int": integer(Int64.self), "Int8": integer(Int8.self), "Int16": integer(Int16.self),
      "Int32": integer(Int32.self), "Int64": integer(Int64.self),
      "UInt": integer(UInt64.self), "UInt8": integer(UInt8.self), "UInt16": integer(UInt16.self),
      "UInt32": integer(UInt32.self), "UInt64": integer(UInt64.self),
      "Date": .date,
    ]
  }()

  /// How Swift would write a resolved shape, for the name of a generic type's instance.
  var typeName: String {
    switch self {
    case .model(let name): name
    case .list(let inner): "[\(inner.typeName)]"
    case .map(let inner): "[String:\(inner.typeName)]"
    case .nullable(let inner): inner.typeName + "?"
    case .number(largest: nil): "Double"
    default: Self.standard.filter { $0.value == self }.keys.min() ?? "Any"
    }
  }

  /// The type for which an overload of `decode(_:forKey:)` would be chosen to decode a field of this written type.
  var overloadedName: String? {
    switch self {
    case .model(let name), .generic(let name, _), .wrapped(_, wrapper: let name): name
    case .list: DecoderFacts.Overload.arrays
    case .map: DecoderFacts.Overload.dictionaries
    case .nullable(let inner): inner.overloadedName
    default: nil
    }
  }
}
