/// What every `UIView` takes from its element of a storyboard or a xib.
enum ViewDecoding {
  static let members = """
    /// The element that it was made of.
    var _stored: _Element? = nil
    func _decode(_ coder: NSCoder) {
      _stored = coder._element
      if let colour = coder._colour("backgroundColor") { layer._background = colour }
      if let colour = coder._colour("tintColor") { _ownTint = colour }
      layer.isHidden = coder._flag("hidden") ?? layer.isHidden
      layer.opacity = Float(coder._number("alpha") ?? 1)
      layer.masksToBounds = coder._flag("clipsSubviews") ?? layer.masksToBounds
      contentMode = coder._case("contentMode") ?? .scaleToFill
      let directions: [String: UISemanticContentAttribute] = [
        "forceLeftToRight": .forceLeftToRight, "forceRightToLeft": .forceRightToLeft, "playback": .playback,
        "spatial": .spatial,
      ]
      if let direction = directions[coder["semanticContentAttribute"] ?? ""] { semanticContentAttribute = direction }
      tag = Int(coder._number("tag") ?? 0)
      if !coder._keepsLayout { _decodeLayout(coder) }
      coder._child("safeArea")?._introduce(safeAreaLayoutGuide)
      coder._child("keyboard")?._introduce(keyboardLayoutGuide)
      for stored in coder._parts("subviews") {
        let view = stored._makeView()
        if stored._element!.isInstalled { _insert(view, at: Int.max) }
      }
    }
    /// Adds a view that has the same edges.
    func _pin(_ view: UIView) {
      view.translatesAutoresizingMaskIntoConstraints = false
      addSubview(view)
      NSLayoutConstraint.activate([
        view.leftAnchor.constraint(equalTo: leftAnchor), view.rightAnchor.constraint(equalTo: rightAnchor),
        view.topAnchor.constraint(equalTo: topAnchor), view.bottomAnchor.constraint(equalTo: bottomAnchor),
      ])
    }
    /// Xcode gives a view that has no constraints some that keep its frame.
    func _decodeLayout(_ coder: NSCoder) {
      if let stored = coder._child("frame") { layer.frame = stored._rect }
      translatesAutoresizingMaskIntoConstraints =
        coder._flag("translatesAutoresizingMaskIntoConstraints") != false || coder._flag("fixedFrame") == true
      let parts = ["flexibleMinX", "widthSizable", "flexibleMaxX", "flexibleMinY", "heightSizable", "flexibleMaxY"]
      if let mask = coder._child("autoresizingMask") {
        autoresizingMask = AutoresizingMask(
          rawValue: parts.reversed().reduce(0) { 2 * $0 + (mask._flag($1) == true ? 1 : 0) })
      }
      let names = [
        "horizontalHugging", "verticalHugging", "horizontalCompressionResistance", "verticalCompressionResistance",
      ]
      for (position, name) in names.enumerated() {
        if let priority = coder._number(name + "Priority") { _priorities[position] = UILayoutPriority(Float(priority)) }
      }
      preservesSuperviewLayoutMargins =
        coder._flag("preservesSuperviewLayoutMargins") ?? preservesSuperviewLayoutMargins
      insetsLayoutMarginsFromSafeArea = coder._flag("insetsLayoutMarginsFromSafeArea") ?? true
      if let margins = coder._child("layoutMargins") { layoutMargins = margins._insets }
      if let margins = coder._child("directionalLayoutMargins") {
        directionalLayoutMargins = margins._directionalInsets
      }
    }
    """
}
