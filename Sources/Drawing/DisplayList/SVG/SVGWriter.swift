/// Writes a display list as an SVG document that looks the same in browsers and in librsvg.
package struct SVGWriter {
  /// Where in the document an item is written.
  struct Place {
    /// Transforms are handed down to the elements that need them, to keep the document shallow.
    var pending = Transform.identity
    /// The transform from the item's coordinates to the document's.
    var toDocument = Transform.identity
    /// The part of the item's coordinates that can reach the picture.
    var visible: Rect
    /// How many groups the item is written in.
    var depth = 0
    /// What was painted earlier, outermost first. It is nil where backdrops are not drawn.
    var earlier: [(items: ArraySlice<Item>, toDocument: Transform)]? = []

    /// The place inside a group that has taken the pending transform.
    var inside: Place {
      var place = self
      place.pending = .identity
      place.depth += 1
      return place
    }
  }

  /// An angular gradient whose centre is further off is painted in one colour, as Cairo cannot draw its wedges.
  private static let furthestCentre = 10_000.0

  let canvas: Rect
  var definitions = SVGDefinitions()
  var backdropCount = 0
  /// The bytes that backdrops have written a second time.
  var repeatedBytes = 0

  /// The document is measured in points, and its background is transparent.
  package static func document(_ items: [Item], size: Size) -> String {
    let sides = [size.width, size.height].map { $0 > 0 ? min($0, SVGText.largest) : 0 }
    var writer = SVGWriter(canvas: Rect(x: 0, y: 0, width: sides[0], height: sides[1]))
    let body = writer.markup(items, at: Place(visible: writer.canvas))
    let extent = "width='\(SVGText.number(sides[0]))' height='\(SVGText.number(sides[1]))'"
    let root = "<svg xmlns='http://www.w3.org/2000/svg' \(extent) viewBox='0 0 \(SVGText.numbers(sides))'>"
    return "\(root)<defs>\(writer.definitions.text)</defs>\(body)</svg>\n"
  }

  mutating func markup(_ items: [Item], at place: Place) -> String {
    var text = ""
    for index in items.indices {
      var own = place
      switch items[index] {
      case .group, .backdrop: if index > 0 { own.earlier?.append((items[..<index], place.toDocument)) }
      default: break
      }
      text += markup(items[index], at: own)
    }
    return text
  }

  private mutating func markup(_ item: Item, at place: Place) -> String {
    switch item {
    case .group(let items, let effect): markup(items, with: effect, at: place)
    case .backdrop(let path, let radius): backdrop(path, radius: radius, at: place)
    case .image(let picture, let rect): image(picture, in: rect, transform: place.pending)
    case .fill(let path, let paint, let isEvenOdd):
      painted(item, with: paint, as: "fill", at: place) { _, attributes in
        "<path d='\(SVGText.data(path))'\(isEvenOdd ? " fill-rule='evenodd'" : "")\(attributes)/>"
      }
    case .stroke(let path, let paint, let stroke):
      painted(item, with: paint, as: "stroke", at: place) { _, attributes in
        stroke.width > 0 ? "<path d='\(SVGText.data(path))'\(SVGText.stroke(stroke, along: path))\(attributes)/>" : ""
      }
    case .glyphs(let glyphs, let paint):
      painted(item, with: paint, as: "fill", at: place) { writer, attributes in
        "<g\(attributes)>\(glyphs.map { writer.glyph($0) }.joined())</g>"
      }
    }
  }

  /// Writes a shape, which `element` spells given the attributes of its paint and its transform.
  private mutating func painted(
    _ item: Item, with paint: Paint, as name: String, at place: Place, element: (inout SVGWriter, String) -> String
  ) -> String {
    if case .colour(let colour) = paint, !(colour.alpha > 0) { return "" }
    guard let region = item.bounds?.inset(by: -1).intersection(place.visible.inset(by: -1)) else { return "" }
    let transform = SVGText.transform(place.pending)
    let cover: String
    switch (item, paint) {
    case (_, .angular(let stops, let centre, let start, let end))
    where start.isFinite && centre.distance(to: region.centre) < Self.furthestCentre:
      let radius = region.corners.map(centre.distance(to:)).max() ?? 0
      let placement = Transform(rotation: start).then(Transform(a: radius, d: radius, tx: centre.x, ty: centre.y))
      let id = definitions.defineWedges(stops, sweep: end == start ? 2 * .pi : end - start)
      cover = "<use href='#\(id)'\(SVGText.transform(placement))/>"
    case (.glyphs, .linear), (.glyphs, .radial):
      // Each glyph has coordinates of its own, in which a gradient would start again.
      cover = "<rect\(SVGText.frame(region))\(definitions.attributes(for: paint, as: "fill"))/>"
    default:
      let attributes = definitions.attributes(for: paint, as: name)
      return element(&self, attributes + transform)
    }
    let shape = element(&self, " \(name)='#fff'")
    return "<g\(transform)\(mask(shape, over: region))>\(cover)</g>"
  }

  private mutating func glyph(_ placed: PlacedGlyph) -> String {
    guard placed.transform.inverted != nil else { return "" }
    switch placed.glyph.form {
    case .picture(let picture, let rect):
      return image(picture, in: rect, transform: placed.transform)
    case .outline(let path):
      guard !path.elements.isEmpty else { return "" }
      let id = definitions.define(outline: path, key: placed.glyph.key)
      let unit = 1 / SVGDefinitions.glyphUnits
      return "<use href='#\(id)'\(SVGText.transform(Transform(scaleX: unit, y: unit).then(placed.transform)))/>"
    }
  }

  private mutating func image(_ picture: Picture, in rect: Rect, transform: Transform) -> String {
    let placement = Transform(from: Rect(origin: .zero, size: picture.size), to: rect).then(transform)
    guard placement.isVisible, picture.size.width > 0, picture.size.height > 0 else { return "" }
    return "<use href='#\(definitions.define(picture))'\(SVGText.transform(placement))/>"
  }
}

extension Transform {
  /// Whether the transform is finite, and leaves enough of an area to survive being written with few digits.
  var isVisible: Bool { inverted != nil && abs(a * d - b * c) > 1e-10 }
}
