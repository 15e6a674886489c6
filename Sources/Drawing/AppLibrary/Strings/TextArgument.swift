import Foundation
import Interpreter
import Localising
import SwiftProgram

/// A value that is interpolated into a key, or passed to a format.
struct TextArgument {
  private(set) var formatArgument = FormatArgument.opaque
  /// What stands for the value in the key, such as `%lld`. It is nil if not even the value's type is known.
  private(set) var specifier: String? = "%@"
  /// What the value comes to, if a format cannot write it.
  private(set) var piece: LocalisedText.Piece?

  private static let numberSpecifiers = [
    "Int": "%lld", "Int64": "%lld", "Int32": "%d", "Int16": "%d", "Int8": "%d",
    "UInt": "%llu", "UInt64": "%llu", "UInt32": "%u", "UInt16": "%u", "UInt8": "%u",
    "Double": "%lf", "CGFloat": "%lf", "Float": "%f",
  ]
  /// Values of these types keep their own look inside a text.
  private static let opaqueTypes: Set<String> = ["Text", "Image", "AttributedString"]

  init(text: String) { formatArgument = .text(text) }

  init(piece: LocalisedText.Piece) { self.piece = piece }

  /// - Parameter boxed: A value of type `Any`, or of another existential.
  init(_ boxed: Value, specifier written: String? = nil, in interpreter: Interpreter) throws {
    specifier = written
    do {
      let (value, type) = try interpreter.type(.any).opened(boxed)
      try read(value, of: type)
    } catch let abandon as Abandon {
      piece = .unknown(abandon.cause)
    }
  }

  private mutating func read(_ value: Value, of type: RuntimeType) throws {
    let name = type.nominal.flatMap { $0.file.isLibrary ? $0.name : nil } ?? ""
    if type.type.unknown == nil { specifier = specifier ?? Self.numberSpecifiers[name] ?? "%@" }
    switch value {
    case .unknown(let cause): piece = .unknown(cause)
    case .int(let number) where Self.numberSpecifiers[name] != nil: formatArgument = .integer(number)
    case .double(let number) where Self.numberSpecifiers[name] != nil: formatArgument = .real(number)
    case _ where Self.opaqueTypes.contains(name): piece = .opaque(value, type)
    case _ where name == "LocalizedStringResource": formatArgument = .text(try type.get("_text", of: value).asString)
    default: formatArgument = .text(try type.describe(value))
    }
  }
}
