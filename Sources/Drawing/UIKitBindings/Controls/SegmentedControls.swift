import Interpreter

/// `UISegmentedControl`. It looks like SwiftUI's picker until the app styles it, and then paints itself.
enum SegmentedControls {
  static let tables: [LibraryTable] = [.uiKit("class UISegmentedControl: _LookAlikeControl", segments, styled)]

  private static let segments = """
    static var noSegment: Int { -1 }
    var _items: [Any] = [] { didSet { invalidateIntrinsicContentSize() } }
    var selectedSegmentIndex = -1
    var apportionsSegmentWidthsByContent = false
    var numberOfSegments: Int { _items.count }
    override init(frame: CGRect) { super.init(frame: frame) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    init(items: [Any]?) {
      super.init(frame: .zero)
      _items = items ?? []
      layer.frame.size = intrinsicContentSize
    }
    func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
      _items.insert(title ?? "", at: min(segment, _items.count))
    }
    func insertSegment(with image: UIImage, at segment: Int, animated: Bool) {
      _items.insert(image, at: min(segment, _items.count))
    }
    func setTitle(_ title: String?, forSegmentAt segment: Int) { _items[segment] = title ?? "" }
    func titleForSegment(at segment: Int) -> String? { _items[segment] as? String }
    func setImage(_ image: UIImage?, forSegmentAt segment: Int) { _items[segment] = image as Any? ?? "" }
    func removeSegment(at segment: Int, animated: Bool) { _items.remove(at: min(segment, _items.count - 1)) }
    func removeAllSegments() { _items = [] }
    override var _body: AnyView {
      let items = _items
      let picker = Picker("", selection: _changing(selectedSegmentIndex) { self.selectedSegmentIndex = $0 }) {
        ForEach(0..<items.count, id: \\.self) { position in
          if let image = items[position] as? UIImage {
            Image(uiImage: image).tag(position)
          } else {
            Text(verbatim: items[position] as! String).tag(position)
          }
        }
      }
      return AnyView(picker.pickerStyle(.segmented))
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _items = coder._list("segments").enumerated().map {
        coder._text(of: $1, "title", at: "segmentTitles[\\($0)]") ?? ""
      }
      selectedSegmentIndex = Int(coder._number("selectedSegmentIndex") ?? -1)
    }
    """

  private static let styled = """
    var selectedSegmentTintColor: UIColor? = nil
    var _titleAttributes: [UInt: [NSAttributedString.Key: Any]] = [:]
    func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
      _titleAttributes[state.rawValue] = attributes
    }
    func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { _titleAttributes[state.rawValue] }
    override var _marks: [_Mark] {
      let isStyled = selectedSegmentTintColor != nil || !_titleAttributes.isEmpty
      guard _known(isStyled, or: false), !_items.isEmpty else { return super._marks }
      let radius = _hasRoundLook ? bounds.height / 2 : 9
      let marks = _drawing {
        UIColor.tertiarySystemFill.setFill()
        UIBezierPath(roundedRect: bounds, cornerRadius: radius).fill()
        for position in _items.indices { _paintSegment(at: position, radius: radius - 2) }
      }
      return state.contains(.disabled) ? [_Mark.group(marks, in: bounds).faded(to: 0.5)] : marks
    }
    func _paintSegment(at position: Int, radius: CGFloat) {
      let width = bounds.width / CGFloat(_items.count)
      let column = _isRightToLeft ? _items.count - 1 - position : position
      let box = CGRect(x: CGFloat(column) * width, y: 0, width: width, height: bounds.height)
      let isSelected = position == selectedSegmentIndex
      if isSelected {
        (selectedSegmentTintColor ?? (_isDark ? .systemGray2 : .white)).setFill()
        UIBezierPath(roundedRect: box.insetBy(dx: 2, dy: 2), cornerRadius: radius).fill()
      }
      var attributes = _titleAttributes[State.normal.rawValue] ?? [:]
      if isSelected { attributes.merge(_titleAttributes[State.selected.rawValue] ?? [:]) { $1 } }
      let colour = attributes[.foregroundColor] as? UIColor ?? .label
      guard let context = UIGraphicsGetCurrentContext() else { return }
      if let image = _items[position] as? UIImage {
        return context._add(_ReadyImage(image, tint: colour, tintsByDefault: true).mark(in: box, mode: .center))
      }
      let font = UIFont.systemFont(ofSize: 13, weight: isSelected ? .medium : .regular)
      let style = _TextStyle(font: font, colour: colour, alignment: .center, lineLimit: 1, isDark: _isDark)
      let title = AttributedString(_items[position] as! String, attributes: AttributeContainer(attributes))
      context._add(_SetText(title, style: style).mark(in: box.insetBy(dx: 4, dy: 0), isCentred: true))
    }
    """
}
