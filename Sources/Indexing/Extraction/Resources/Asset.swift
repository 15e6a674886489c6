import Catalog
import JSON
import Paths
import PlainText

/// What one `Contents.json` of an asset catalog says of its folder.
package struct Asset: Equatable, Sendable {
  package struct ColourVariant: Equatable, Sendable {
    package let conditions: AssetConditions
    /// This is nil when the colour cannot be read, or is a system colour whose value is not known.
    package let value: AdaptiveColour?
  }

  package struct ImageVariant: Equatable, Sendable {
    package let conditions: AssetConditions
    package let fileName: String
    package let scale: Int
    package let slices: ImageSlices?
    package let alignment: ImageAlignment?
  }

  /// What the folder is. A slot that was left empty in Xcode gives no variant.
  package enum Content: Equatable, Sendable {
    case colour([ColourVariant])
    /// Symbols and icons have no variants here.
    case image([ImageVariant], isTemplate: Bool?)
    case folder(providesNamespace: Bool)
  }

  package private(set) var content = Content.folder(providesNamespace: false)
  /// A set with problems is still indexed, so that its name is not reported as missing too.
  package private(set) var problems: [Diagnostic] = []

  init(_ bytes: [UInt8], at path: RepoPath) {
    let root = parse(bytes, at: path)
    let kind = path.parent.fileExtension
    let properties = root?["properties"]?.json
    if kind == "colorset" {
      let variants = (root?["colors"]?.elements ?? []).compactMap { colourVariant($0, at: path) }
      content = .colour(variants)
    } else if kind.ends(with: "set") || kind == "imagestack" {
      let entries = kind == "imageset" ? root?["images"]?.json.elements ?? [] : []
      let intent = properties?["template-rendering-intent"]?.string
      content = .image(entries.compactMap(Self.imageVariant), isTemplate: intent.map { $0 == "template" })
    } else {
      content = .folder(providesNamespace: properties?["provides-namespace"] == .bool(true))
    }
  }

  private mutating func parse(_ bytes: [UInt8], at path: RepoPath) -> JSONNode? {
    do {
      if let root = try JSONNode.parse(bytes) { return root }
      let message = "the file is empty; restore it from git, or delete it"
      problems.append(Diagnostic(.malformedResource, file: path, line: 1, message: message))
    } catch {
      problems.append(Diagnostic(malformed: path, error))
    }
    return nil
  }

  private mutating func colourVariant(_ entry: JSONNode, at path: RepoPath) -> ColourVariant? {
    guard let colour = entry["color"], !colour.members.isEmpty else { return nil }
    var value: AdaptiveColour?
    do {
      value = try ColourSetValue.read(colour)
    } catch {
      problems.append(Diagnostic(malformed: path, error))
    }
    return ColourVariant(conditions: AssetConditions(entry.json), value: value)
  }

  private static func imageVariant(_ entry: JSON) -> ImageVariant? {
    guard let fileName = entry["filename"]?.string, entry["unassigned"] != .bool(true) else { return nil }
    let scale = ["2x": 2, "3x": 3][entry["scale"]?.string ?? ""] ?? 1
    return ImageVariant(
      conditions: AssetConditions(entry), fileName: fileName, scale: scale, slices: entry["resizing"].flatMap(slices),
      alignment: entry["alignment-insets"].map(alignment))
  }

  private static func alignment(_ insets: JSON) -> ImageAlignment {
    func pixels(_ edge: String) -> Int16 {
      guard case .int(let count) = insets[edge] else { return 0 }
      return Int16(clamping: count)
    }
    return ImageAlignment(top: pixels("top"), left: pixels("left"), bottom: pixels("bottom"), right: pixels("right"))
  }

  private static func slices(_ resizing: JSON) -> ImageSlices? {
    guard let caps = resizing["cap-insets"] ?? resizing["capInsets"] else { return nil }
    func pixels(_ length: JSON?) -> UInt16 {
      guard case .int(let count) = length else { return 0 }
      return UInt16(clamping: count)
    }
    let middle = resizing["center"]
    // A middle of one pixel looks the same whether it is repeated or stretched.
    let isWide = max(pixels(middle?["width"]), pixels(middle?["height"])) > 1
    return ImageSlices(
      top: pixels(caps["top"]), left: pixels(caps["left"]), bottom: pixels(caps["bottom"]),
      right: pixels(caps["right"]),
      isTiled: isWide && middle?["mode"]?.string == "tile")
  }
}

extension Diagnostic {
  init(malformed path: RepoPath, _ error: JSONSyntaxError) {
    self.init(.malformedResource, file: path, line: error.line, message: error.message)
  }
}
