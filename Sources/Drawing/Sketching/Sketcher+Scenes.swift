import Catalog
import DisplayList
import Interpreter
import PlainText
import Styles
import SwiftOutline
import SwiftProgram
import SwiftUIBindings
import UIKitBindings
import XML

extension Sketcher {
  /// A scene has no Swift of its own.
  private static let noFile = SourceFile(path: "", outline: Outline(SourceText("")))

  /// Draws a scene of a storyboard or a xib with the code of its classes, or else from its file alone.
  ///
  /// - Parameters:
  ///   - object: A storyboard's controller, or a view at the top of a xib.
  ///   - isWidthChosen: Whether the reader has asked for the width of the conditions' device.
  package func sketch(
    scene object: XMLTree.Element, in path: String, under conditions: Conditions, isWidthChosen: Bool
  ) -> Sketch {
    let framing = SceneFraming(object, under: conditions, isWidthChosen: isWidthChosen)
    func sketch(under conditions: Conditions, runsCode: Bool) -> Sketch {
      draw(in: path, under: conditions) { maker in
        try maker.view(of: object, in: path, width: framing.ownWidth, runsCode: runsCode)
      }
    }
    let settled = sketch(under: framing.conditions, runsCode: true)
    guard let cause = settled.refusal else { return settled }
    let first = sketch(under: framing.conditions.withoutTasks, runsCode: true)
    guard first.refusal != nil else { return first.noting(tasksFailedIn: settled) }
    var alone = sketch(under: framing.conditions, runsCode: false)
    alone.notes.insert(Sketch.Note(kind: .ignored, message: "its code is not run, since \(cause)"), at: 0)
    return alone
  }

  func draw(in path: String, under conditions: Conditions, _ view: (SceneMaker) throws -> TypedValue) -> Sketch {
    memory.withInterpreter(for: path, library: Self.library) { kept in
      kept.run(Self.noFile, among: sources) { interpreter, _ in
        let controls = Controls(subject: path, chosen: [:])
        start(interpreter, with: controls)
        interpreter.guesses?.excusesEveryCrash = true
        return Sketch(of: path, under: conditions, with: controls, by: interpreter) {
          try Drawing(
            story: { try view(SceneMaker(interpreter, on: conditions.device)) }, listing: .stack, hasOwnState: false,
            file: path, conditions: conditions, interpreter: interpreter)
        }
      }
    }
  }
}

/// How large a scene is drawn, which follows from the size that Xcode stored for it.
private struct SceneFraming {
  private static let phoneWidths = 320.0...440
  /// Older files show every screen as a square with this side.
  private static let anyScreenSide = 600.0
  private static let shortestScreen = 480.0

  private(set) var conditions: Conditions
  /// The width of a lone view, which is as tall as it needs. It is nil for a scene that fills the picture.
  private(set) var ownWidth: Double?

  init(_ object: XMLTree.Element, under usual: Conditions, isWidthChosen: Bool) {
    conditions = usual
    conditions.sizing = .screen
    guard let stored = object.storedSize ?? object.firstChild(where: { $0["key"] == "view" })?.storedSize else {
      return
    }
    let followsScreen = isWidthChosen || Self.phoneWidths.contains(stored.width) || stored.width == Self.anyScreenSide
    if stored.height < Self.shortestScreen {
      conditions.sizing = .fitting
      ownWidth = followsScreen ? usual.device.size.width : stored.width
    } else if !followsScreen {
      let name = stored.width > Self.anyScreenSide ? "iPad" : "iPhone"
      conditions.device = Device(name: name, size: stored, scale: 2, safeArea: Device.SafeArea())
    }
  }
}

extension XMLTree.Element {
  fileprivate var storedSize: Size? {
    guard let frame = firstChild(where: { $0["key"] == "frame" }) else { return nil }
    func length(_ written: String?) -> Double {
      min(max(written.flatMap { Double(colourComponent: $0) } ?? 0, 1), 4000)
    }
    return Size(width: length(frame["width"]), height: length(frame["height"]))
  }
}
