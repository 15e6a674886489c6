/// What tables and collections have in common: the makers of their views, and the samples that stand for items that
/// are not known.
enum Reuse {
  static let members = """
    var _makers: [String: () -> UIView?] = [:]
    /// The identifiers of its kinds of cell, in the order in which they were registered.
    var _cellIdentifiers: [String] = []
    var _hasPrototypes = false
    var _nextSample = 0
    var _placed: [UIView] = []
    var _placedFor: CGRect? = nil
    func _placeAgain() {
      _placedFor = nil
      setNeedsLayout()
    }
    var _selected: [IndexPath] = []
    func _select(_ path: IndexPath?) {
      guard _isKnownOrPassedOver(path) else { return }
      for other in _selected where !allowsMultipleSelection { _deselect(other) }
      if let path { _selected.append(path) }
      _placeAgain()
    }
    func _deselect(_ path: IndexPath) {
      guard _isKnown(path), _selected.contains(path) else { return }
      _selected.removeAll { $0 == path }
      _cells[path]?.isSelected = false
    }
    func _scroll(to path: IndexPath) {
      if _known(path, or: IndexPath(item: 0, section: 0)) != IndexPath(item: 0, section: 0) {
        _passOver("a list is drawn from its start, though its code scrolls it")
      }
    }
    func _registerCell(_ identifier: String, _ make: @escaping () -> UIView?) {
      guard _isKnownOrPassedOver(identifier) else { return }
      if _makers[identifier] == nil { _cellIdentifiers.append(identifier) }
      _makers[identifier] = make
    }
    func _registerPrototypes(_ prototypes: [NSCoder]) {
      for stored in prototypes { _registerCell(stored["reuseIdentifier"] ?? stored["id"] ?? "") { stored._makeCopy() } }
      _hasPrototypes = !prototypes.isEmpty
    }
    /// Where the identifier is not known, its kinds of cell take turns.
    func _makeCell(_ identifier: String) -> UIView? {
      _isKnownOrPassedOver(identifier) ? _makers[identifier]?() : _makeSample()
    }
    func _makeSample() -> UIView? {
      guard !_cellIdentifiers.isEmpty else { return nil }
      _nextSample += 1
      return _makers[_cellIdentifiers[(_nextSample - 1) % _cellIdentifiers.count]]?()
    }
    func _count(ofSections answer: Int?) -> Int { _isKnownOrPassedOver(answer) ? answer ?? 0 : 1 }
    func _count(ofItems answer: Int?) -> Int {
      _isKnownOrPassedOver(answer) ? answer ?? 0 : _cellIdentifiers.isEmpty ? 0 : min(max(_cellIdentifiers.count, 3), 8)
    }
    /// A scene's list that has no items shows its prototypes, as Interface Builder does.
    func _showsPrototypes(hasItems: Bool) -> Bool {
      guard _Scene.shown != nil, _hasPrototypes, !hasItems else { return false }
      if _Scene.runsCode { _passOver("a list has no items, so its prototypes are shown") }
      return true
    }
    """
}
