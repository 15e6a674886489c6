import SwiftExpressions
import SwiftOutline

/// What our parser finds in the values and bodies of a file's declarations.
struct ExpressionFacts {
  private(set) var facts: [(fact: Fact, end: Int)] = []
  /// The bytes that were parsed.
  private(set) var ranges: [Range<Int>] = []
  /// The offsets at which valid Swift was refused.
  private(set) var refusals: [Int] = []
  private let tokens: SourceTokens

  init(_ outline: Outline) {
    tokens = outline.tokens
    for declaration in outline.declarations {
      do {
        if declaration.kind == .variable, let value = declaration.value {
          add(try ExpressionParser.expression(value, of: tokens))
          ranges.append(tokens.bytes(of: value))
        } else if [.variable, .function, .initializer].contains(declaration.kind),
          let open = declaration.kind == .variable ? tokens.getter(of: declaration) : declaration.body
        {
          add(try ExpressionParser.function(declaration, of: tokens).body)
          ranges.append(tokens.bytes(of: open..<tokens.end(ofGroupAt: open)))
        }
      } catch {
        refusals.append(tokens.bytes(of: error.position..<error.position + 1).lowerBound)
      }
    }
  }

  private mutating func note(_ label: String, _ range: Range<Int>) {
    facts.append((Fact(label, tokens.bytes(of: range)), tokens.bytes(of: range).upperBound))
  }

  private mutating func add(_ expressions: [Expression?]) {
    for case let expression? in expressions { add(expression) }
  }

  private mutating func add(_ expression: Expression) {
    var label: String?
    switch expression.form {
    case .call(let callee, let arguments):
      label = "call " + arguments.map { $0.label ?? "_" }.joined(separator: ":")
      add([callee] + arguments.map(\.value))
    case .subscript(let base, let arguments):
      label = "subscript"
      add([base] + arguments.map(\.value))
    case .member(let base, let name):
      label = "member " + name
      add(base)
    case .implicitMember(let name): label = "member " + name
    case .binary(let left, let sign, let right):
      label = "binary " + sign
      add([left, right])
    case .prefix(let sign, let operand):
      label = "prefix " + sign
      add(operand)
    case .ternary(let test, let first, let second):
      label = "ternary"
      add([test, first, second])
    case .cast(let pattern, ":", _): add(pattern)
    case .cast(let operand, _, _):
      label = "cast"
      add(operand)
    case .closure(let function):
      label = "closure"
      add(function.body)
    case .postfix(let inner, _), .optionalChain(let inner), .effect(_, let inner), .binding(let inner): add(inner)
    case .tuple(let items), .macro(_, let items): add(items.map(\.value))
    case .string(_, let interpolations): add(interpolations.joined().map(\.value))
    case .array(let items): add(items)
    case .dictionary(let pairs): add(pairs.flatMap { [$0.key, $0.value] })
    case .statement(let statement): add([statement])
    case .integer, .real, .bool, .nil, .name, .keyPath, .regex, .operatorName, .type, .isPattern, .unreadable: break
    }
    if let label { note(label, expression.tokens) }
  }

  private mutating func add(_ conditions: [Condition]) {
    for condition in conditions {
      switch condition {
      case .test(let test): add(test)
      case .unwrap(let binding, _): add([binding.value])
      case .match(let pattern, let value): add([pattern, value])
      case .availability: break
      }
    }
  }

  private mutating func add(_ statements: [Statement]) {
    for statement in statements {
      switch statement.form {
      case .expression(let expression), .throw(let expression): add(expression)
      case .variables(let bindings, _): add(bindings.map(\.value))
      case .function(_, let function):
        add((function.parameters ?? []).map(\.defaultValue))
        add(function.body)
      case .if(let conditions, let body, let otherwise):
        note("if", statement.tokens)
        add(conditions)
        add(body + (otherwise ?? []))
      case .guard(let conditions, let body), .while(let conditions, let body):
        note(tokens.spelling(at: statement.tokens.lowerBound), statement.tokens)
        add(conditions)
        add(body)
      case .switch(let subject, let cases):
        note("switch", statement.tokens)
        add([subject] + cases.flatMap(\.patterns).flatMap { [$0.pattern, $0.where] })
        add(cases.flatMap(\.body))
      case .for(let pattern, let sequence, let filter, let body):
        note("for", statement.tokens)
        add([pattern, sequence, filter])
        add(body)
      case .repeat(let body, let test):
        add(test)
        add(body)
      case .do(let body, let catches): add(body + catches.flatMap(\.body))
      case .defer(let body): add(body)
      case .return(let value):
        note("return", statement.tokens)
        add([value])
      case .break, .continue, .fallthrough, .conditional, .type, .opaque: break
      }
    }
  }
}
