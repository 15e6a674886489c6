import Catalog
import Interpreter
import SwiftExpressions
import SwiftOutline
import SwiftProgram

// `Catalog` has an `Input` too.
import struct Interpreter.Input

/// The subject's simple inputs. Each takes the reader's value in place of the story's.
///
/// An input that is never drawn may be a secret, such as `apiKey: Secrets.key`. So a control and the call show a value
/// only when the code is a literal or the reader chose it, and otherwise show the code.
final class Controls {
  /// A call whose arguments are longer than this gets a line for each.
  private static let longestInlineArguments = 60

  private(set) var all: [Sketch.Control] = []
  private(set) var call: String?
  private let subject: String
  private let chosen: [String: String]
  /// The call that ran first. It is changed each time that it runs, and no other is.
  private var site: CallSite?

  init(subject: String, chosen: [String: String]) {
    self.subject = subject
    self.chosen = chosen
  }

  var watcher: InputWatcher {
    let ownName = SourceFile.lastName(ofExtended: subject)
    return InputWatcher(typeName: ownName) { [self] site, inputs in try review(&inputs, at: site) }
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
      controls.append(Sketch.Control(name: simple.name, kind: simple.kind, value: shown, expression: expression))
    }
    guard isFirstRun, !controls.isEmpty else { return }
    all = controls
    call = code(ofCallWith: inputs, writtenAs: sources)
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
    let list =
      arguments.joined().count > Self.longestInlineArguments
      ? "\n    " + arguments.joined(separator: ",\n").replacing("\n", with: "\n    ") + "\n"
      : arguments.joined(separator: ", ")
    return (["\(subject)(\(list))"] + closures).joined(separator: " ")
  }
}

extension Input {
  /// The argument's code as it is written, or else that of its default.
  fileprivate var source: String? { code.map { $0.file.tokens.text.snippet($0.file.tokens.bytes(of: $0.tokens)) } }
}
