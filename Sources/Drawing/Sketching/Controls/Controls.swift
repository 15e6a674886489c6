import Catalog
import Interpreter
import SwiftExpressions
import SwiftOutline
import SwiftProgram
import SwiftUIBindings

// `Catalog` has an `Input` too.
import struct Interpreter.Input

/// The subject's simple inputs, and the simple fields of its models. Each takes the reader's value in place of the story's.
///
/// An input that is never drawn may be a secret, such as `apiKey: Secrets.key`. So a control and the call show a value
/// only when the code is a literal or the reader chose it, and otherwise show the code.
final class Controls {
  private var own: [Sketch.Control] = []
  private var fields: [ModelField] = []
  private(set) var call: String?
  private let subject: String
  private let chosen: [String: String]
  private let logsCalls: Bool
  /// The call that ran first. It is changed each time that it runs, and no other is.
  private var site: CallSite?

  /// - Parameter logsCalls: Whether to log each call of a closure that the subject is given.
  init(subject: String, chosen: [String: String], logsCalls: Bool = false) {
    self.logsCalls = logsCalls
    self.subject = subject
    self.chosen = chosen
  }

  var watcher: InputWatcher {
    let ownName = SourceFile.lastName(ofExtended: subject)
    return InputWatcher(typeName: ownName) { [self] site, inputs in
      try review(&inputs, at: site)
      if logsCalls { inputs = inputs.map(\.loggingCalls) }
    }
  }

  /// - Parameter shown: The texts of the picture. A model's field shows its text only if that is among them.
  func all(showing shown: Set<String>) -> [Sketch.Control] {
    own + fields.map { $0.control(chosen: chosen[$0.name], showing: shown) }
  }

  private func review(_ inputs: inout [Input], at place: CallSite) throws {
    let isFirstRun = site == nil
    guard isFirstRun || (site == place && !chosen.isEmpty) else { return }
    site = place
    var controls: [Sketch.Control] = []
    var sources = inputs.map { $0.written == nil ? nil : $0.source }
    for index in inputs.indices {
      guard let simple = SimpleInput(inputs[index]) else { continue }
      // The choice is never compared with a value that is not shown, since the answer would give the value away.
      var shown = simple.literal ?? ""
      if let choice = chosen[simple.name], choice != shown, let value = try simple.value(of: choice) {
        inputs[index].value.value = value
        sources[index] = simple.code(for: choice)
        shown = choice
      }
      let expression = simple.literal == nil ? inputs[index].source ?? simple.name : nil
      controls.append(Sketch.Control(name: simple.name, kind: simple.type.kind, value: shown, expression: expression))
    }
    let found = try inputs.indices.flatMap { index in
      try ModelField.all(in: &inputs[index].value, named: inputs[index].parameter.name, assigning: chosen)
    }
    guard isFirstRun, !controls.isEmpty || !found.isEmpty else { return }
    own = controls
    fields = found
    // No code need be able to say what a field has been set to, so that stands in a comment.
    let changes = found.compactMap { field in chosen[field.name].flatMap(field.assignment).map { "\n// " + $0 } }
    call = code(ofCallWith: inputs, writtenAs: sources) + changes.joined()
  }

  /// A source is nil where the call leaves the argument out.
  private func code(ofCallWith inputs: [Input], writtenAs sources: [String?]) -> String {
    var arguments: [String] = []
    var closures: [String] = []
    for case (let input, let source?) in zip(inputs, sources) {
      let isTrailing = input.written?.isTrailing == true
      let label = isTrailing ? "" : input.parameter.label.map { $0 + ": " } ?? ""
      if isTrailing || !closures.isEmpty {
        closures.append(label + source)
      } else {
        arguments.append(label + source)
      }
    }
    let list = arguments.asSwiftList
    return (["\(subject)(\(list))"] + closures).joined(separator: " ")
  }
}

extension Input {
  /// The same input, which logs its calls if it is an action: a closure that gives nothing back.
  fileprivate var loggingCalls: Input {
    guard let closure = value.content, case .function(let function) = closure.value,
      case .function(let parameters, .void) = closure.type.type, parameters.allSatisfy({ $0 == $0.withoutInout })
    else { return self }
    let interpreter = closure.type.interpreter
    let log = ActionLog.of(interpreter)
    var logging = self
    logging.value.value = .function(
      interpreter.watching(function) { [name = parameter.name] arguments in
        log.add(name, arguments: zip(arguments, closure.type.parts).map(TypedValue.init))
      })
    return logging
  }

  /// The argument's code as it is written, or else that of its default.
  fileprivate var source: String? { code.map { $0.file.tokens.text.snippet($0.file.tokens.bytes(of: $0.tokens)) } }
}
