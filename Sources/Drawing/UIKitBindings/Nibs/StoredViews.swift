import Interpreter

/// `_StoredView`, which makes the views of a wireframe. Each is made alone, and no constraint or code of the app's moves
/// it.
enum StoredViews {
  static let tables: [LibraryTable] = [.uiKit("struct _StoredView", placing, making)]

  private static let placing = """
    let element: _Element
    let frame: CGRect
    let clip: CGRect
    let opacity: CGFloat
    /// The element that has its tint colour.
    let tinted: _Element?
    static func view(of parts: [_StoredView], size: CGSize, isTranslated: Bool) -> _Embedded {
      _Scene.runsCode = false
      let whole = UIView(frame: CGRect(origin: .zero, size: size))
      var table: UITableView? = nil
      for part in parts {
        _attempt {
          let view = part.makeView(below: table)
          table = view as? UITableView ?? table
          shrinkText(of: view, to: isTranslated ? 0.5 : 0.8)
          whole.addSubview(part.clipping([view] + part.sectionTitles(of: view)))
        }
      }
      return _Embedded(whole)
    }
    func clipping(_ views: [UIView]) -> UIView {
      let area = UIView(frame: clip)
      area.bounds.origin = clip.origin
      area.clipsToBounds = true
      area._ownTint = tinted.flatMap { NSCoder()._at($0)._colour("tintColor") }
      for view in views { area.addSubview(view) }
      return area
    }
    /// The frames were solved for Apple's fonts and the file's own language, and a wider text would have widened them.
    static func shrinkText(of view: UIView, to leastScale: CGFloat) {
      let label = view as? UILabel ?? (view as? UIButton)?.titleLabel
      label?.adjustsFontSizeToFitWidth = true
      label?.minimumScaleFactor = leastScale
    }
    """

  private static let making = """
    func makeView(below table: UITableView?) -> UIView {
      let coder = NSCoder()._at(element)
      coder._load.isShallow = true
      let view = makeBar(coder) ?? coder._makeView()
      coder._load.setRuntimeAttributes(of: view, from: coder)
      view.translatesAutoresizingMaskIntoConstraints = true
      view.frame = frame
      view.alpha = opacity
      if let cell = view as? UITableViewCell, let table, let rows = element.parent?.children,
        element.parent?.name != "objects"
      {
        cell._take(
          placeIn: table, isFirst: rows.first?["id"] == element["id"], isLast: rows.last?["id"] == element["id"])
      }
      // The usual white title could not be read, since it is code that gives such a button its background.
      if let button = view as? UIButton, coder["buttonType"] == nil, coder._child("backgroundColor") == nil,
        coder._child("normal")?._child("titleColor") == nil
      {
        button.setTitleColor(.systemGray, for: .normal)
      }
      return view
    }
    func makeBar(_ coder: NSCoder) -> UIView? {
      var bar: UIView? = nil
      if element.name == "navigationItem" {
        let navigation = UINavigationBar(frame: .zero)
        navigation.topItem = UINavigationItem()
        navigation.topItem?._decode(coder)
        bar = navigation
      } else if element.name == "toolbarItems" {
        let toolbar = UIToolbar(frame: .zero)
        toolbar.items = element.children.map { UIBarButtonItem(_decoding: coder._at($0)) }
        bar = toolbar
      }
      bar?.backgroundColor = .secondarySystemBackground
      return bar
    }
    /// The file has no frames for a table's titles, so they stand above and below the cells of their sections.
    func sectionTitles(of view: UIView) -> [UIView] {
      guard let table = view as? UITableView else { return [] }
      var titles: [UIView] = []
      for section in NSCoder()._at(element)._list("sections") {
        let cells = section._list("cells").map { $0._frame.offsetBy(dx: frame.minX, dy: frame.minY) }
        for isHeader in [true, false] where !cells.isEmpty {
          guard let text = section._text(isHeader ? "headerTitle" : "footerTitle") else { continue }
          let title = UITableViewHeaderFooterView(_title: text, isHeader: isHeader, isGrouped: table.style != .plain)
          let height = title.systemLayoutSizeFitting(
            cells[0].size, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel
          ).height
          let top = isHeader ? cells[0].minY - height : cells.last!.maxY
          title.frame = CGRect(x: cells[0].minX, y: top, width: cells[0].width, height: height)
          titles.append(title)
        }
      }
      return titles
    }
    """
}
