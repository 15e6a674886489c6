import Interpreter
import ViewLayout

/// `Grid`, and the lazy grids.
enum Grids {
  /// The key of the trait that holds a `ViewLayout.GridRow`.
  private static let rowTrait = "gridRow"

  static let tables: [LibraryTable] = [
    .swiftUI("struct Grid: View", [grid]),
    .swiftUI("struct GridRow: View", [row]),
    .swiftUI("struct GridItem", source: item),
    lazyGrid("LazyVGrid", .vertical, tracks: "columns", alignment: "HorizontalAlignment"),
    lazyGrid("LazyHGrid", .horizontal, tracks: "rows", alignment: "VerticalAlignment"),
    .modifiers([
      cell("func gridCellColumns(_ count: Int)") { $0.gridColumns = try $1.integer("count") ?? 1 },
      cell("func gridCellAnchor(_ anchor: UnitPoint)") { $0.gridAnchor = try $1.point("anchor") },
      cell("func gridCellUnsizedAxes(_ axes: Axis.Set)") { $0.gridUnsizedAxes = try $1.axes() ?? [] },
      cell("func gridColumnAlignment(_ alignment: HorizontalAlignment)") { traits, use in
        traits.gridColumnAlignment = try use.alignmentKey(on: .horizontal)
      },
    ]),
  ]

  private static let grid = Binding.view(
    """
    init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil, \
    @ViewBuilder content: () -> Any)
    """
  ) { use in
    let rows = try use.children(along: .vertical).map { $0.traits.values[rowTrait] as? GridRow ?? .fullWidth($0) }
    return try .grid(
      alignment: use.alignment(), horizontalSpacing: use.number("horizontalSpacing"),
      verticalSpacing: use.number("verticalSpacing"), rows)
  }

  /// Outside a grid, a row is only its cells side by side.
  private static let row = Binding.view("init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Any)") {
    use in
    let cells = try use.children(along: .horizontal)
    let row = GridRow.cells(cells, alignment: try use.alignmentKey(on: .vertical))
    return View.hStack(cells).layoutValue(row, for: rowTrait)
  }

  private static let item = """
    enum Size {
      case fixed(CGFloat)
      case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
      case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }
    var size: Size
    var spacing: CGFloat?
    var alignment: Alignment?
    init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
      self.size = size
      self.spacing = spacing
      self.alignment = alignment
    }
    """

  private static func cell(_ declaration: String, _ change: @escaping @Sendable (inout ViewTraits, Use) throws -> Void)
    -> Binding
  {
    .modifier(declaration) { view, use in
      var traits = view.traits
      try change(&traits, use)
      return view.withTraits { $0 = traits }
    }
  }

  private static func lazyGrid(_ name: String, _ axis: Axis, tracks: String, alignment: String) -> LibraryTable {
    let declaration = """
      init(\(tracks) tracks: [GridItem], alignment: \(alignment) = .center, spacing: CGFloat? = nil, \
      pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Any)
      """
    let binding = Binding.view(declaration) { use in
      let items = try use.read("tracks") { try $0.value.asArray.map(gridItem) } ?? [GridItem(), GridItem()]
      let sections = try use.children(along: nil, isLazy: true).sections.map { section in
        GridSection(header: section.header, cells: section.rows, footer: section.footer)
      }
      return try .lazyGrid(
        axis, items: items, alignment: use.alignmentKey(on: axis.other), spacing: use.number("spacing"), sections)
    }
    return .swiftUI("struct \(name): View", [binding])
  }

  private static func gridItem(_ item: Value) throws -> GridItem {
    guard case .enumCase(let kind, let payload?) = try item.field(0) else { throw try item.field(0).unexpected }
    let lengths = try payload.values.map { try $0.asDouble }
    let sizing: GridItem.Sizing =
      switch kind {
      case 0: .fixed(lengths[0])
      case 1: .flexible(minimum: lengths[0], maximum: lengths[1])
      default: .adaptive(minimum: lengths[0], maximum: lengths[1])
      }
    return try GridItem(
      sizing, spacing: item.field(1).asOptional?.asDouble, alignment: item.field(2).asOptional?.asAlignment)
  }
}
