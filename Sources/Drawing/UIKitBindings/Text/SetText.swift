import Catalog
import DisplayList
import Interpreter
import SwiftUIBindings
import Typesetting
import ViewLayout

/// A text that has been shaped once, and can be measured and drawn at any width. The library calls it `_SetText`.
struct SetText {
  static let tables: [LibraryTable] = [.uiKit("struct _TextStyle", style), .uiKit("struct _SetText", natives: natives)]

  private static let style = """
    var font: UIFont
    var colour: UIColor
    /// With nil, the text's own paragraph style decides.
    var alignment: NSTextAlignment? = nil
    var lineLimit = 0
    var breakMode = NSLineBreakMode.byWordWrapping
    var leastScale: CGFloat = 1
    var isRightToLeft = false
    var isDark = false
    var linkColour: UIColor? = nil
    """

  private static let natives: [LibraryTable.Entry] = [
    .native("init(_ content: Any, style: _TextStyle)", .storesArguments) { call in
      .wrapping(try SetText(call.argument(0), style: call.argument(1), on: Easel(call)))
    },
    .native("func size(atWidth width: CGFloat) -> CGSize") { call in
      let text = try call.receiver.asNative(SetText.self)
      return Value(text.size(atWidth: try call[0].asDouble))
    },
    .native("var firstBaseline: CGFloat") {
      .double(try $0.receiver.asNative(SetText.self).block(in: .zero).firstBaseline)
    },
    .native("var descent: CGFloat") { call in
      let block = try call.receiver.asNative(SetText.self).block(in: .zero)
      return .double(block.size.height - block.lastBaseline)
    },
    .native("func mark(in frame: CGRect, isCentred: Bool) -> _Mark") { call in
      let text = try call.receiver.asNative(SetText.self)
      return .wrapping(try text.mark(in: call[0].asRect.bounded, isCentred: call[1].asBool, on: Easel(call)))
    },
  ]

  /// The widths of stand-in fonts are off by up to this share. A view in a snapshot often has just the width that its
  /// text had on iOS, so a text that is too long by less is taken to fit.
  private static let widthError = 0.015

  private let shaped: ShapedText
  private let string: String
  /// The share of the spare width that lies to the left of the text.
  private let side: Double
  private let remarks: Remarks
  private let subject: Subject?

  private init(_ content: TypedValue, style: TypedValue, on outer: Easel) throws {
    var easel = outer
    easel.isDark = try style.get("isDark").value.asBool
    easel.isRightToLeft = try style.get("isRightToLeft").value.asBool
    let (text, remarks) = try easel.settingAside { try Self.styled(content, style: style, on: easel) }
    self.remarks = remarks
    shaped = try easel.shape(text)
    string = text.plainText
    subject = (try? style.get("font").value.asNative(DesignToken.Font.self)).map(Subject.font)
    side = text.alignment == .centre ? 0.5 : (text.alignment == .leading) == text.isRightToLeft ? 1 : 0
  }

  private static func styled(_ content: TypedValue, style: TypedValue, on easel: Easel) throws -> StyledText {
    func read<Result>(_ name: String, _ convert: (TypedValue) throws -> Result) throws -> Result? {
      try easel.attempt { try style.get(name).content.map(convert) } ?? nil
    }
    var text = try easel.styledText(
      content, font: style.get("font").value, colour: style.get("colour"), linkColour: style.get("linkColour"))
    let paragraph = try easel.paragraphStyle(of: content).flatMap { try Instance($0, on: easel) }
    switch try read("alignment", { try $0.caseName }) ?? paragraph?.caseName("alignment") {
    case "center": text.alignment = .centre
    case "left": text.alignment = text.isRightToLeft ? .trailing : .leading
    case "right": text.alignment = text.isRightToLeft ? .leading : .trailing
    default: break
    }
    let truncations: [String?: StyledText.Truncation] = ["byTruncatingHead": .head, "byTruncatingMiddle": .middle]
    text.truncation = truncations[try read("breakMode") { try $0.caseName }] ?? .tail
    text.lineLimit = try read("lineLimit") { try $0.value.asInt }.flatMap { $0 > 0 ? $0 : nil }
    text.minimumScaleFactor = min(max(try read("leastScale") { try $0.value.asDouble } ?? 1, 0.05), 1)
    guard let paragraph else { return text }
    func length(_ name: String) throws -> Double? {
      try paragraph.number(name).flatMap { $0 > 0 ? min($0, 1000) : nil }
    }
    let least = try length("minimumLineHeight") ?? 0
    text.lineHeights = least...max(least, try length("maximumLineHeight") ?? .infinity)
    text.lineHeightMultiple = try length("lineHeightMultiple") ?? 1
    text.lineSpacing = try length("lineSpacing") ?? 0
    text.paragraphSpacing = try (length("paragraphSpacing") ?? 0) + (length("paragraphSpacingBefore") ?? 0)
    text.firstLineIndent = try length("firstLineHeadIndent") ?? 0
    text.otherLinesIndent = try length("headIndent") ?? 0
    return text
  }

  /// A length of zero sets no limit. Frames are rounded to pixels, which must not cost a text its last word.
  private func block(in room: Size) -> TextBlock {
    let height = room.height > 0 ? room.height + 0.5 : nil
    let unbroken = shaped.fit(width: nil, height: height)
    guard room.width > 0, unbroken.size.width > room.width * (1 + Self.widthError) else { return unbroken }
    return shaped.fit(width: room.width + 0.2, height: height)
  }

  private func size(atWidth width: Double) -> Size {
    guard !string.isEmpty else { return .zero }
    let size = block(in: Size(width: width, height: 0)).size
    return width > 0 ? Size(width: min(size.width, width), height: size.height) : size
  }

  private func mark(in frame: Rect, isCentred: Bool, on easel: Easel) throws -> PaintedPart {
    guard !string.isEmpty, frame.width > 0, frame.height > 0 else { return PaintedPart(Placed(frame: .zero)) }
    try easel.interpreter.budget.charge(4 * string.utf8.count)
    let block = block(in: Size(width: frame.width, height: isCentred ? frame.height : 0))
    let context = easel.makeLayoutContext()
    let left = context.rounded(frame.minX + side * (frame.width - block.size.width))
    let top = context.rounded(frame.minY + (isCentred ? (frame.height - block.size.height) / 2 : 0))
    var node = Placed(
      frame: Rect(origin: Point(x: left, y: top), size: block.size),
      items: [.group(block.items, .transform(Transform(tx: left, ty: top)))])
    node.text = string
    node.subject = subject
    if block.losesMuch(of: string) { node.roles = .truncated }
    var remarks = remarks
    remarks.append(easel.settingAside(easel.countLeaf).remarks)
    return PaintedPart(node, remarks: remarks)
  }
}
