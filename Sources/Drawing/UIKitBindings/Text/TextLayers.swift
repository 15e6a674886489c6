import Interpreter

/// `CATextLayer`, which sets its text from its top edge.
enum TextLayers {
  static let tables: [LibraryTable] = [
    .uiKit("class CATextLayer: CALayer", layer),
    .uiKit("enum CATextLayerAlignmentMode", "case natural, left, right, center, justified"),
    .uiKit("enum CATextLayerTruncationMode", "case none, start, end, middle"),
    // A layer's string may be plain or attributed.
    .uiKit("protocol _LayerText", "var _layerText: Any { get }"),
    .uiKit("extension String: _LayerText", "var _layerText: Any { self }"),
    .uiKit("extension NSAttributedString: _LayerText", "var _layerText: Any { _content }"),
  ]

  private static let layer = """
    var string: Any? = nil
    var font: Any? = nil
    var fontSize: CGFloat = 36
    var foregroundColor: CGColor? = CGColor(gray: 1, alpha: 1)
    var isWrapped = false
    var alignmentMode = CATextLayerAlignmentMode.natural
    var truncationMode = CATextLayerTruncationMode.none
    var _text: _SetText {
      let alignments: [CATextLayerAlignmentMode: NSTextAlignment] = [.center: .center, .right: .right]
      let face = font as? UIFont ?? UIFont(name: font as? String ?? "Helvetica", size: fontSize)!
      var style = _TextStyle(font: face.withSize(fontSize), colour: UIColor(cgColor: foregroundColor ?? CALayer._black))
      style.alignment = alignments[alignmentMode] ?? .left
      style.lineLimit = isWrapped ? 0 : 1
      return _SetText((string as? any _LayerText)?._layerText ?? "", style: style)
    }
    func preferredFrameSize() -> CGSize { _text.size(atWidth: 0) }
    override var _marks: [_Mark] { [_text.mark(in: _bounds, isCentred: false)] + super._marks }
    """
}
