import Catalog
import Edition
import JSON
import PlainText
import Rasterising

/// A sketch as the API gives it, such as `stories/card--default/sketch.png?width=320`.
package struct SketchFile: Sendable {
  package enum Format: String, Sendable {
    case svg, png, json
  }

  /// Why there is no file. Each message is a sentence for the client.
  package enum Failure: Error, Equatable {
    case unknownStory
    /// The story cannot be drawn.
    case refused(String)
    /// This machine lacks the library that turns a drawing into pixels.
    case unsupported(String)
  }

  /// The scales of Apple's screens.
  private static let scales = 1...3

  package let format: Format
  private let story: StoryID
  private var options = Sketch.Options()
  /// The scale is nil for that of the device.
  private var scale: Int?

  /// Fails for an endpoint that is not a sketch's. Unlike a page, the API refuses a parameter that it cannot use.
  package init?(endpoint: String, parameters: [String: String]) throws(ListQuery.Invalid) {
    let parts = endpoint.pieces(separatedBy: "/")
    guard parts.count == 3, parts[0] == "stories", let format = parts[2].removingPrefix("sketch.").flatMap(Format.init)
    else { return nil }
    self.format = format
    // A malformed id becomes one that no story has, so that both get the same answer.
    story = StoryID(parts[1]) ?? StoryID(component: ComponentID(parts[1]), anchor: "")
    for name in parameters.keys.sorted() where !name.begins(with: "_") {
      if name == "scale", format == .png {
        scale = try ListQuery.number(name, in: Self.scales, from: parameters)
      } else {
        try options.set(name, to: parameters[name] ?? "")
      }
    }
  }

  /// Draws the story from the files as they are now.
  package func resource(in edition: Edition) throws(Failure) -> Resource {
    guard let component = edition.catalog[story.component], let story = edition.catalog[story] else {
      throw .unknownStory
    }
    guard component.sketchAddress(of: story) != nil, let sketch = edition.sketch?(story, component.name, options) else {
      throw .refused(
        "No sketch: only a preview, story, test or scene that shows a view of SwiftUI or UIKit can be drawn.")
    }
    if let refusal = sketch.refusal { throw .refused("No sketch: \(refusal).") }
    switch format {
    case .svg: return Resource(bytes: Array(sketch.svg.utf8), contentType: "image/svg+xml")
    case .png: return Resource(bytes: try png(of: sketch), contentType: "image/png")
    case .json: return Resource(json: sketch.json(story: story.id).bytes)
    }
  }

  private func png(of sketch: Sketch) throws(Failure) -> [UInt8] {
    let scale = scale.map(Double.init) ?? sketch.scale
    // A side that is no number counts as too long, which the rasteriser refuses.
    func pixels(_ points: Double) -> Int { max(1, Int(exactly: (points * scale).rounded()) ?? .max) }
    do {
      return try Rasteriser.png(
        svg: sketch.svg, width: pixels(sketch.width), height: pixels(sketch.height), scale: scale)
    } catch {
      let message = "No PNG: \(error.description)."
      throw error == .libraryMissing ? .unsupported(message) : .refused(message)
    }
  }
}
