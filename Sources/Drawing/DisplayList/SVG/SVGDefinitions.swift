import Foundation

/// The things that a document defines once and refers to by id.
struct SVGDefinitions {
  /// Outlines of glyphs are written at this many units to the em, so that their numbers are short.
  static let glyphUnits = 1000.0

  private(set) var text = ""
  private var idsByMarkup: [String: String] = [:]
  private var idsByGlyph: [String: String] = [:]
  private var idsByPicture: [String: String] = [:]
  private var count = 0

  /// Defines an element, unless an equal one is defined, and returns its id.
  mutating func define(_ tag: String, _ attributes: String, content: String = "") -> String {
    let markup = "\(tag)\(attributes)>\(content)"
    if let id = idsByMarkup[markup] { return id }
    let id = add(tag, attributes, content: content)
    idsByMarkup[markup] = id
    return id
  }

  mutating func define(outline: Path, key: String) -> String {
    if let id = idsByGlyph[key] { return id }
    let enlarged = outline.applying(Transform(scaleX: Self.glyphUnits, y: Self.glyphUnits))
    let id = add("path", " d='\(SVGText.data(enlarged, places: 0))'")
    idsByGlyph[key] = id
    return id
  }

  /// A picture is a stranger's file. As an image with a data URL, even an SVG can run nothing and fetch nothing.
  mutating func define(_ picture: Picture) -> String {
    if let id = idsByPicture[picture.key] { return id }
    let type = picture.format == .svg ? "svg+xml" : picture.format.rawValue
    let address = "data:image/\(type);base64,\(Data(picture.bytes).base64EncodedString())"
    let frame = SVGText.frame(Rect(origin: .zero, size: picture.size))
    let id = add("image", "\(frame) preserveAspectRatio='none' href='\(address)'")
    idsByPicture[picture.key] = id
    return id
  }

  private mutating func add(_ tag: String, _ attributes: String, content: String = "") -> String {
    let id = "d" + String(count, radix: 36)
    count += 1
    text += "<\(tag) id='\(id)'\(attributes)" + (content.isEmpty ? "/>" : ">\(content)</\(tag)>")
    return id
  }
}
