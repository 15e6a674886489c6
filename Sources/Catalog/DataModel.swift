/// The JSON that a Swift type decodes from.
package indirect enum DataShape: Hashable, Sendable {
  case text, url, uuid, base64, flag
  case integer(ClosedRange<Double>)
  case number(largest: Double?)
  case list(DataShape)
  /// An object with any keys.
  case map(DataShape)
  case nullable(DataShape)
  /// A `DataModel`, by its name.
  case model(String)
  /// The app takes whatever is there.
  case anything
  /// Nothing is checked, and the app may be stricter. The clause says why.
  case unread(String)

  /// Without the lists, maps and optionals around it.
  package var core: DataShape {
    switch self {
    case .list(let inner), .map(let inner), .nullable(let inner): inner.core
    default: self
    }
  }

  package var modelName: String? { if case .model(let name) = core { name } else { nil } }
  package var isNullable: Bool { if case .nullable = self { true } else { false } }
  package var unreadReason: String? { if case .unread(let reason) = core { reason } else { nil } }
}

/// A `Decodable` type.
package struct DataModel: Hashable, Sendable {
  package struct Field: Hashable, Sendable {
    package let name: String
    /// On the wire. Any one will do, and the first is the usual.
    package var keys: [String]
    /// As Swift writes it.
    package var type: String
    package var shape: DataShape
    package var isRequired: Bool
    package var comment: String?

    package init(name: String, key: String, type: String, shape: DataShape, isRequired: Bool, comment: String?) {
      (self.name, keys, self.type, self.shape) = (name, [key], type, shape)
      (self.isRequired, self.comment) = (isRequired, comment)
    }

    package var key: String { keys.first ?? name }
  }

  package struct Case: Hashable, Sendable {
    package let name: String
    package let value: String
    package let comment: String?

    package init(name: String, value: String, comment: String?) {
      (self.name, self.value, self.comment) = (name, value, comment)
    }
  }

  package enum Form: Hashable, Sendable {
    case object([Field])
    case cases([Case], areNumbers: Bool)
    /// It decodes as something else does.
    case alias(DataShape)
  }

  package var name: String
  package let file: RepoPath
  package let line: Int
  package var form: Form
  package var documentation: String?
  /// A clause on why the app may be stricter than `form` says.
  package var doubt: String?

  package init(name: String, file: RepoPath, line: Int, form: Form) {
    (self.name, self.file, self.line, self.form) = (name, file, line, form)
  }

  package var fields: [Field] { if case .object(let fields) = form { fields } else { [] } }
  package var cases: [Case] { if case .cases(let cases, _) = form { cases } else { [] } }

  package var shapes: [DataShape] { if case .alias(let shape) = form { [shape] } else { fields.map(\.shape) } }

  package var isPartial: Bool { doubt != nil || shapes.contains { $0.unreadReason != nil } }
}
