import Interpreter
import SystemViews
import ViewLayout

/// `DisclosureGroup`, which starts closed unless its binding opens it.
enum DisclosureGroups {
  static let tables: [LibraryTable] = [.swiftUI("struct DisclosureGroup: View", [.views(declarations, group)])]

  private static let declarations = """
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(_ label: $Title, @ViewBuilder content: () -> Any)
    init(_ label: $Title, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Any)
    """

  private static func group(_ use: Use) throws -> [View] {
    let own = use.held("isExpanded", startingAs: false)
    let isOpen = (try? use.bound("isExpanded")?.value.asBool) ?? own.value
    let touch = use.tap {
      own.value = !isOpen
      try use.write(.bool(!isOpen), to: "isExpanded")
    }
    let isInList = use.environment.controlPlace == .listRow
    let tint = use.environment.tintOrAccent
    let label = try use.label("label") { inner in
      inner.stackAxis = .horizontal
      if !isInList { inner.suggestForeground(tint) }
    }
    let look = use.containerLook
    let chevron = (look.isRounded ? Fill(system: "label") : tint).colour(in: use.environment)
    let heading = View.hStack(label).withChevron(chevron, isOpen: isOpen, look: look).touching(touch)
    let content = isOpen ? try use.views("content") { $0.stackAxis = .vertical } : []
    guard isInList else { return [.vStack(spacing: 0, [heading.padding(.vertical, 4), content.stacked])] }
    return [heading] + content.map { $0.padding([.leading], 20) }
  }
}
