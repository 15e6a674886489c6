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
  private static var noControls: Controls { Controls(subject: "", chosen: [:]) }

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
      withSceneMaker(for: path, on: SizeClasses(of: conditions.device)) { maker, interpreter in
        Sketch(of: path, under: conditions, with: Self.noControls, by: interpreter) {
          try Drawing(in: path, under: conditions, by: interpreter) {
            try maker.view(of: object, width: framing.ownWidth, runsCode: runsCode)
          }
        }
      }
    }
    let settled = sketch(under: framing.conditions, runsCode: true)
    guard let cause = settled.refusal else { return settled }
    let first = sketch(under: framing.conditions.withoutTasks, runsCode: true)
    guard first.refusal != nil else { return first.noting(tasksFailedIn: settled) }
    var alone = sketch(under: framing.conditions, runsCode: false)
    alone.inspection = nil
    alone.notes.insert(Sketch.Note(kind: .ignored, message: "its code is not run, since \(cause)"), at: 0)
    return alone
  }

  /// Draws views where Xcode stored them, for a wireframe. However much is missing, the picture is not refused for it.
  package func sketch(
    stored views: [StoredView], size: Size, on screen: SizeClasses, isDark: Bool, language: String?
  ) -> Sketch {
    let path = "Stored.xib"
    var conditions = Conditions(
      device: Device(name: screen.isPad ? "iPad" : "iPhone", size: size, scale: 2, safeArea: Device.SafeArea()))
    conditions.sizing = .fixed(size)
    conditions.system = .iOS18
    conditions.isDark = isDark
    conditions.language = language
    return withSceneMaker(for: path, on: screen) { maker, interpreter in
      do {
        return Sketch(
          try Drawing(in: path, under: conditions, by: interpreter) {
            try maker.view(of: views, size: size, isTranslated: language != nil)
          })
      } catch {
        return Sketch(refusing: Refusal.clause(for: error))
      }
    }
  }

  private func withSceneMaker(for path: String, on screen: SizeClasses, _ work: (SceneMaker, Interpreter) -> Sketch)
    -> Sketch
  {
    memory.withInterpreter(for: path, library: Self.library) { kept in
      kept.run(Self.noFile, among: sources) { interpreter, _ in
        start(interpreter, with: Self.noControls)
        interpreter.guesses?.excusesEveryCrash = true
        return work(SceneMaker(interpreter, for: path, on: screen), interpreter)
      }
    }
  }
}

extension Drawing {
  fileprivate init(
    in path: String, under conditions: Conditions, by interpreter: Interpreter,
    _ view: @escaping () throws -> TypedValue
  ) throws {
    try self.init(
      story: view, listing: .stack, hasOwnState: false, file: path, conditions: conditions, interpreter: interpreter)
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
