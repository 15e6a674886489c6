import Interpreter
import ViewLayout

/// Stacks, and the views that part their children.
enum Stacks {
  static let tables: [LibraryTable] = [
    stack("HStack", .horizontal), stack("VStack", .vertical),
    lazyStack("LazyHStack", .horizontal), lazyStack("LazyVStack", .vertical),
    .swiftUI(
      "struct PinnedScrollableViews: OptionSet",
      source: GeometryTypes.optionSetMembers(["sectionHeaders": 1, "sectionFooters": 2])),
    .swiftUI(
      "struct ZStack: View",
      [
        .view("init(alignment: Alignment = .center, @ViewBuilder content: () -> Any)") { use in
          .zStack(alignment: try use.alignment(), try use.children(along: nil))
        }
      ]),
    .swiftUI(
      "struct ViewThatFits: View",
      [
        .view("init(in axes: Axis.Set = [], @ViewBuilder content: () -> Any)") { use in
          .viewThatFits(in: try use.axes() ?? [.horizontal, .vertical], try use.views("content"))
        }
      ]),
    .swiftUI(
      "struct Spacer: View",
      [
        .view("init(minLength: CGFloat? = nil)") { use in
          .spacer(along: use.environment.stackAxis, minLength: try use.number("minLength"))
        }
      ]),
    .swiftUI(
      "struct Divider: View",
      [
        .view("init()") { use in
          let axis = use.environment.stackAxis?.other ?? .horizontal
          return .divider(along: axis, colour: use.environment.colour(system: "separator"))
        }
      ]),
  ]

  private static func alignment(along axis: Axis) -> String {
    "alignment: \(axis == .horizontal ? "VerticalAlignment" : "HorizontalAlignment") = .center"
  }

  private static func stack(_ name: String, _ axis: Axis) -> LibraryTable {
    let declaration = "init(\(alignment(along: axis)), spacing: CGFloat? = nil, @ViewBuilder content: () -> Any)"
    let binding = Binding.view(declaration) { use in
      try .stack(
        axis, alignment: use.alignmentKey(on: axis.other), spacing: use.number("spacing"), use.children(along: axis))
    }
    return .swiftUI("struct \(name): View", [binding])
  }

  private static func lazyStack(_ name: String, _ axis: Axis) -> LibraryTable {
    let declaration = """
      init(\(alignment(along: axis)), spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [], \
      @ViewBuilder content: () -> Any)
      """
    let binding = Binding.view(declaration) { use in
      let children = try use.children(along: axis, isLazy: true)
      return try .lazyStack(axis, alignment: use.alignmentKey(on: axis.other), spacing: use.number("spacing"), children)
    }
    return .swiftUI("struct \(name): View", [binding])
  }
}

extension Use {
  /// The views of a container's `content`.
  ///
  /// - Parameter axis: The axis along which the container lines them up, if it does.
  func children(along axis: Axis?, isLazy: Bool = false) throws -> [View] {
    try views("content") { inner in
      inner.stackAxis = axis
      inner.isLazy = inner.isLazy || isLazy
    }
  }
}
