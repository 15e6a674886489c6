import Catalog
import Evaluation
import Foundation
import PlainText
import Synchronization

extension Sketch {
  /// A provider may list dozens of unnamed previews.
  private static let mostScreens = 6

  /// - Parameter subject: The name of the story's component, whose inputs become the controls.
  package init(_ story: StoryCode, subject: String, program: any Program, resources: SketchResources, options: Options)
  {
    let sketcher = Sketcher(program, resources: resources, options: options)
    let controls = Controls(subject: subject, sketcher)
    defer { sketcher.release() }
    do {
      let accent = program.colourSet("AccentColor", isSymbol: false, near: story.unit.path)?.value
      let environment = Environment(options, accent: accent.map(Paint.init) ?? Paint(system: "tint"))
      let value = try sketcher.evaluator.value(of: story)
      let roots = try sketcher.nodes(value, in: environment)
      if let clause = sketcher.refusal(subject: subject) {
        self.init(refusing: clause)
        return
      }
      self.init()
      let screens = story.isListOfPreviews ? roots.filter { !$0.isEmpty } : [Node.one(roots, in: environment)]
      if screens.count > Self.mostScreens {
        sketcher.note(ignored: "\(screens.count - Self.mostScreens) more previews")
      }
      elements = screens.prefix(Self.mostScreens).flatMap { root in
        (story.size.map { root.framed(width: $0.width, height: $0.height) } ?? root).asScreen.elements
      }
    } catch {
      self.init(refusing: (error as? Evaluator.OverBudget)?.reason ?? "it has too many views")
      return
    }
    (ignored, standIns, guesses) = (sketcher.ignored, sketcher.standIns, sketcher.approximation.guesses)
    (self.controls, call, readsAppearance) = (controls.all, controls.call, sketcher.readsAppearance)
  }
}

extension Sketcher {
  /// This many guessed branches or sample rows are never too many.
  private static let fewGuesses = 12

  /// A misleading picture is worse than none.
  fileprivate func refusal(subject: String) -> String? {
    if let failure = failures[subject] { return "\(subject) \(failure)" }
    if tally.guessed > max(Self.fewGuesses, tally.drawn / 2) { return "most of it would be guessed" }
    guard tally.drawn <= tally.undrawn * 2 else { return nil }
    if let (name, failure) = failures.min(by: { $0.key < $1.key }) { return "\(name) \(failure)" }
    return standIns.first { $0.begins(with: "a box") }.map { "too much of it would be \($0) and the like" }
      ?? "it shows nothing in its first state"
  }
}

extension Node {
  fileprivate var asScreen: Node {
    Node("screen", [self], style: traits.colourScheme.map { ["color-scheme:" + $0] } ?? []).with {
      $0.classes += (fillsHeight ? ["full"] : []) + (fillsWidth ? [] : ["snug"])
    }
  }
}

/// Views nest, and so does drawing them, to a fixed depth. That needs more stack than a worker has on a Mac.
package func onLargeStack<Result: Sendable>(_ work: @escaping @Sendable () -> Result) -> Result? {
  let result = Mutex<Result?>(nil)
  let done = DispatchSemaphore(value: 0)
  let thread = Thread {
    result.withLock { $0 = work() }
    done.signal()
  }
  thread.stackSize = 32 << 20
  thread.start()
  done.wait()
  return result.withLock { $0 }
}
