import DisplayList
import Interpreter
import Styles

/// As much of `UIGraphicsImageRenderer` as previews use to make plain images: filling rectangles and paths.
enum ImageRenderers {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct UIGraphicsImageRenderer",
      source: """
        let _size: CGSize
        init(size: CGSize, format: Any? = nil) { _size = size }
        func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
          let outer = UIGraphicsImageRendererContext._current
          let context = UIGraphicsImageRendererContext()
          UIGraphicsImageRendererContext._current = context
          actions(context)
          UIGraphicsImageRendererContext._current = outer
          return UIImage(_size: _size, paths: context._paths, colors: context._colors)
        }
        """),
    .swiftUI(
      "final class UIGraphicsImageRendererContext",
      source: """
        static var _current: UIGraphicsImageRendererContext? = nil
        var _color = UIColor.black
        var _paths: [Path] = []
        var _colors: [UIColor] = []
        init() {}
        func fill(_ rect: CGRect) { _fill(Path(rect)) }
        func _fill(_ path: Path) {
          _paths.append(path)
          _colors.append(_color)
        }
        """),
    .swiftUI(
      "extension UIColor",
      source: "func setFill() { UIGraphicsImageRendererContext._current?._color = self }\nfunc set() { setFill() }"),
    .swiftUI(
      "extension UIBezierPath", source: "func fill() { UIGraphicsImageRendererContext._current?._fill(cgPath) }"),
    .swiftUI("extension UIImage", [.image("init(_size size: CGSize, paths: [Path], colors: [UIColor])", rendered)]),
  ]

  private static func rendered(_ use: Use) throws -> ImageDescription {
    let paths = try use["paths"]?.value.asArray.map { try $0.asPath } ?? []
    let fills = try use["colors"]?.value.asArray.map { Fill(.colour(try $0.asNative(Colour.self))) } ?? []
    try use.builder.interpreter.budget.charge(paths.reduce(0) { $0 + 10 + $1.elements.count })
    return ImageDescription(.rendered(try use.size("size") ?? .zero, zip(paths, fills).map { ($0, $1) }))
  }
}
