import Catalog
import Edition
import JSON
import PlainText
import Rasterising

/// A sketch as the API gives it, such as `stories/card--default/sketch.png?width=320` or `components/card/sketch.svg`.
package struct SketchFile: Sendable {
  package enum Format: String, Sendable {
    case svg, png, json
  }

  /// Why there is no file. Each message is a sentence for the client.
  package enum Failure: Error, Equatable {
    case unknownID
    /// The story cannot be drawn.
    case refused(String)
    /// This machine lacks the library that turns a drawing into pixels.
    case unsupported(String)
  }

  /// The scales of Apple's screens.
  private static let scales = 1...3

  package let format: Format
  /// Whether the query gives a setting twice, which leaves it unclear. Only events may repeat.
  package let repeatsASetting: Bool
  private let address: SketchRoute
  private var options = Sketch.Options()
  /// The scale is nil for that of the device.
  private var scale: Int?

  /// Fails for an endpoint that is not a sketch's. Unlike a page, the API refuses a parameter that it cannot use.
  package init?(endpoint: String, parameters: QueryPairs) throws(ListQuery.Invalid) {
    let parts = endpoint.pieces(separatedBy: "/")
    guard parts.count == 3, ["stories", "components"].contains(parts[0]),
      let format = parts[2].removingPrefix("sketch.").flatMap(Format.init)
    else { return nil }
    self.format = format
    // A malformed id becomes one that no story has, so that both get the same answer.
    let story = StoryID(parts[1]).flatMap { SketchRoute($0).isOfComponent ? nil : $0 }
    address =
      parts[0] == "components"
      ? SketchRoute(pictureOf: ComponentID(parts[1]))
      : SketchRoute(story ?? StoryID(component: ComponentID(parts[1]), anchor: ""))
    options.events = try Sketch.Event.all(in: parameters)
    let settings = parameters.filter { !Sketch.Event.parameterNames.contains($0.name) }
    repeatsASetting = Set(settings.map(\.name)).count < settings.count
    for (name, value) in settings where !name.begins(with: "_") {
      if name == "scale", format == .png {
        scale = try ListQuery.number(name, in: Self.scales, from: [name: value])
      } else {
        try options.set(name, to: value)
      }
    }
  }

  /// Draws from the files as they are now.
  package func resource(in edition: Edition) throws(Failure) -> Resource {
    guard let component = edition.catalog[address.story.component],
      address.isOfComponent || edition.catalog[address.story] != nil
    else { throw .unknownID }
    guard let (source, sketch) = edition.drawing(at: address, options) else {
      throw .refused("No sketch: only a view of SwiftUI or UIKit, or a story or scene that shows one, can be drawn.")
    }
    if let refusal = sketch.refusal ?? sketch.steps.last?.problem { throw .refused("No sketch: \(refusal).") }
    switch format {
    case .svg: return Resource(bytes: Array(sketch.svg.utf8), contentType: "image/svg+xml")
    case .png: return Resource(bytes: try png(of: sketch), contentType: "image/png")
    case .json:
      let origin: JSON = ["component": component.id.string, "source": source.kind, "preview": sketch.preview]
      return Resource(json: sketch.json(story: source.story?.id).merging(origin).bytes)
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
