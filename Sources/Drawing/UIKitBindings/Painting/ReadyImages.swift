import Interpreter
import SwiftUIBindings
import ViewLayout

/// `_ReadyImage`, which is a `UIImage` with its tint, and how an image view fits one into its bounds.
enum ReadyImages {
  static let tables: [LibraryTable] = [.uiKit("struct _ReadyImage", fitting, natives: natives)]

  private struct Content {
    let image: ReadyImage
    let remarks: Remarks
  }

  private static let natives: [LibraryTable.Entry] = [
    .native(
      """
      init(_ image: UIImage, tint: UIColor = .black, tintsByDefault: Bool = false, \
      configuration: UIImage.SymbolConfiguration? = nil, isRightToLeft: Bool = false)
      """, .storesArguments
    ) { call in
      var easel = try Easel(current: call)
      easel.isRightToLeft = try call[4].asBool
      let (image, remarks) = try easel.settingAside {
        try easel.image(
          call.argument(0), tint: call.argument(1), tintsByDefault: call[2].asBool, configuration: call.argument(3))
      }
      return .wrapping(Content(image: image, remarks: remarks))
    },
    .native("var size: CGSize") { Value(try $0.receiver.asNative(Content.self).image.size) },
    .native("var isSymbol: Bool") { .bool(try $0.receiver.asNative(Content.self).image.isSymbol) },
    .native("func mark(in frame: CGRect) -> _Mark") { call in
      let content = try call.receiver.asNative(Content.self)
      return .wrapping(PaintedPart(try content.image.paint(call[0].asRect.bounded), remarks: content.remarks))
    },
  ]

  private static let fitting = """
    func mark(in bounds: CGRect, mode: UIView.ContentMode) -> _Mark {
      if mode == .scaleToFill || mode == .redraw { return mark(in: bounds) }
      var fitted = size
      if mode == .scaleAspectFit || mode == .scaleAspectFill, fitted.width > 0, fitted.height > 0 {
        let across = bounds.width / fitted.width
        let down = bounds.height / fitted.height
        let factor = mode == .scaleAspectFit ? min(across, down) : max(across, down)
        fitted = CGSize(width: fitted.width * factor, height: fitted.height * factor)
      }
      var origin = CGPoint(x: bounds.midX - fitted.width / 2, y: bounds.midY - fitted.height / 2)
      if mode == .left || mode == .topLeft || mode == .bottomLeft { origin.x = bounds.minX }
      if mode == .right || mode == .topRight || mode == .bottomRight { origin.x = bounds.maxX - fitted.width }
      if mode == .top || mode == .topLeft || mode == .topRight { origin.y = bounds.minY }
      if mode == .bottom || mode == .bottomLeft || mode == .bottomRight { origin.y = bounds.maxY - fitted.height }
      return mark(in: CGRect(origin: origin, size: fitted))
    }
    """
}
