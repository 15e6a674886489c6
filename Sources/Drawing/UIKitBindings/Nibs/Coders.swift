import Interpreter

/// `NSCoder`, which stands at one element of a storyboard or a xib and reads the values in it.
enum Coders {
  static let tables: [LibraryTable] = [.uiKit("class NSCoder: NSObject", place, values, NibObjects.coderMembers)]

  private static let place = """
    var _element: _Element? = nil
    var _load = _NibLoad()
    subscript(attribute: String) -> String? { _element?[attribute] }
    func _at(_ element: _Element, in load: _NibLoad? = nil) -> NSCoder {
      let coder = NSCoder()
      coder._element = element
      coder._load = load ?? _load
      return coder
    }
    func _child(_ key: String) -> NSCoder? { _element?.child(key).map { _at($0) } }
    func _list(_ name: String) -> [NSCoder] { (_element?.child(name)?.children ?? []).map { _at($0) } }
    var _isShallow: Bool { _load.isShallow }
    /// A view, or a list of views, that lies inside this one.
    func _part(_ key: String) -> NSCoder? { _isShallow ? nil : _child(key) }
    func _parts(_ name: String) -> [NSCoder] { _isShallow ? [] : _list(name) }
    /// What Xcode has kept of a colour or an image that the file names.
    func _resource(named name: String) -> NSCoder? {
      _element.flatMap { _at($0.root)._list("resources").first { $0["name"] == name } }
    }
    """

  private static let values = #"""
    func _flag(_ name: String) -> Bool? { self[name].map { $0 == "YES" } }
    func _number(_ name: String) -> CGFloat? { _element?.number(name) ?? _element?.child(name)?.number("value") }
    func _case<Option: CaseIterable>(_ name: String) -> Option? {
      guard let written = self[name] else { return nil }
      return Option.allCases.first { String(describing: $0) == written }
    }
    /// A translation is kept under the id of the object, and the path from that to the text.
    func _text(_ name: String) -> String? {
      guard self["id"] == nil, let owner = _element?.parent else { return _text(of: self, name, at: name) }
      let key = self["key"] ?? ""
      let path = key == "configuration" ? key + "." + name : key + name.capitalized
      return _at(owner)._text(of: self, name, at: path)
    }
    func _text(of holder: NSCoder, _ name: String, at path: String) -> String? {
      guard let written = holder[name] ?? holder._element?.child(name)?.text, let file = _element?.path else {
        return nil
      }
      guard let id = self["id"], !written.isEmpty else { return written }
      let key = id + "." + path
      return _Element.translation(for: key) ?? Bundle._text(key, written, _element!.fileStem, nil, file, file)
    }
    var _size: CGSize { CGSize(width: _number("width") ?? 0, height: _number("height") ?? 0) }
    var _rect: CGRect { CGRect(origin: CGPoint(x: _number("x") ?? 0, y: _number("y") ?? 0), size: _size) }
    var _frame: CGRect { _child("frame")?._rect ?? .zero }
    var _multiplier: CGFloat {
      let ratio = (self["multiplier"] ?? "1").split { $0 == ":" || $0 == "/" }.map { CGFloat(Double($0) ?? 1) }
      return ratio.count > 1 && ratio[1] != 0 ? ratio[0] / ratio[1] : ratio.first ?? 1
    }
    func _attribute(_ name: String) -> NSLayoutConstraint.Attribute {
      self[name] == "baseline" ? .lastBaseline : _case(name) ?? .notAnAttribute
    }
    var _insets: UIEdgeInsets {
      UIEdgeInsets(
        top: _number("minY") ?? _number("top") ?? 0, left: _number("minX") ?? _number("left") ?? 0,
        bottom: _number("maxY") ?? _number("bottom") ?? 0, right: _number("maxX") ?? _number("right") ?? 0)
    }
    var _directionalInsets: NSDirectionalEdgeInsets {
      NSDirectionalEdgeInsets(
        top: _number("top") ?? 0, leading: _number("leading") ?? 0, bottom: _number("bottom") ?? 0,
        trailing: _number("trailing") ?? 0)
    }
    var _breakMode: NSLineBreakMode? {
      let modes: [String: NSLineBreakMode] = [
        "wordWrap": .byWordWrapping, "characterWrap": .byCharWrapping, "clip": .byClipping,
        "headTruncation": .byTruncatingHead, "middleTruncation": .byTruncatingMiddle,
        "tailTruncation": .byTruncatingTail,
      ]
      return modes[self["lineBreakMode"] ?? ""]
    }
    /// Where an asset or a system colour is not known, the value that Xcode kept of it serves.
    func _colour(_ key: String) -> UIColor? {
      guard let stored = _child(key) else { return nil }
      if let name = stored["systemColor"] ?? stored["cocoaTouchSystemColor"] ?? stored["xcode11CocoaTouchSystemColor"] {
        return UIColor._system(named: name) ?? (_resource(named: name)?._child("color") ?? stored)._components
      }
      guard let name = stored["name"] else { return stored._components }
      let named = UIColor(named: name, in: Bundle(_owner: _element!.path), compatibleWith: nil)
      if _isKnown(named), named != nil { return named }
      return _resource(named: name)?._child("color")?._components ?? named
    }
    var _components: UIColor? {
      guard let alpha = self["alpha"] == nil ? 1 : _number("alpha") else { return nil }
      if let white = _number("white") { return UIColor(white: white, alpha: alpha) }
      guard let red = _number("red"), let green = _number("green"), let blue = _number("blue") else { return nil }
      if self["customColorSpace"] == "displayP3" {
        return UIColor(displayP3Red: red, green: green, blue: blue, alpha: alpha)
      }
      return UIColor(red: red, green: green, blue: blue, alpha: alpha)
    }
    func _image(_ key: String) -> UIImage? {
      let reference = _child(key)
      guard let name = self[key] ?? reference?["image"] else { return nil }
      if (reference ?? self)["catalog"] == "system" { return UIImage(systemName: name) }
      return UIImage(named: name, in: Bundle(_owner: _element!.path), compatibleWith: nil)
    }
    var _symbolConfiguration: UIImage.SymbolConfiguration {
      let scales: [String: UIImage.SymbolScale] = ["small": .small, "medium": .medium, "large": .large]
      let scale = scales[self["scale"] ?? ""] ?? .unspecified
      return _number("pointSize").map { UIImage.SymbolConfiguration(pointSize: $0, scale: scale) }
        ?? UIImage.SymbolConfiguration(scale: scale)
    }
    var _font: UIFont {
      let styles: [String: UIFont.TextStyle] = [
        "Title0": .largeTitle, "Title1": .title1, "Title2": .title2, "Title3": .title3, "Headline": .headline,
        "Subhead": .subheadline, "Callout": .callout, "Footnote": .footnote, "Caption1": .caption1,
        "Caption2": .caption2,
      ]
      let weights: [String: UIFont.Weight] = [
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "medium": .medium, "semibold": .semibold,
        "heavy": .heavy, "black": .black,
      ]
      let size = _number("pointSize") ?? _number("size") ?? 17
      if let style = self["style"] ?? self["textStyle"] {
        return .preferredFont(forTextStyle: styles[String(style.dropFirst("UICTFontTextStyle".count))] ?? .body)
      }
      if let name = self["name"], !name.hasPrefix(".") {
        return _known(UIFont(name: name, size: size), or: nil) ?? .systemFont(ofSize: size)
      }
      if self["type"] == "italicSystem" { return .italicSystemFont(ofSize: size) }
      let isBold = self["type"] == "boldSystem" || self["metaFont"]?.hasSuffix("Bold") == true
      return .systemFont(ofSize: size, weight: isBold ? .bold : weights[self["weight"] ?? ""] ?? .regular)
    }
    var _attributedText: NSAttributedString {
      let whole = NSMutableAttributedString(string: "")
      for fragment in (_element?.children ?? []).map({ _at($0) }) {
        var attributes: [NSAttributedString.Key: Any] = [:]
        let stored = fragment._child("attributes")
        if let colour = stored?._colour("NSColor") { attributes[.foregroundColor] = colour }
        if let font = stored?._child("NSFont")?._font { attributes[.font] = font }
        if let colour = stored?._colour("NSBackgroundColor") { attributes[.backgroundColor] = colour }
        if let line = stored?._number("NSUnderline") { attributes[.underlineStyle] = Int(line) }
        if let line = stored?._number("NSStrikethrough") { attributes[.strikethroughStyle] = Int(line) }
        if let paragraph = stored?._child("NSParagraphStyle") {
          let style = NSMutableParagraphStyle()
          style.alignment = paragraph._case("alignment") ?? .natural
          style.lineSpacing = paragraph._number("lineSpacing") ?? 0
          attributes[.paragraphStyle] = style
        }
        whole.append(
          NSAttributedString(
            string: fragment["content"] ?? fragment._element?.child("content")?.text ?? "", attributes: attributes))
      }
      return whole
    }
    """#
}
