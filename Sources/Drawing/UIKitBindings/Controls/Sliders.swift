import Interpreter

/// `UISlider`. It looks like SwiftUI's until the app styles or places its parts, and then paints them itself.
enum Sliders {
  static let tables: [LibraryTable] = [.uiKit("class UISlider: _LookAlikeControl", slider, images, parts)]

  private static let slider = """
    var value: Float = 0
    var minimumValue: Float = 0
    var maximumValue: Float = 1
    var minimumTrackTintColor: UIColor? = nil
    var maximumTrackTintColor: UIColor? = nil
    var thumbTintColor: UIColor? = nil
    var isContinuous = true
    var _share: CGFloat {
      guard maximumValue > minimumValue else { return 0 }
      return CGFloat(min(max((value - minimumValue) / (maximumValue - minimumValue), 0), 1))
    }
    func setValue(_ value: Float, animated: _Outside) { self.value = value }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: 31) }
    override var _body: AnyView {
      let share = _changing(Double(_share)) { self.value = self.minimumValue + Float($0) * (self.maximumValue - self.minimumValue) }
      return AnyView(Slider(value: share).tint(minimumTrackTintColor.map { Color(uiColor: $0) } ?? _tint))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      value = Float(coder._number("value") ?? 0)
      minimumValue = Float(coder._number("minValue") ?? 0)
      maximumValue = Float(coder._number("maxValue") ?? 1)
    }
    """

  private static let images = each(of: "Thumb", "MinimumTrack", "MaximumTrack") { part in
    """
    var _imagesOf\(part): [UInt: UIImage] = [:]
    var current\(part)Image: UIImage? { _imagesOf\(part)[state.rawValue] ?? _imagesOf\(part)[0] }
    func set\(part)Image(_ image: UIImage?, for state: State) { _imagesOf\(part)[state.rawValue] = image }
    """
  }

  private static let parts = """
    var _usualTrack: CGRect { CGRect(x: 2, y: bounds.midY - 2, width: bounds.width - 4, height: 4) }
    func trackRect(forBounds bounds: CGRect) -> CGRect { _usualTrack }
    func thumbRect(forBounds bounds: CGRect, trackRect track: CGRect, value: Float) -> CGRect {
      let size = currentThumbImage?.size ?? CGSize(width: 31, height: 31)
      let room = track.insetBy(dx: -2, dy: 0)
      let left = room.minX + (_isRightToLeft ? 1 - _share : _share) * (room.width - size.width)
      return CGRect(origin: CGPoint(x: left, y: track.midY - size.height / 2), size: size)
    }
    var _isStyled: Bool {
      (currentThumbImage ?? currentMinimumTrackImage ?? currentMaximumTrackImage) != nil
        || (maximumTrackTintColor ?? thumbTintColor) != nil || trackRect(forBounds: bounds) != _usualTrack
    }
    override var _marks: [_Mark] {
      guard _known(_isStyled, or: false) else { return super._marks }
      let track = trackRect(forBounds: bounds)
      let thumb = thumbRect(forBounds: bounds, trackRect: track, value: value)
      let left = CGRect(x: track.minX, y: track.minY, width: thumb.midX - track.minX, height: track.height)
      let right = CGRect(x: thumb.midX, y: track.minY, width: track.maxX - thumb.midX, height: track.height)
      let marks = _drawing {
        _paint(_isRightToLeft ? left : right, with: currentMaximumTrackImage, or: maximumTrackTintColor ?? .systemFill)
        _paint(_isRightToLeft ? right : left, with: currentMinimumTrackImage, or: minimumTrackTintColor ?? tintColor)
        if let image = currentThumbImage { return image.draw(in: thumb) }
        let shadow = CGColor(gray: 0, alpha: 0.15)
        UIGraphicsGetCurrentContext()?.setShadow(offset: CGSize(width: 0, height: 3), blur: 8, color: shadow)
        _paint(thumb.insetBy(dx: 2, dy: 2), with: nil, or: thumbTintColor ?? .white)
      }
      return state.contains(.disabled) ? [_Mark.group(marks, in: bounds).faded(to: 0.5)] : marks
    }
    func _paint(_ part: CGRect, with image: UIImage?, or colour: UIColor) {
      _paintPart(part, with: image, or: colour, radius: part.height / 2)
    }
    """
}
