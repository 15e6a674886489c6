import Catalog

/// How a test framework starts one test, or all the examples of one Quick spec.
package struct TestEntry {
  package enum Form {
    /// A method without parameters, which the suite may inherit.
    case xcTest(method: String)
    /// - Parameters:
    ///   - labels: Those of its parameters, with nil for one that has none.
    ///   - arguments: The code of each collection after `arguments:`.
    case swiftTesting(function: String, labels: [String?], arguments: [String], isStatic: Bool)
    case spec(isStatic: Bool)
    case macro(SnapshotTestCall)
  }

  /// A test may take its snapshot in a block that it has put off, and waits for in a way that is not known.
  private static let lastWait = 10

  let form: Form
  /// The position of the suite's declaration, or of an extension of it, in its file's outline.
  let container: Int?
  let suite: String

  package init(_ form: Form, in suite: String, at container: Int?) {
    self.form = form
    self.suite = suite
    self.container = container
  }

  /// An expression that runs the test, as if it stood inside the suite.
  var code: String {
    let names = "_Recorder.suite = \(suite.debugDescription)\n_Recorder.function = \(function.debugDescription)"
    return "try await { () async throws -> Void in\n\(names)\n\(statements)\n}()"
  }

  /// The name of its function, with no labels.
  package var name: String { String(function.prefix { $0 != "(" }) }

  private var function: String {
    switch form {
    case .xcTest(let method): method + "()"
    case .swiftTesting(let name, let labels, _, _): name + "(" + labels.map { ($0 ?? "_") + ":" }.joined() + ")"
    case .spec: "spec()"
    case .macro(let test): test.function + "()"
    }
  }

  private var statements: String {
    switch form {
    case .xcTest(let method):
      return """
        Self.setUp()
        let test = Self()
        func run() async throws {
          try? test.setUpWithError()
          try? await test.setUp()
          try await test.`\(method)`()
          _letTimePass(\(Self.lastWait))
          try? await test.tearDown()
        }
        if let known = (test as Any) as? XCTestCase {
          known._test = run
          known.invokeTest()
        } else {
          try await run()
        }
        """
    case .macro(let test): return test.statements
    case .spec(let isStatic): return isStatic ? "Self.spec()" : "Self().spec()"
    case .swiftTesting(let name, let labels, let collections, let isStatic):
      let receiver = container == nil ? "" : isStatic ? "Self." : "Self()."
      // One collection of tuples, such as a `zip`, gives several parameters.
      let isSpread = collections.count == 1 && labels.count > 1
      let arguments = labels.enumerated().map { position, label in
        (label.map { "`\($0)`: " } ?? "") + (isSpread ? "_argument0.\(position)" : "_argument\(position)")
      }
      let call = "try? await \(receiver)`\(name)`(\(arguments.joined(separator: ", ")))"
      return collections.enumerated().reversed().reduce(call) { body, collection in
        "for _argument\(collection.offset) in (\(collection.element)) {\n\(body)\n}"
      }
    }
  }
}
