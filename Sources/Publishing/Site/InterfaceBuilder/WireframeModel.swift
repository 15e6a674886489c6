import Catalog
import Foundation
import InterfaceBuilder
import JSON
import Wireframes

/// The data for `wireframe`, the SVG of one scene.
struct WireframeModel {
  /// A faint grey stands in for an image that cannot be embedded.
  private static let missingImageFill: RGBA = 0x8585_8C24
  private static let regularWeight = 400

  private let dataURL: (SceneResources.Image.File) -> String?
  /// The clips, tints and images that shapes refer to, each with the number that it has in the SVG.
  private var clips: [Frame: Int] = [:]
  private var tints: [RGBA: Int] = [:]
  private var images: [String: Int] = [:]
  private var urls: [SceneResources.Image.File: String?] = [:]

  static func data(of wireframe: Wireframe, dataURL: @escaping (SceneResources.Image.File) -> String?) -> JSON {
    var model = WireframeModel(dataURL: dataURL)
    return model.data(of: wireframe)
  }

  private mutating func data(of wireframe: Wireframe) -> JSON {
    let layers: [JSON] = wireframe.layers.filter { !$0.shapes.isEmpty && $0.opacity > 0 }.map { layer in
      [
        "clip": layer.clip.map { clips.number(of: $0) }, "opacity": layer.opacity < 1 ? layer.opacity.brief : nil,
        "shapes": layer.shapes.map { data(of: $0) },
      ]
    }
    return wireframe.bounds.model.merging([
      "layers": layers,
      "clips": clips.sorted { $0.value < $1.value }.map { $0.model.merging(["number": $1]) },
      "tints": tints.sorted { $0.value < $1.value }.map { $0.model.merging(["number": $1]) },
      "images": images.sorted { $0.value < $1.value }.map { ["number": $1, "url": $0] as JSON },
    ])
  }

  private mutating func data(of shape: Shape) -> JSON {
    switch shape {
    case .box(let frame, let radius, let fill, let stroke, let width, let isDashed):
      let style: JSON = [
        "radius": radius > 0 ? min(radius, frame.width / 2, frame.height / 2).brief : nil, "fill": fill?.model,
        "stroke": stroke?.model,
        "weight": width.brief, "isDashed": isDashed,
      ]
      return ["box": frame.model.merging(style)]
    case .line(let points, let stroke, let width):
      let path = points.map { "\($0.x.brief),\($0.y.brief)" }.joined(separator: " ")
      return ["line": ["points": path, "stroke": stroke.model, "weight": width.brief] as JSON]
    case .text(let line, let font, let fill):
      let model: JSON = [
        "words": line.text, "x": line.x.brief, "y": line.baseline.brief,
        "anchor": line.anchor == .start ? nil : line.anchor.rawValue,
        "length": line.length?.brief, "size": font.size.brief,
        "weight": font.weight == Self.regularWeight ? nil : font.weight,
        "isItalic": font.isItalic,
        "family": font.family?.filter { $0.isLetter || $0.isNumber || $0 == " " }, "fill": fill.model,
      ]
      return ["text": model]
    case .image(let file, let frame, let tint):
      if urls[file] == nil { urls[file] = dataURL(file) }
      guard let url = urls[file] ?? nil else { return data(of: .box(frame, fill: Self.missingImageFill)) }
      return [
        "image": frame.model.merging(["number": images.number(of: url), "tint": tint.map { tints.number(of: $0) }])
      ]
    case .drawing(let svg, let frame):
      let url = "data:image/svg+xml;base64," + Data(svg.utf8).base64EncodedString()
      return ["image": frame.model.merging(["number": images.number(of: url), "tint": JSON.null])]
    }
  }
}

extension Dictionary where Value == Int {
  /// Numbers keys in the order in which they are first asked about.
  fileprivate mutating func number(of key: Key) -> Int {
    let number = self[key] ?? count
    self[key] = number
    return number
  }
}

extension Frame {
  var model: JSON { ["x": x.brief, "y": y.brief, "width": width.brief, "height": height.brief] }
}

extension RGBA {
  fileprivate var model: JSON { ["colour": opaqueHex, "alpha": alpha < 1 ? alpha.brief : nil] }
}
