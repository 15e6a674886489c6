import Interpreter

/// `UITableView`. It makes its rows from the top, and stops a little below its bounds. No cell is used twice.
enum Tables {
  static let tables: [LibraryTable] = [
    .uiKit("class UITableView: UIScrollView", settings, Reuse.members, registering, updating, layout)
  ]

  private static let settings = """
    enum Style: CaseIterable { case plain, grouped, insetGrouped }
    static var automaticDimension: CGFloat { -1 }
    var style = Style.plain
    weak var dataSource: (any UITableViewDataSource)? = nil { didSet { reloadData() } }
    \(observed("""
      var tableHeaderView: UIView? = nil
      var tableFooterView: UIView? = nil
      var backgroundView: UIView? = nil
      var rowHeight: CGFloat = -1
      var sectionHeaderHeight: CGFloat = -1
      var sectionFooterHeight: CGFloat = -1
      var sectionHeaderTopPadding: CGFloat = -1
      var separatorStyle = UITableViewCell.SeparatorStyle.singleLine
      var separatorColor: UIColor? = nil
      var _separatorInset: UIEdgeInsets? = nil
      """, by: "_placeAgain()"))
    var separatorInset: UIEdgeInsets {
      get { _separatorInset ?? UIEdgeInsets(left: _sideMargin) }
      set { _separatorInset = newValue }
    }
    var estimatedRowHeight: CGFloat = -1
    var estimatedSectionHeaderHeight: CGFloat = -1
    var estimatedSectionFooterHeight: CGFloat = -1
    var allowsSelection = true
    var allowsMultipleSelection = false
    var allowsMultipleSelectionDuringEditing = false
    var allowsSelectionDuringEditing = false
    var cellLayoutMarginsFollowReadableWidth = false
    \(undrawn("var isEditing = false", if: "isEditing", what: "a table's editing"))
    func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    var prefetchDataSource: _Outside? = nil
    var indexPathForSelectedRow: IndexPath? { _selected.first }
    var indexPathsForSelectedRows: [IndexPath]? { _selected.isEmpty ? nil : _selected }
    var _staticSections: [(header: String?, footer: String?, cells: [UITableViewCell])] = []
    init(frame: CGRect, style: Style) {
      self.style = style
      super.init(frame: frame)
      layer._background = style == .plain ? .systemBackground : .systemGroupedBackground
    }
    override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      style = coder._case("style") ?? .plain
      if coder._child("backgroundColor") == nil, style != .plain { layer._background = .systemGroupedBackground }
      rowHeight = coder._number("rowHeight") ?? -1
      separatorStyle = coder["separatorStyle"] == nil || coder["separatorStyle"] == "none" ? .none : .singleLine
      separatorColor = coder._colour("separatorColor")
      tableHeaderView = coder._part("tableHeaderView")?._makeView()
      tableFooterView = coder._part("tableFooterView")?._makeView()
      _registerPrototypes(coder._parts("prototypes"))
      _staticSections = coder._parts("sections").map { section in
        (
          section._text("headerTitle"), section._text("footerTitle"),
          section._list("cells").compactMap { $0._makeView() as? UITableViewCell }
        )
      }
    }
    """

  private static let registering = """
    func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
      _registerCell(identifier) {
        (cellClass as! UITableViewCell.Type).init(style: .default, reuseIdentifier: identifier)
      }
    }
    func register(_ viewClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
      _makers["header " + identifier] = {
        (viewClass as! UITableViewHeaderFooterView.Type).init(reuseIdentifier: identifier)
      }
    }
    func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
      _registerCell(identifier) { nib?._firstView }
    }
    func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
      _makers["header " + identifier] = { nib?._firstView }
    }
    func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
      let cell = _makeCell(identifier) as? UITableViewCell
      cell?.frame.size.width = _cardWidth
      return cell
    }
    func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
      dequeueReusableCell(withIdentifier: identifier)!
    }
    func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
      _makers["header " + identifier]?() as? UITableViewHeaderFooterView
    }
    """

  private static let updating = """
    var _cells: [IndexPath: UITableViewCell] = [:]
    var _titles: [[Int]: UIView] = [:]
    var numberOfSections: Int { _count(ofSections: dataSource?.numberOfSections(in: self)) }
    var indexPathsForVisibleRows: [IndexPath]? { _cells.keys.sorted() }
    var visibleCells: [UITableViewCell] { _cells.keys.sorted().map { _cells[$0]! } }
    func numberOfRows(inSection section: Int) -> Int {
      _count(ofItems: dataSource?.tableView(self, numberOfRowsInSection: section))
    }
    func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { _cells[indexPath] }
    func indexPath(for cell: UITableViewCell) -> IndexPath? { _cells.first { $0.value === cell }?.key }
    func reloadData() {
      _cells = [:]
      _titles = [:]
      _nextSample = 0
      _placeAgain()
    }
    func beginUpdates() {}
    func endUpdates() { _placeAgain() }
    func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
      updates?()
      _placeAgain()
      if let completion { DispatchQueue.main.async { completion(true) } }
    }
    \(["reload", "insert", "delete"].map { """
      func \($0)Rows(at indexPaths: _Outside, with animation: _Outside) { reloadData() }
      func \($0)Sections(_ sections: _Outside, with animation: _Outside) { reloadData() }
      """ }.joined(separator: "\n"))
    func selectRow(at indexPath: IndexPath?, animated: _Outside, scrollPosition: _Outside) { _select(indexPath) }
    func deselectRow(at indexPath: IndexPath, animated: _Outside) { _deselect(indexPath) }
    func scrollToRow(at indexPath: IndexPath, at position: _Outside, animated: _Outside) { _scroll(to: indexPath) }
    override func _traitsDidChange() { _placeAgain() }
    override func _willLayOut() {
      super._willLayOut()
      if _placedFor != bounds { setNeedsLayout() }
    }
    """

  private static let layout = """
    var _looks: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }
    /// Rows scroll, so only the margins at the sides reach them.
    override var _marginsToPassOn: UIEdgeInsets { UIEdgeInsets(left: layoutMargins.left, right: layoutMargins.right) }
    var _cardInset: CGFloat { style == .insetGrouped ? _sideMargin : 0 }
    var _cardWidth: CGFloat { bounds.width - 2 * _cardInset }
    func _height(_ answer: CGFloat?, or usual: CGFloat) -> CGFloat {
      let known = _known(answer, or: nil) ?? .nan
      return known.isNaN ? _known(usual, or: -1) : known
    }
    /// A negative height leaves it to the view. The result is the height that it takes.
    func _place(_ view: UIView, at top: CGFloat, height given: CGFloat, inset: CGFloat) -> CGFloat {
      if view.superview !== self { addSubview(view) }
      _placed.append(view)
      view.translatesAutoresizingMaskIntoConstraints = true
      view.autoresizingMask = []
      let width = bounds.width - 2 * inset
      view.frame = CGRect(x: inset, y: top, width: width, height: given >= 0 ? given : view.frame.height)
      guard given < 0 else { return given }
      let fitted = view.systemLayoutSizeFitting(
        CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
        verticalFittingPriority: .fittingSizeLevel)
      if case let height = _known(fitted.height, or: 44), height > 0 { view.frame.size.height = height }
      return view.frame.height
    }
    func _placeTitle(ofSection section: Int, isHeader: Bool, at top: CGFloat) -> CGFloat {
      let key = [section, isHeader ? 0 : 1]
      if _titles[key] == nil {
        let own =
          isHeader
          ? _looks?.tableView(self, viewForHeaderInSection: section)
          : _looks?.tableView(self, viewForFooterInSection: section)
        let text =
          isHeader
          ? dataSource?.tableView(self, titleForHeaderInSection: section)
          : dataSource?.tableView(self, titleForFooterInSection: section)
        _titles[key] =
          _known(own, or: nil)
          ?? _known(text, or: nil).map {
            UITableViewHeaderFooterView(_title: $0, isHeader: isHeader, isGrouped: style != .plain)
          }
      }
      let answer =
        isHeader
        ? _looks?.tableView(self, heightForHeaderInSection: section)
        : _looks?.tableView(self, heightForFooterInSection: section)
      let height = _height(answer, or: isHeader ? sectionHeaderHeight : sectionFooterHeight)
      guard let view = _titles[key] else {
        let usual: CGFloat = isHeader && section == 0 && tableHeaderView == nil ? 35 : 17.5
        return style == .plain ? 0 : height > 0 ? height : usual
      }
      let padding: CGFloat =
        isHeader && style == .plain && height != 0 ? (sectionHeaderTopPadding < 0 ? 22 : sectionHeaderTopPadding) : 0
      if isHeader {
        _looks?.tableView(self, willDisplayHeaderView: view, forSection: section)
      } else {
        _looks?.tableView(self, willDisplayFooterView: view, forSection: section)
      }
      return padding + _place(view, at: top + padding, height: height, inset: _cardInset)
    }
    func _placeRow(at path: IndexPath, of count: Int, at top: CGFloat) -> CGFloat {
      let isNew = _cells[path] == nil
      if isNew {
        var made: UITableViewCell = _unknown("a table's data source gives no cell")
        _attempt { made = dataSource!.tableView(self, cellForRowAt: path) }
        if _Scene.shown != nil, !_isKnownOrPassedOver(made), let sample = _makeSample() as? UITableViewCell {
          made = sample
        }
        _cells[path] = _isKnown(made) ? made : UITableViewCell(_standingFor: made)
      }
      let cell = _cells[path]!
      cell._onTap = _known(allowsSelection, or: true) && _looks != nil ? { [unowned self] in _choose(path) } : nil
      if _selected.contains(path) { _attempt { cell.setSelected(true, animated: false) } }
      cell._take(placeIn: self, isFirst: path.row == 0, isLast: path.row == count - 1)
      let height = _place(
        cell, at: top,
        height: _height(_looks?.tableView(self, heightForRowAt: path), or: cell._staticHeight ?? rowHeight),
        inset: _cardInset)
      if isNew { _attempt { _looks?.tableView(self, willDisplay: cell, forRowAt: path) } }
      return height
    }
    func _choose(_ path: IndexPath) {
      _select(path)
      _looks?.tableView(self, didSelectRowAt: path)
    }
    func _placePrototypes(from start: CGFloat) -> CGFloat {
      let cells = _cellIdentifiers.compactMap { _makers[$0]?() as? UITableViewCell }
      var top = start
      for cell in cells {
        cell._take(placeIn: self, isFirst: cell === cells.first, isLast: cell === cells.last)
        top += _place(cell, at: top, height: cell._storedHeight ?? rowHeight, inset: _cardInset)
      }
      return top
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      guard _placedFor != bounds else { return }
      _placedFor = bounds
      let before = _placed
      _placed = []
      if let backgroundView {
        _ = _place(backgroundView, at: bounds.minY, height: bounds.height, inset: 0)
        sendSubviewToBack(backgroundView)
      }
      var top = tableHeaderView.map { _place($0, at: 0, height: $0.frame.height, inset: 0) } ?? 0
      for section in 0..<numberOfSections {
        let count = numberOfRows(inSection: section)
        guard top < bounds.maxY + 100 else {
          top += 44 * CGFloat(count)
          continue
        }
        top += _placeTitle(ofSection: section, isHeader: true, at: top)
        var row = 0
        while row < count, top < bounds.maxY + 100 {
          top += _placeRow(at: IndexPath(row: row, section: section), of: count, at: top)
          row += 1
        }
        top += 44 * CGFloat(count - row)
        top += _placeTitle(ofSection: section, isHeader: false, at: top)
      }
      if _known(dataSource?.sectionIndexTitles(for: self), or: nil) != nil { _passOver("a table's index is not drawn") }
      if _showsPrototypes(hasItems: !_cells.isEmpty) { top = _placePrototypes(from: top) }
      top += tableFooterView.map { _place($0, at: top, height: $0.frame.height, inset: 0) } ?? 0
      for view in before where !_placed.contains(view) { view.removeFromSuperview() }
      contentSize = CGSize(width: bounds.width, height: top)
    }
    """
}
