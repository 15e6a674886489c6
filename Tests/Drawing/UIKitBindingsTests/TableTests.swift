import AppLibrary
import FoundationLibrary
import Interpreter
import StyleLibrary
import SwiftLibrary
import SwiftOutline
import SwiftProgram
import SwiftUIBindings
import Testing
import TypeChecking
import UIKitBindings

/// A table is only text until some story uses it, so a slip in one would otherwise show as a mark, later.
@Test func allCodeOfTheTablesCanBeChecked() {
  let below =
    SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables + SwiftUIBindings.tables
  let library = Library(below + UIKitBindings.tables, isGuessing: true)
  let problems = Interpreter.with(FileList([]), library: library) { interpreter in
    interpreter.startRun(steps: 1_000_000_000)
    return library.allFiles.dropFirst(below.count).flatMap { file in
      let members = file.outline.declarations.indices.compactMap { interpreter.program.member(at: $0, of: file) }
      return file.outline.problems.map(\.message) + members.flatMap { faults(of: $0, by: interpreter.checker) }
    }
  }
  #expect(problems.isEmpty, "\(problems.joined(separator: "\n"))")
}

private func faults(of member: Member, by checker: TypeChecker) -> [String] {
  let parts: [BodyPart] =
    [.variable, .subscript].contains(member.kind)
    ? [.initialValue, .accessor(.get), .accessor(.set), .accessor(.didSet)] : [.main]
  return parts.compactMap { checker.body($0, of: member) }.flatMap { causes(in: $0.block) }
    .filter { $0 != .unused }.map { "\(member.dottedName): \($0.reason)" }
}

/// Walks checked code by reflection, and stays out of the declarations and the scopes that it refers to.
private func causes(in part: Any) -> [Unknown] {
  if let cause = part as? Unknown { return [cause] }
  if part is SwiftType || part is Region || part is MemberUse { return [] }
  if let body = part as? Body { return causes(in: body.block) }
  let mirror = Mirror(reflecting: part)
  guard mirror.displayStyle != .class || part is Block || part is TypedExpression || part is Call else { return [] }
  return mirror.children.filter { $0.label != "written" }.flatMap { causes(in: $0.value) }
}
