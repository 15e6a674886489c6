import Interpreter

/// The traits of swift-snapshot-testing-macros, and the images that it records under them.
enum SnapshotMacros {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct SnapshotConfiguration<T>", of: "SnapshotTestingMacros",
      """
      let name: String?
      let value: T
      init(name: String?, value: T) {
        self.name = name
        self.value = value
      }
      """),
    LibraryTable("enum SizesSnapshotTrait", of: "SnapshotTestingMacros", sizes),
    LibraryTable("struct _MacroTrait", of: "SnapshotTestingMacros", trait),
    LibraryTable("struct _MacroTest", of: "SnapshotTestingMacros", test),
  ]

  private static let sizes = """
    enum Device { case iPhoneX, iPhone12, iPadPro11, iPadPro12_9 }
    enum DeviceSizingOption { case widthAndHeight, widthButMinimumHeight, heightButMinimumWidth }
    struct Length: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
      let points: CGFloat?
      init(points: CGFloat?) { self.points = points }
      init(integerLiteral value: Int) { points = CGFloat(value) }
      init(floatLiteral value: Double) { points = CGFloat(value) }
      static var minimum: Length { Length(points: nil) }
      static func fixed(_ points: Double) -> Length { Length(points: CGFloat(points)) }
    }
    struct Size {
      let width: CGFloat?
      let height: CGFloat?
      let name: String
      init(width: Length, height: Length, scale: Double? = nil) {
        self.width = width.points
        self.height = height.points
        switch (width.points != nil, height.points != nil) {
        case (true, true): name = "fixed-size"
        case (true, false): name = "min-height"
        case (false, true): name = "min-width"
        case (false, false): name = "min-size"
        }
      }
      init(_ device: Device, fitting: DeviceSizingOption) {
        let screens: [Device: (CGFloat, CGFloat)] = [
          .iPhoneX: (375, 812), .iPhone12: (390, 844), .iPadPro11: (1194, 834), .iPadPro12_9: (1366, 1024),
        ]
        width = fitting == .heightButMinimumWidth ? nil : screens[device]!.0
        height = fitting == .widthButMinimumHeight ? nil : screens[device]!.1
        name = String(describing: device) + (width == nil ? "-min-width" : height == nil ? "-min-height" : "")
      }
    }
    """

  private static let trait = """
    typealias Length = SizesSnapshotTrait.Length
    typealias Size = SizesSnapshotTrait.Size
    enum Theme { case light, dark, all }
    let change: (inout _MacroTest) -> Void
    init(_ change: @escaping (inout _MacroTest) -> Void = { _ in }) { self.change = change }
    static func sizes(_ sizes: [Size]) -> _MacroTrait { _MacroTrait { $0.sizes = sizes } }
    static func sizes(_ first: Size, _ others: Size...) -> _MacroTrait { sizes([first] + others) }
    static func sizes(_ length: Length, scale: Double? = nil) -> _MacroTrait { sizes(width: length, height: length) }
    static func sizes(width: Length = .minimum, height: Length = .minimum, scale: Double? = nil) -> _MacroTrait {
      sizes([Size(width: width, height: height)])
    }
    static func sizes(
      devices: SizesSnapshotTrait.Device..., fitting: SizesSnapshotTrait.DeviceSizingOption = .widthAndHeight
    ) -> _MacroTrait {
      sizes(devices.map { Size($0, fitting: fitting) })
    }
    static func theme(_ theme: Theme) -> _MacroTrait { _MacroTrait { $0.themes = theme == .all ? [.light, .dark] : [theme] } }
    static func backgroundColor(_ colour: Color) -> _MacroTrait { _MacroTrait { $0.background = colour } }
    static func backgroundColor(uiColor: UIColor) -> _MacroTrait { backgroundColor(Color(uiColor: uiColor)) }
    static func padding(_ insets: EdgeInsets) -> _MacroTrait { _MacroTrait { $0.pad = { AnyView($0.padding(insets)) } } }
    static func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> _MacroTrait {
      _MacroTrait { $0.pad = { AnyView($0.padding(edges, length ?? 16)) } }
    }
    static func padding(_ length: CGFloat) -> _MacroTrait { padding(.all, length) }
    static var padding: _MacroTrait { padding(.all) }
    \(["bug", "diffTool", "disabled", "record", "strategy", "tags", "timeLimit"].map(idleTrait).joined(separator: "\n"))
    static var record: _MacroTrait { _MacroTrait() }
    static func enabled(if condition: _Outside, _ comment: _Outside = 0) -> _MacroTrait { _MacroTrait() }
    """

  /// A trait that changes no picture.
  private static func idleTrait(_ name: String) -> String {
    "static func \(name)(_ first: _Outside = 0, _ others: _Outside...) -> _MacroTrait { _MacroTrait() }"
  }

  private static let test = #"""
    let name: String
    var sizes = [SizesSnapshotTrait.Size(width: .minimum, height: .minimum)]
    var themes: [_MacroTrait.Theme] = [.light, .dark]
    var pad: (AnyView) -> AnyView = { $0 }
    var background = Color.clear
    init(name: String) { self.name = name }
    static func list<T>(configurations: [SnapshotConfiguration<T>]) -> [SnapshotConfiguration<T>] { configurations }
    static func list<T>(configurations: () -> [SnapshotConfiguration<T>]) -> [SnapshotConfiguration<T>] { configurations() }
    static func list<Values: Sequence>(configurationValues: Values) -> [SnapshotConfiguration<Values.Element>] {
      configurationValues.map { SnapshotConfiguration(name: "\($0)", value: $0) }
    }
    static func list<T>(configurationValues: () -> [T]) -> [SnapshotConfiguration<T>] {
      list(configurationValues: configurationValues())
    }
    mutating func apply(_ trait: _MacroTrait) {
      if _isKnownOrPassedOver(trait) { trait.change(&self) }
    }
    func record(in configuration: String?, _ make: () throws -> Any) {
      let folder = configuration.map { "/\($0) configuration" } ?? ""
      for size in sizes {
        for theme in themes where _Recorder.record("\(name)_\(size.name)_\(theme)", .counter, in: folder) {
          var shot = framed(try! make(), to: size)
          shot.config.traits = UITraitCollection(userInterfaceStyle: theme == .dark ? .dark : .light)
          _Shot.show(shot, orElse: shot)
        }
      }
    }
    /// A length that is not fixed is the view's ideal one.
    func framed(_ subject: Any, to size: SizesSnapshotTrait.Size) -> _Shot {
      guard let view = subject as? any View else { return _Shot(subject) }
      let sized = pad(AnyView(view)).frame(width: size.width, height: size.height)
      var shot = _Shot(sized.fixedSize().background(background))
      shot.isSmallest = true
      return shot
    }
    """#
}
