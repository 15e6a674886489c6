import Catalog
import Containers
import SwiftOutline

extension Signature {
  /// The initialisers that a user of the type should call: the public ones, and the current ones, if it has any.
  static func initializers(among members: [Declaration], in file: SwiftFile) -> [Signature] {
    members.filter { isCallableInitializer($0, in: file) }
      .preferring(file.isPublic)
      .preferring { !file.isMarked("deprecated", $0) }
      .map { Signature($0, in: file) }
  }

  /// `init(coder:)` does not count, since only a storyboard or a xib calls it.
  private static func isCallableInitializer(_ member: Declaration, in file: SwiftFile) -> Bool {
    guard member.kind == .initializer else { return false }
    let isPrivate = member.modifiers.contains(.private) || file.isInPrivateExtension(member)
    let takesCoder = member.parameters.map { file.tokens.has("coder", at: $0 + 1) } ?? false
    return !isPrivate && !takesCoder && !file.isMarked("unavailable", member)
  }

  init(_ function: Declaration, in file: SwiftFile) {
    let doc = file.doc(of: function)
    let inputs = (function.parameters.map { Input.parameters(at: $0, in: file.tokens) } ?? []).map { input in
      var input = input
      input.comment = doc.parameters[input.name] ?? input.label.flatMap { doc.parameters[$0] }
      return input
    }
    let name = function.kind == .initializer ? "init" : function.name
    self.init(name: Self.selector(name, inputs), inputs: inputs, documentation: doc.markdown)
  }

  /// Makes a struct's memberwise initialiser, without the inputs that a caller cannot or need not give.
  init(memberwise properties: [Declaration], doc: DocComment, in file: SwiftFile) {
    let inputs = properties.compactMap { property -> Input? in
      let input = Input(property: property, in: file)
      let isConstant = file.tokens.has("let", at: property.keyword) && property.value != nil
      guard !isConstant, !input.comesFromEnvironment else { return nil }
      let isHidden = property.modifiers.contains(.private) || input.isOwnState
      let hasValue = input.defaultValue != nil || input.isSuppliedByWrapper
      return isHidden && hasValue ? nil : input
    }
    self.init(name: Self.selector("init", inputs), inputs: inputs, isMemberwise: true)
  }

  /// A call with Xcode's placeholders for the inputs that have no default.
  package func call(of callee: String) -> String {
    var required = inputs.filter { $0.defaultValue == nil }
    let hasClosure = required.last?.isClosure == true && required.last == inputs.last
    let closure = hasClosure ? " { <#\(required.removeLast().name)#> }" : ""
    let arguments = required.map { input in
      let type = input.wrapper == "@Binding" ? input.type.map { "Binding<\($0)>" } : input.type
      return (input.label.map { "\($0): " } ?? "") + "<#\(type ?? input.name)#>"
    }
    let oneLine = "(\(arguments.joined(separator: ", ")))"
    let widest = 72
    if arguments.isEmpty, hasClosure { return callee + closure }
    if callee.count + oneLine.count <= widest { return callee + oneLine + closure }
    return "\(callee)(\n    \(arguments.joined(separator: ",\n    "))\n)\(closure)"
  }

  /// Returns a function's name with its labels, such as `card(_:named:)`.
  static func selector(_ name: String, _ inputs: [Input]) -> String {
    "\(name)(\(inputs.map { "\($0.label ?? "_"):" }.joined()))"
  }
}
