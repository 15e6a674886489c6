import DisplayList
import Images
import Rasterising

/// A display list as librsvg draws it, at one pixel to a point.
struct Painted {
  let bitmap: Bitmap

  init(_ items: [Item], side: Int = 100) throws {
    let svg = SVGWriter.document(items, size: Size(width: Double(side), height: Double(side)))
    bitmap = try Rasteriser.bitmap(svg: svg, width: side, height: side)
  }

  subscript(x: Int, y: Int) -> [Int] { bitmap.pixels.dropFirst((y * bitmap.width + x) * 4).prefix(4).map(Int.init) }
}

extension [Int] {
  static let clear = [0, 0, 0, 0]
  static let red = [255, 0, 0, 255]
  static let blue = [0, 0, 255, 255]

  func isNear(_ other: [Int], within tolerance: Int = 8) -> Bool {
    zip(self, other).allSatisfy { abs($0 - $1) <= tolerance }
  }
}

extension SolidColour {
  static let red = SolidColour(hex: 0xFF0000)
  static let blue = SolidColour(hex: 0x0000FF)
}

let whole = Rect(x: 0, y: 0, width: 100, height: 100)
let leftHalf = Rect(x: 0, y: 0, width: 50, height: 100)

func box(_ rect: Rect, _ colour: SolidColour) -> Item { .fill(Path(rect), .colour(colour)) }
