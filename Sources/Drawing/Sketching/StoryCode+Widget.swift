import Catalog
import Interpreter
import SwiftExpressions
import SwiftProgram
import SwiftUIBindings

extension StoryCode.Widget {
  /// Tells the interpreter which family and which entries the story's widget is to be drawn with.
  func request(in file: SourceFile, inside container: Container?, of interpreter: Interpreter) throws {
    guard let family = WidgetFamily(rawValue: family) else {
      throw Abandon("it shows a Live Activity, or a family of widget that is not known")
    }
    let entries = try timeline.map { code in
      let operators = interpreter.program.operators(in: file)
      guard let statements = try? ExpressionParser.statements(code, of: file.tokens, operators: operators) else {
        throw Abandon("its timeline cannot be read")
      }
      return try interpreter.closure(
        of: statements, builder: WidgetRequest.timelineBuilder, in: file, inside: container)
    }
    interpreter[state: WidgetRequest.self] = WidgetRequest(family: family, timeline: entries)
  }
}
