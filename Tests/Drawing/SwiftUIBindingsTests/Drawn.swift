import AppLibrary
import DisplayList
import FoundationLibrary
import Interpreter
import PlainText
import StyleLibrary
import Styles
import SwiftExpressions
import SwiftLibrary
import SwiftOutline
import SwiftProgram
import SwiftUIBindings
import Testing
import ViewLayout

let library = Library(
  SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables + SwiftUIBindings.tables,
  isGuessing: true)

/// A story that has been drawn on a screen of 300 by 600 points with no safe area, at three pixels to a point.
struct Drawn {
  let size: Size
  let tree: ViewNode
  /// What is painted over the system's background.
  let items: [Item]
  let notes: [String]

  /// - Parameter story: The statements of a `#Preview`.
  /// - Parameter declarations: The rest of the file.
  init(_ story: String, with declarations: String = "", _ adjust: (inout Conditions) -> Void = { _ in }) throws {
    let device = Device(name: "Test", size: Size(width: 300, height: 600), scale: 3, safeArea: .init())
    var conditions = Conditions(device: device)
    conditions.sizing = .screen
    adjust(&conditions)
    let file = SourceFile(path: "Story.swift", outline: Outline(SourceText("#Preview { \(story)\n}\n\(declarations)")))
    self = try Interpreter.with(FileList([(file, "App")]), library: library) { interpreter in
      Result { try Drawn(file, hasOwnState: story.contains("@Previewable"), conditions, interpreter) }
    }.get()
  }

  private init(_ file: SourceFile, hasOwnState: Bool, _ conditions: Conditions, _ interpreter: Interpreter) throws {
    interpreter.startRun(steps: 5_000_000)
    let brace = try #require(file.tokens.indices.first { file.tokens.kind(at: $0) == .openBrace })
    let statements = try ExpressionParser.statements(
      file.tokens.inside(groupAt: brace), of: file.tokens, operators: interpreter.program.operators(in: file),
      isForPreview: true)
    let story = try interpreter.closure(of: statements, builder: "ViewBuilder", in: file, inside: nil)
    let drawing = try Drawing(
      story: { try story() }, listing: .stack, hasOwnState: hasOwnState, file: file.path, conditions: conditions,
      interpreter: interpreter)
    size = drawing.size
    tree = drawing.root.viewTree
    items = Array(drawing.items.dropFirst())
    notes = drawing.notes.map(\.message)
  }

  /// Every view, parents first.
  var nodes: [ViewNode] {
    func all(_ node: ViewNode) -> [ViewNode] { [node] + node.children.flatMap(all) }
    return all(tree)
  }

  var texts: [String] { nodes.compactMap(\.text) }

  /// The frames of the views of one type, each as x, y, width and height rounded to a tenth.
  func frames(of type: String) -> [[Double]] { nodes.filter { $0.origin.type == type }.map(\.roundedFrame) }

  func frame(ofText text: String) throws -> Rect { try #require(nodes.first { $0.text == text }).frame }

  /// The plain colours that are painted, in order, such as `FF0000FF`.
  var colours: [String] {
    func colours(_ item: Item) -> [SolidColour] {
      switch item {
      case .fill(_, .colour(let colour), _), .stroke(_, .colour(let colour), _), .glyphs(_, .colour(let colour)):
        [colour]
      case .group(let items, _): items.flatMap(colours)
      default: []
      }
    }
    return items.flatMap(colours).map { colour in
      [colour.red, colour.green, colour.blue, colour.alpha].map { channel in
        String(256 + Int((channel * 255).rounded()), radix: 16, uppercase: true).dropFirst()
      }.joined()
    }
  }
}

extension ViewNode {
  var roundedFrame: [Double] { [frame.minX, frame.minY, frame.width, frame.height].map { ($0 * 10).rounded() / 10 } }
}
