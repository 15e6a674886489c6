import Catalog
import Extraction
import FoundationLibrary
import Interpreter
import Paths
import StyleLibrary
import Styles
import SwiftLibrary
import SwiftOutline
import SwiftProgram

/// Works out the values of one file's candidates for design tokens.
///
/// Each value comes from a program that has just started, so that no token depends on which were worked out before it.
/// Only the properties of one theme share a run, since making the theme anew for each would take quadratic time.
final class DesignTokenEvaluator {
  enum Content: Equatable {
    case colour(AdaptiveColour, lightChain: [String], darkChain: [String])
    case font(DesignToken.Font)
    case number(Double)
    case unknown(String)
    /// The value is known, but no token is of its type.
    case other
  }

  /// The value that the candidates of a run are properties of: a constant or a case, or an instance of a type.
  private struct Base {
    let declaration: Int
    let value: Value
    let type: RuntimeType
    let ingredients: Set<DesignToken.Key>
    /// Whether code that could not be run may have changed it since it was made.
    var isSpoilt = false
  }

  static let library = Library(SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables)
  /// A colour from a hex string takes a few thousand steps, and a theme of 400 of them about a million.
  private static let stepsPerToken = 2_000_000
  /// Once a file has spent this much, each further token gets only the smaller budget, which bounds the time for the file.
  private static let generousStepsPerFile = 6_000_000
  private static let fewestStepsPerToken = 50_000

  private let interpreter: Interpreter
  private let file: SourceFile
  private let ingredients: IngredientLog
  private var base: Base?
  private var spent = 0

  init(for file: SourceFile, in interpreter: Interpreter, sources: IndexedSources) {
    self.file = file
    self.interpreter = interpreter
    ingredients = IngredientLog(sources: sources)
    interpreter.host = ingredients
    interpreter.readGlobal = { [unowned interpreter, ingredients] in
      try ingredients.read($0, in: interpreter.program, by: $1)
    }
  }

  /// Reads the parts of the library that most tokens use. That takes some 20 ms in all, and is kept for every later run.
  static func prepareLibrary() {
    let code = """
      (Color(red: 0.5, green: 1 / 255, blue: 0).opacity(1), Color("A"), Color(UIColor(white: 1, alpha: 1)), Color.red,
      Font.system(size: CGFloat(2 * 8)), UIFont.systemFont(ofSize: 8), Double((UInt64(1) >> 8) & 0xFF) / 255, "".count)
      """
    let file = SourceFile(path: "", outline: Outline(SourceText("")))
    Interpreter.with(FileList([]), library: library) { interpreter in
      interpreter.startRun(steps: stepsPerToken)
      _ = interpreter.evaluate(code, in: file)
    }
  }

  /// Also gives the constants and colour sets that the value was made from.
  func evaluate(_ candidate: DesignTokenCandidate) -> (content: Content, ingredients: Set<DesignToken.Key>) {
    guard candidate.property != nil || candidate.isOfInstance else {
      // Each branch of an `#if` that depends on the build may declare it.
      let results = file.namesakes(ofDeclarationAt: candidate.index).map { index in
        startRun()
        return (content: content(of: constant(at: index)), ingredients: ingredients.take())
      }
      guard let first = results.first, results.dropFirst().allSatisfy({ $0.content.isSameValue(as: first.content) })
      else {
        return (.unknown("it depends on a flag of the build"), [])
      }
      return first
    }
    let declaration = file.outline.declarations[candidate.index]
    let outcome = property(candidate.property ?? declaration.name, of: candidate)
    return (content(of: outcome), ingredients.take().union(base?.ingredients ?? []))
  }

  private var steps: Int { spent < Self.generousStepsPerFile ? Self.stepsPerToken : Self.fewestStepsPerToken }

  private func startRun() {
    base = nil
    spent += interpreter.budget.spent
    interpreter.startRun(steps: steps)
    ingredients.startRun()
  }

  private func constant(at index: Int) -> Interpreter.Outcome {
    let program = interpreter.program
    guard let member = program.member(at: index, of: file) else { return interpreter.unknown("its type is not known") }
    ingredients.subject = member
    guard let owner = member.owner else { return interpreter.value(of: MemberUse(member)) }
    // An extension's `where` may say what `Self` or a generic parameter is. One of `ShapeStyle` is taken to be for `Color`.
    let parameters = owner.parameters + [owner.selfParameter]
    let types = parameters.map { parameter -> SwiftType in
      let type = program.context(of: member.container).reduce(.parameter(parameter))
      guard type.contains(where: \.isAbstract) else { return type }
      return owner.name == "ShapeStyle"
        ? program.libraryType("Color") : .unknown(Unknown("it depends on `\(parameter.name)`"))
    }
    return interpreter.value(of: MemberUse(member, Substitution(parameters, types)))
  }

  private func property(_ name: String, of candidate: DesignTokenCandidate) -> Interpreter.Outcome {
    let declaration = candidate.isOfInstance ? file.outline.declarations[candidate.index].parent ?? 0 : candidate.index
    if base?.declaration != declaration || base?.isSpoilt == true || interpreter.budget.halt != nil {
      startRun()
      let container = candidate.isOfInstance ? interpreter.program.container(at: declaration, of: file) : nil
      let outcome =
        candidate.isOfInstance ? interpreter.evaluate("Self()", in: file, inside: container) : constant(at: declaration)
      guard case .value(let value, let type) = outcome else { return outcome }
      base = Base(declaration: declaration, value: value, type: type, ingredients: ingredients.take())
    }
    guard let base, base.value.unknown == nil else { return .value(base?.value ?? .void, interpreter.type(.void)) }
    spent += interpreter.budget.spent
    interpreter.budget.restart(steps: steps)
    let escapes = interpreter.heap.escapeCount
    let owner = base.type.wrapped ?? base.type
    let members = interpreter.context.members(of: owner.type, named: name).filter(\.member.isInstanceMember)
    guard let use = members.first else { return interpreter.unknown("`\(name)` of `\(owner.type)` is not known") }
    let outcome = interpreter.value(of: use, on: base.value)
    self.base?.isSpoilt = interpreter.heap.escapeCount != escapes
    return outcome
  }

  private func content(of outcome: Interpreter.Outcome) -> Content {
    switch outcome {
    case .halted(let halt):
      return .unknown(reason(halt.cause == .trap ? "it crashes: " + halt.reason : halt.reason, at: halt.location))
    case .value(.unknown(let cause), _): return .unknown(reason(cause.reason, at: cause.location))
    case .value(.none, _): return .unknown("it is nil")
    case .value(let value, var type):
      while let wrapped = type.wrapped { type = wrapped }
      if let colour = try? value.asNative(Colour.self) {
        return .colour(colour.value, lightChain: colour.light.chain, darkChain: colour.dark.chain)
      }
      if let font = try? value.asNative(DesignToken.Font.self) { return .font(font) }
      if case .int(let stored) = value, let format = type.integer {
        return .number(Double(format.number(from: stored)))
      }
      return (try? value.asDouble).map(Content.number) ?? .other
    }
  }

  /// A place in the token's own file is left out. It is near, and its line would change with every edit above it.
  private func reason(_ clause: String, at location: SourceLocation?) -> String {
    guard let location, location.file != file.path else { return clause }
    return "\(clause) (\(location))"
  }
}

extension DesignTokenEvaluator.Content {
  /// Whether two values agree, whatever names they came through.
  fileprivate func isSameValue(as other: Self) -> Bool {
    guard case .colour(let own, _, _) = self, case .colour(let theirs, _, _) = other else { return self == other }
    return own.fingerprint == theirs.fingerprint
  }
}

extension Interpreter {
  fileprivate func unknown(_ reason: String) -> Outcome { .value(.unknown(Unknown(reason)), type(.void)) }
}
