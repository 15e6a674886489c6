import DisplayList
import Interpreter
import Styles
import ViewLayout

/// As much of UIKit's drawing as apps use to make plain images: filled and stroked paths, text, and other images.
///
/// Each thing that is drawn becomes a SwiftUI view at its place, and the image is all of them laid out together.
enum ImageRenderers {
  static let tables: [LibraryTable] = [
    .swiftUI("struct UIGraphicsImageRenderer", source: renderer),
    .swiftUI("final class UIGraphicsImageRendererContext", source: context),
    LibraryTable(globalsOf: "UIKit", [.source(functions)]),
    .swiftUI(
      "extension UIColor",
      source: """
        func setFill() { UIGraphicsImageRendererContext._open.last?.setFillColor(self) }
        func setStroke() { UIGraphicsImageRendererContext._open.last?._stroke = self }
        func set() {
          setFill()
          setStroke()
        }
        """),
    .swiftUI(
      "extension UIBezierPath", source: "func fill() { UIGraphicsImageRendererContext._open.last?._fill(cgPath) }"),
    .swiftUI("extension NSAttributedString", source: drawingText),
    .swiftUI(
      "extension String",
      source: """
        func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
          NSAttributedString(string: self, attributes: attributes).draw(in: rect)
        }
        """),
    .swiftUI(
      "extension UIImage", [.source(drawingImages), .image("init(_size size: CGSize, layers: [AnyView])", rendered)]),
  ]

  private static let renderer = """
    let _size: CGSize
    init(size: CGSize, format: Any? = nil) { _size = size }
    init(bounds: CGRect, format: Any? = nil) { _size = bounds.size }
    func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
      UIGraphicsBeginImageContext(_size)
      defer { UIGraphicsEndImageContext() }
      actions(UIGraphicsGetCurrentContext()!)
      return UIGraphicsGetImageFromCurrentImageContext()!
    }
    """

  /// It stands for its `CGContext` too.
  private static let context = """
    static var _open: [UIGraphicsImageRendererContext] = []
    let _size: CGSize
    var _color = UIColor.black
    var _stroke = UIColor.black
    var _layers: [AnyView] = []
    init(_size: CGSize) { self._size = _size }
    var format: (bounds: CGRect, scale: CGFloat) { (CGRect(origin: .zero, size: _size), UIScreen.main.scale) }
    var cgContext: UIGraphicsImageRendererContext { self }
    func setFillColor(_ color: UIColor) { _color = color }
    func setFillColor(_ color: CGColor) { _color = UIColor(cgColor: color) }
    func fill(_ rect: CGRect) { _fill(Path(rect)) }
    func fillEllipse(in rect: CGRect) { _fill(Path(ellipseIn: rect)) }
    func stroke(_ rect: CGRect) { _layers.append(AnyView(Path(rect).stroke(Color(uiColor: _stroke)))) }
    func _fill(_ path: Path) { _layers.append(AnyView(path.fill(Color(uiColor: _color)))) }
    func _place(_ view: any View, in rect: CGRect, alignment: Alignment) {
      let framed = AnyView(view).frame(width: rect.width, height: rect.height, alignment: alignment)
      _layers.append(AnyView(framed.position(x: rect.midX, y: rect.midY)))
    }
    """

  private static let functions = """
    func UIGraphicsBeginImageContext(_ size: CGSize) {
      UIGraphicsImageRendererContext._open.append(UIGraphicsImageRendererContext(_size: size))
    }
    func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
      UIGraphicsBeginImageContext(size)
    }
    func UIGraphicsGetCurrentContext() -> UIGraphicsImageRendererContext? { UIGraphicsImageRendererContext._open.last }
    func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
      UIGraphicsGetCurrentContext().map { UIImage(_size: $0._size, layers: $0._layers) }
    }
    func UIGraphicsEndImageContext() { _ = UIGraphicsImageRendererContext._open.popLast() }
    func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }
    """

  private static let drawingText = """
    func draw(in rect: CGRect) {
      let horizontal: HorizontalAlignment = _alignment == .center ? .center : _alignment == .right ? .trailing : .leading
      UIGraphicsGetCurrentContext()?._place(
        Text(_content).fixedSize(horizontal: false, vertical: true), in: rect,
        alignment: Alignment(horizontal: horizontal, vertical: .top))
    }
    func draw(at point: CGPoint) {
      UIGraphicsGetCurrentContext()?._place(Text(_content).fixedSize(), in: CGRect(origin: point, size: .zero), alignment: .topLeading)
    }
    """

  private static let drawingImages = """
    func draw(in rect: CGRect) {
      UIGraphicsGetCurrentContext()?._place(Image(uiImage: self).resizable(), in: rect, alignment: .center)
    }
    func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
    """

  /// A bitmap's colours are settled when it is made, which for a mock is outside any view, and so in light.
  private static func rendered(_ use: Use) throws -> ImageDescription {
    let builder = use.builder
    var environment = Environment(builder.conditions)
    environment.isDark = false
    environment.location = use.environment.location
    let size = try use.size("size") ?? .zero
    let layers = try (use["layers"]?.elements() ?? []).flatMap { try builder.views(of: $0, in: environment) }
    let context = builder.makeLayoutContext()
    return ImageDescription(.rendered(size, try layers.layered().layOut(in: size, context: context).displayList))
  }
}
