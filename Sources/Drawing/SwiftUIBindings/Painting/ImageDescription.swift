import Catalog
import DisplayList
import Interpreter
import StyleLibrary
import SwiftProgram
import SymbolIcons
import ViewLayout

/// An image, with what its modifiers have said about it.
struct ImageDescription {
  enum Source {
    case symbol(String)
    /// The name is nil for an image that is made from data.
    case asset(ImageAsset, name: String?)
    /// What an image renderer has drawn.
    case rendered(PaintedPart)
    case empty
    /// A box is drawn in its place.
    case unknown
  }

  let source: Source
  var resizing = ImageResizing.fixed
  /// This is nil where the asset decides.
  var isTemplate: Bool?
  var tint: Fill?
  var symbolMode: String?
  /// Whether it has a label, or is said to be decoration.
  var isDescribed = false
  /// These are what a `UIImage.SymbolConfiguration` has set.
  var symbolFont: DesignToken.Font?
  var symbolWeight: Int?
  var symbolScale: Symbol.Scale?
  var flipsForRightToLeft = false
  /// This is nil where the asset decides.
  var alignmentInsets: Insets?

  init(_ source: Source) { self.source = source }
}

/// An image in one environment: how large it is, and how to paint it over a rectangle.
struct PaintedImage {
  let size: Size
  /// Only a symbol has a baseline.
  var baseline: Double?
  let paint: (Rect) -> [Item]

  /// Fails for an image that has nothing to paint.
  init?(_ image: ImageDescription, _ builder: TreeBuilder, in environment: Environment) {
    switch image.source {
    case .empty, .unknown: return nil
    case .symbol(let name): self.init(symbol: name, image, builder, in: environment)
    case .rendered(let mark):
      builder.adopt(mark.remarks)
      self.init(
        mark.node.displayList, size: mark.node.frame.size,
        fill: image.isTemplate == true ? environment.foreground : image.tint, in: environment)
    case .asset(let asset, _):
      let isTemplate = image.isTemplate ?? asset.isTemplate
      self.init(asset.picture, fill: isTemplate ? environment.foreground : image.tint, in: environment)
    }
  }

  private init(_ drawn: [Item], size: Size, fill: Fill?, in environment: Environment) {
    let bounds = Rect(origin: .zero, size: size)
    let items =
      fill.map { [.group([.fill(Path(bounds), $0.paint(over: bounds, in: environment))], .mask(drawn))] } ?? drawn
    self.size = size
    paint = { [.group([.group(items, .clip(Path(bounds)))], .transform(Transform(from: bounds, to: $0)))] }
  }

  private init(_ picture: Picture, fill: Fill?, in environment: Environment) {
    size = picture.size
    paint = { frame in
      guard let fill else { return [.image(picture, frame)] }
      return [.template(picture, in: frame, paint: fill.paint(over: frame, in: environment))]
    }
  }

  private init(symbol name: String, _ image: ImageDescription, _ builder: TreeBuilder, in environment: Environment) {
    func setting(_ modifier: String, _ parameter: String) -> TypedValue? {
      environment.settings[modifier]?[parameter]?.content
    }
    let named = try? setting("imageScale", "scale")?.caseName
    let inherited = named.flatMap(Symbol.Scale.init) ?? environment[Symbol.Scale.self]
    let scale = image.symbolScale ?? inherited ?? .medium
    let usualSuffix = environment[FilledSymbols.self] == nil ? "" : ".fill"
    let suffix = (try? setting("symbolVariant", "variant")?.value.field(0).asString) ?? usualSuffix
    var configured = environment
    configured.text.font = image.symbolFont ?? environment.text.font
    configured.text.weight = image.symbolWeight ?? environment.text.weight
    let font = configured.font
    let symbol = Symbol(
      named: name.hasSuffix(suffix) ? name : name + suffix, pointSize: font.size, weight: font.weight, scale: scale)
    if !symbol.isKnown {
      let reason = symbol.problem ?? "no look-alike is known for it"
      builder.note(.placeholder, "a rounded square stands in for a symbol, since \(reason)", at: environment.location)
    }
    var fills =
      image.tint.map { [$0] } ?? (environment.foregrounds.isEmpty ? [environment.foreground] : environment.foregrounds)
    let mode = image.symbolMode ?? (try? setting("symbolRenderingMode", "mode")?.caseName)
    if mode == "hierarchical" { fills = [fills[0], fills[0].opacity(0.3)] }
    if mode == "monochrome" { fills = [fills[0]] }
    if mode == "multicolor" { builder.note(.ignored, "a symbol's own colours are not shown", at: environment.location) }
    let followsDirection = !Set(name.split(separator: ".")).isDisjoint(with: [
      "forward", "backward", "leading", "trailing",
    ])
    let isMirrored = followsDirection && environment.isRightToLeft
    let isResizable = image.resizing != .fixed
    size = isResizable ? symbol.inkBounds.size : symbol.size
    baseline = isResizable ? nil : symbol.baseline
    paint = { [fills] frame in
      let local = Rect(origin: .zero, size: frame.size)
      let paints = fills.map { $0.paint(over: local, in: environment) }
      let items = symbol.items(paints: paints, stretchedOver: isResizable ? local : nil)
      let placing =
        isMirrored ? Transform(a: -1, tx: frame.maxX, ty: frame.minY) : Transform(tx: frame.minX, ty: frame.minY)
      return [.group(items, .transform(placing))]
    }
  }
}

extension ImageDescription {
  var name: String? {
    switch source {
    case .symbol(let name): name
    case .asset(_, let name): name
    case .rendered, .empty, .unknown: nil
    }
  }

  /// The system has a label for each of its symbols.
  var roles: Roles { if case .asset = source, !isDescribed { .picture } else { [] } }
}

extension TreeBuilder {
  /// Most images that a repository lacks are icons of about this size.
  private static let unknownImageSize = Size(width: 24, height: 24)

  /// Describes an `Image` or a `UIImage`. One that is not known is noted.
  func image(of value: TypedValue, in environment: Environment) throws -> ImageDescription {
    try interpreter.budget.descend()
    do {
      guard let use = use(of: value, in: environment), case .image(let make) = use.meaning else {
        throw value.value.unexpected
      }
      return try make(use)
    } catch {
      let cause = try cause(of: error)
      noteBox(for: "an image", because: cause, at: cause.location ?? environment.location)
      return ImageDescription(.unknown)
    }
  }

  func view(of image: ImageDescription, in environment: Environment) -> View {
    guard let painted = PaintedImage(image, self, in: environment) else {
      guard case .unknown = image.source else { return .empty }
      findings.tally.missingImages += 1
      return .standIn(ideal: Self.unknownImageSize)
    }
    countLeaf(in: environment)
    let bar = environment.foreground.colour(in: environment).opacity(0.16)
    return .image(size: painted.size, resizing: image.resizing, baseline: painted.baseline, name: image.name) { frame in
      environment.isRedacted ? [.fill(Path(roundedRect: frame, radius: 2), .colour(bar))] : painted.paint(frame)
    }
  }

  /// The view of one of the system's symbols.
  func symbol(_ name: String, in environment: Environment) -> View {
    view(of: ImageDescription(.symbol(name)), in: environment)
  }
}

extension Use {
  /// The image that the arguments name: `systemName`, `name`, `symbol`, `resource`, `data` or `uiImage`.
  ///
  /// It throws `Abandon` if that is not known.
  func image() throws -> ImageDescription {
    if let code = self["code"] { throw Abandon("`\(try code.value.asString)` is not known") }
    if let name = self["systemName"] {
      var symbol = ImageDescription(.symbol(try name.value.asString))
      try symbol.configure(by: self)
      return symbol
    }
    if let data = self["data"] {
      let bytes = try data.value.field(0).asArray.map { UInt8(truncatingIfNeeded: try $0.asInt) }
      try builder.interpreter.budget.charge(500 + bytes.count)
      guard let picture = try? builder.resources?.picture(from: bytes, scale: max(1, try number("scale") ?? 1)) else {
        throw Abandon("its data is no image")
      }
      return ImageDescription(.asset(ImageAsset(picture, isTemplate: false), name: nil))
    }
    if let image = call["uiImage"] { return try builder.image(of: image, in: environment) }
    let symbol = try self["symbol"]?.value ?? self["resource"]?.value.field(0)
    guard let name = try (symbol ?? self["name"]?.value)?.asString else { return ImageDescription(.empty) }
    try builder.interpreter.budget.charge(500)
    let asset: ImageAsset?
    do {
      let file = environment.location?.file ?? builder.file
      let asker =
        symbol == nil ? ResourceAsker(file: file, bundle: bundle) : ResourceAsker(file: file, bundleOwner: nil)
      asset = try builder.resources?.image(name, isSymbol: symbol != nil, isDark: environment.isDark, for: asker)
    } catch {
      throw Abandon("\(error)")
    }
    // A name that is a string may be a secret, so the note quotes the code that gives it.
    let quoted = symbol == nil ? call.code(of: "name")?.filter { $0 != "\"" } ?? "" : "." + name
    guard let asset else { throw Abandon("the repository has no image `\(quoted)`") }
    return ImageDescription(.asset(asset, name: name))
  }

  /// The view of the image that the arguments name: see `image()`.
  func imageView() throws -> View {
    let image = try builder.attempt(in: environment, image) ?? ImageDescription(.unknown)
    return builder.view(of: image, in: environment).from(Origin("Image", at: environment.location))
  }
}
