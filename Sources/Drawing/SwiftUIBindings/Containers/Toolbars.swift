import Interpreter
import SystemViews
import ViewLayout

/// `toolbar`, its items, and the modifiers that show, hide and colour bars. Toolbar content is recorded as views are.
enum Toolbars {
  private static let trait = "toolbarEntry"

  /// Where each placement goes on a phone. Those without a side are not in a bar.
  private static let placements: KeyValuePairs<String, ToolbarEntry.Side?> = [
    "automatic": .trailing, "primaryAction": .trailing, "confirmationAction": .trailing,
    "destructiveAction": .trailing, "topBarTrailing": .trailing, "navigationBarTrailing": .trailing,
    "cancellationAction": .leading, "navigation": .leading, "topBarLeading": .leading,
    "navigationBarLeading": .leading, "principal": .principal, "title": .principal, "bottomBar": .bottom,
    "status": .bottom, "secondaryAction": nil, "keyboard": nil, "subtitle": nil, "largeTitle": nil,
    "largeSubtitle": nil,
  ]

  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "SwiftUI",
      [
        .source("typealias ToolbarContent = View"), .source("typealias CustomizableToolbarContent = View"),
        .source("typealias ToolbarContentBuilder = ViewBuilder"),
      ]),
    .swiftUI("enum ToolbarItemPlacement", source: "case " + placements.map(\.key).joined(separator: ", ")),
    .swiftUI("enum ToolbarPlacement", source: "case automatic, navigationBar, tabBar, bottomBar, windowToolbar"),
    .swiftUI("enum SpacerSizing", source: "case flexible, fixed"),
    .swiftUI(
      "struct ToolbarItem: View",
      [
        .views(
          "init(id: String = \"\", placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Any)"
        ) { use in
          let views = try content(of: use)
          return try entries(views.isEmpty ? [] : [views.sideBySide], use)
        }
      ]),
    .swiftUI(
      "struct ToolbarItemGroup: View",
      [
        .views("init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Any)") { use in
          try entries(content(of: use), use)
        }
      ]),
    .swiftUI(
      "struct ToolbarSpacer: View",
      [.views("init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic)", spacer)]),
    .modifiers([
      .views(
        """
        func toolbar(@ViewBuilder content: () -> Any)
        func toolbar(id: String, @ViewBuilder content: () -> Any)
        func navigationBarItems(leading: any View)
        func navigationBarItems(trailing: any View)
        func navigationBarItems(leading: any View, trailing: any View)
        """
      ) { use in
        let views = try use.base { $0 = $0.inside("toolbar") }
        use.environment.navigationItem?.add(toolbar: use)
        return views
      },
      .modifier("func sharedBackgroundVisibility(_ visibility: Visibility)") { view, use in
        guard var entry = view.traits.values[trait] as? ToolbarEntry, try use.visibility() == false else { return view }
        entry.item = entry.view.map(BarItem.bare) ?? entry.item
        return view.layoutValue(entry, for: trait)
      },
      styling(.visibility, "toolbar", "toolbarVisibility", parameter: "visibility: Visibility"),
      styling(
        .backgroundVisibility, "toolbarBackground", "toolbarBackgroundVisibility", parameter: "visibility: Visibility"),
      styling(.background, "toolbarBackground", parameter: "style: $Style"),
      styling(.colourScheme, "toolbarColorScheme", parameter: "scheme: ColorScheme?"),
    ]),
  ]

  /// Builds the items of one use of `toolbar` or `navigationBarItems`.
  static func items(of use: Use) throws -> [ToolbarEntry] {
    let sides: KeyValuePairs<String, ToolbarEntry.Side> = [
      "leading": .leading, "trailing": .trailing, "content": .trailing,
    ]
    return try sides.flatMap { name, side in
      try use.views(name).map { $0.traits.values[trait] as? ToolbarEntry ?? ToolbarEntry(side: side, item: .view($0)) }
    }
  }

  private static func side(of use: Use) throws -> ToolbarEntry.Side? {
    let name = try use.caseName("placement") ?? "automatic"
    return placements.first { $0.key == name }?.value
  }

  private static func content(of use: Use) throws -> [View] {
    guard try side(of: use) != nil else { return [] }
    let confirms = try use.caseName("placement") == "confirmationAction"
    return try use.views("content") { if confirms { $0.text.defaultFont = .init(.headline) } }
  }

  private static func entries(_ views: [View], _ use: Use) throws -> [View] {
    guard let side = try side(of: use) else { return [] }
    return views.map { view in
      let item: BarItem = view.traits.isSpacer ? .spacer(isFlexible: side == .bottom) : .view(view)
      return view.layoutValue(ToolbarEntry(side: side, item: item), for: trait)
    }
  }

  private static func spacer(_ use: Use) throws -> [View] {
    guard let side = try side(of: use) else { return [] }
    let isFlexible = try side == .bottom && use.caseName("sizing") != "fixed"
    return [View.empty.layoutValue(ToolbarEntry(side: side, item: .spacer(isFlexible: isFlexible)), for: trait)]
  }

  /// Modifiers that say something about the bars that they name.
  private static func styling(_ request: NavigationItem.Request, _ names: String..., parameter: String) -> Binding {
    let declarations = names.flatMap { name in
      ["func \(name)(_ \(parameter))", "func \(name)(_ \(parameter), for bars: ToolbarPlacement...)"]
    }
    return .views(declarations.joined(separator: "\n")) { use in
      let views = try use.base()
      let bars = try use.read("bars") { try $0.elements().map { try $0.caseName } } ?? ["automatic"]
      let item = use.environment.navigationItem
      if bars.contains("automatic") || bars.contains("navigationBar") { item?.add(request, use) }
      if bars.contains("bottomBar"), request == .visibility { item?.add(.bottomVisibility, use) }
      if bars.contains("tabBar") { use.environment[TabBarRequests.Link.self]?.requests?.add(request, use) }
      return views
    }
  }
}

/// An item, and the part of the bars that it goes to.
struct ToolbarEntry {
  enum Side {
    case leading, principal, trailing, bottom
  }

  let side: Side
  var item: BarItem

  var view: View? {
    switch item {
    case .view(let view), .bare(let view): view
    case .spacer: nil
    }
  }
}

extension [ToolbarEntry] {
  func at(_ side: ToolbarEntry.Side) -> [BarItem] { filter { $0.side == side }.map(\.item) }
}
