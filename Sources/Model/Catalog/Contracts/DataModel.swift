import Paths

/// How one `Decodable` type of the app decodes.
package struct DataModel: Hashable, Sendable {
  /// A key that the type reads from an object.
  package struct Field: Hashable, Sendable {
    package let name: String
    /// The string of its `CodingKey`, which the decoder looks for after it has applied its key strategy.
    package let codingKey: String
    /// The spellings of the key in a payload. Any one will do, and the first is the usual. There are none when the
    /// key strategy turns no spelling into `codingKey`.
    package var keys: [String]
    /// The field's type, as Swift writes it.
    package var type: String
    package var shape: DataShape
    package var isRequired: Bool
    package var comment: String?

    package init(name: String, key: String, type: String, shape: DataShape, isRequired: Bool, comment: String?) {
      self.name = name
      codingKey = key
      keys = [key]
      self.type = type
      self.shape = shape
      self.isRequired = isRequired
      self.comment = comment
    }

    package var key: String { keys.first ?? codingKey }

    /// Keeps the shape for the pages, but makes the verdict "not known" for a payload that depends on it.
    package mutating func markUnverified(_ reason: String) {
      if shape.doubt == nil { shape = .presumed(shape, reason) }
      isRequired = false
    }
  }

  /// A case of an enum, with its raw value.
  package struct Case: Hashable, Sendable {
    package let name: String
    package let value: String
    package let comment: String?

    package init(name: String, value: String, comment: String?) {
      self.name = name
      self.value = value
      self.comment = comment
    }
  }

  /// The kind of JSON that the type reads.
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
  /// A clause on what a schema cannot say of it, though the validator can tell for each payload.
  package var schemaDoubt: String?

  package init(name: String, file: RepoPath, line: Int, form: Form) {
    self.name = name
    self.file = file
    self.line = line
    self.form = form
  }

  package var fields: [Field] { if case .object(let fields) = form { fields } else { [] } }
  package var cases: [Case] { if case .cases(let cases, _) = form { cases } else { [] } }

  package var shapes: [DataShape] { if case .alias(let shape) = form { [shape] } else { fields.map(\.shape) } }

  /// Keeps the form for the pages, but makes the verdict "not known" for a payload that depends on it.
  package mutating func markUnverified(_ reason: String) {
    doubt = reason
    switch form {
    case .object(var fields):
      for position in fields.indices { fields[position].markUnverified(reason) }
      form = .object(fields)
    case .alias(let shape): form = .alias(.presumed(shape, reason))
    case .cases: break
    }
  }

  package var isPartial: Bool { doubt != nil || schemaDoubt != nil || shapes.contains { $0.unreadReason != nil } }
}
