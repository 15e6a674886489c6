import Catalog
import Interpreter
import SymbolIcons
import ViewLayout

/// `UIImage`, which is recorded like an `Image`.
enum PlatformImages {
  static let tables = [
    LibraryTable("struct UIImage: Hashable", module: "UIKit", (members + properties).flatMap(\.entries))
  ]

  private static let members: [Binding] = [
    .source("enum RenderingMode { case automatic, alwaysOriginal, alwaysTemplate }"),
    .source("enum ResizingMode { case tile, stretch }"),
    .source(configuration),
    .source(conveniences),
    .image("init(_mark mark: Any)") { use in
      ImageDescription(try use["mark"].map { .rendered(try $0.value.asNative(PaintedPart.self)) } ?? .empty)
    },
    .native("static func === (lhs: UIImage?, rhs: UIImage?) -> Bool") { .bool($0[0].isSame(as: $0[1])) },
    .changingImage("func withConfiguration(_ configuration: SymbolConfiguration?)", giving: "UIImage") {
      try $0.configure(by: $1)
    },
    .changingImage("func imageFlippedForRightToLeftLayoutDirection()", giving: "UIImage") { image, _ in
      image.flipsForRightToLeft = true
    },
    .changingImage("func _sliced(by insets: EdgeInsets, isTiled: Bool)", giving: "UIImage") { image, use in
      let caps = try use.insets("insets") ?? .zero
      image.resizing = try use.flag("isTiled") == true ? .tile(capInsets: caps) : .stretch(capInsets: caps)
    },
    .changingImage("func _aligned(by insets: EdgeInsets)", giving: "UIImage") { image, use in
      image.alignmentInsets = try use.insets("insets")
    },
    .native("var size: CGSize") { call in
      let builder = try call.builder
      let environment = Environment(builder.conditions)
      let image = try builder.image(of: TypedValue(call.receiver, call.selfType), in: environment)
      guard let size = PaintedImage(image, builder, in: environment)?.size else {
        throw Abandon("an image is not known")
      }
      return Value(size)
    },
    .image("init()") { _ in ImageDescription(.empty) },
    .image(
      """
      init?(named name: String)
      init?(named name: String, in bundle: Bundle?, compatibleWith traits: Any?)
      init?(named name: String, in bundle: Bundle?, with configuration: Any?)
      init(resource: ImageResource)
      init?(data: Data, scale: CGFloat = 1)
      init(imageLiteralResourceName name: String)
      init(_unknownCall code: String)
      init?(systemName: String)
      init?(systemName: String, compatibleWith traits: Any?)
      init?(systemName: String, withConfiguration configuration: SymbolConfiguration?)
      @_disfavoredOverload static subscript(dynamicMember symbol: String) -> UIImage
      """
    ) { try $0.image() },
    .changingImage("func withRenderingMode(_ mode: RenderingMode)", giving: "UIImage") { image, use in
      image.isTemplate = try use.caseName("mode").flatMap { $0 == "automatic" ? nil : $0 == "alwaysTemplate" }
    },
    .changingImage("func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic)", giving: "UIImage")
    {
      $0.tint = try $1.knownFill("color")
    },
    .changingImage("func _unknownMethod(named name: String)", giving: "UIImage") { _, use in
      use.note(.ignored, "the method `\(try use.string("name") ?? "")` of `UIImage` is ignored")
    },
  ]

  private static let properties: [Binding] = [
    property("alignmentRectInsets: UIEdgeInsets") { image in
      let insets = image.alignmentInsets ?? image.asset?.alignmentInsets ?? .zero
      return .fields(.double(insets.top), .double(insets.leading), .double(insets.bottom), .double(insets.trailing))
    },
    property("isSymbolImage: Bool") { image in
      if case .symbol = image.source { .bool(true) } else { .bool(false) }
    },
    property("_isTemplate: Bool?") { image in
      .optional((image.isTemplate ?? (image.asset?.isTemplate == true ? true : nil)).map(Value.bool))
    },
  ]

  private static func property(_ declaration: String, _ read: @escaping @Sendable (ImageDescription) -> Value)
    -> Binding
  {
    .native("var " + declaration) { call in
      let builder = try call.builder
      return read(try builder.image(of: TypedValue(call.receiver, call.selfType), in: Environment(builder.conditions)))
    }
  }

  private static let conveniences = """
    var scale: CGFloat { UIScreen.main.scale }
    static func !== (lhs: UIImage?, rhs: UIImage?) -> Bool { !(lhs === rhs) }
    static func == (lhs: UIImage, rhs: UIImage) -> Bool { lhs === rhs }
    func hash(into hasher: inout Hasher) {}
    var renderingMode: RenderingMode { _isTemplate.map { $0 ? .alwaysTemplate : .alwaysOriginal } ?? .automatic }
    func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage {
      _aligned(by: EdgeInsets(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right))
    }
    func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? { withConfiguration(configuration) }
    func resizableImage(withCapInsets caps: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
      // A middle of one point looks the same whether it is repeated or stretched.
      let hasNarrowMiddle = size.width - caps.left - caps.right <= 1 || size.height - caps.top - caps.bottom <= 1
      let insets = EdgeInsets(top: caps.top, leading: caps.left, bottom: caps.bottom, trailing: caps.right)
      return _sliced(by: insets, isTiled: resizingMode == .tile && !hasNarrowMiddle)
    }
    func stretchableImage(withLeftCapWidth left: Int, topCapHeight top: Int) -> UIImage {
      let bottom = top == 0 ? 0 : size.height - CGFloat(top) - 1
      let right = left == 0 ? 0 : size.width - CGFloat(left) - 1
      return _sliced(by: EdgeInsets(top: CGFloat(top), leading: CGFloat(left), bottom: bottom, trailing: right), isTiled: false)
    }
    """

  private static let configuration = """
    enum SymbolScale { case `default`, unspecified, small, medium, large }
    enum SymbolWeight { case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black }
    typealias Configuration = SymbolConfiguration
    struct SymbolConfiguration {
      var _font: UIFont? = nil
      var _weight = SymbolWeight.unspecified
      var _scale = SymbolScale.unspecified
      var _colour: UIColor? = nil
      static var unspecified: SymbolConfiguration { SymbolConfiguration(scale: .unspecified) }
      init(scale: SymbolScale) { _scale = scale }
      init(weight: SymbolWeight) { _weight = weight }
      init(hierarchicalColor colour: UIColor) { _colour = colour }
      init(font: UIFont, scale: SymbolScale = .unspecified) {
        _font = font
        _scale = scale
      }
      init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
        self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
      }
      init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified) {
        self.init(font: .systemFont(ofSize: pointSize), scale: scale)
        _weight = weight
      }
      func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
        guard var both = other else { return self }
        both._font = both._font ?? _font
        both._colour = both._colour ?? _colour
        if both._weight == .unspecified { both._weight = _weight }
        if both._scale == .unspecified { both._scale = _scale }
        return both
      }
    }
    """
}

extension ImageDescription {
  fileprivate var asset: ImageAsset? { if case .asset(let asset, _) = source { asset } else { nil } }

  /// Lays the argument `configuration` over what the image has.
  mutating func configure(by use: Use) throws {
    _ = try use.read("configuration") { try configure(by: $0, keepsOwn: false) }
  }

  mutating func configure(by configuration: TypedValue, keepsOwn: Bool) throws {
    func choose<Setting>(_ own: Setting?, _ given: Setting?) -> Setting? { keepsOwn ? own ?? given : given ?? own }
    symbolFont = choose(symbolFont, try configuration.get("_font").content?.value.asNative(DesignToken.Font.self))
    symbolWeight = choose(symbolWeight, DesignToken.Font.weights[try configuration.get("_weight").caseName])
    symbolScale = choose(symbolScale, Symbol.Scale(rawValue: try configuration.get("_scale").caseName))
    guard let colour = try configuration.get("_colour").content else { return }
    tint = Fill(.colour(try colour.value.asNative()))
    symbolMode = "hierarchical"
  }
}
