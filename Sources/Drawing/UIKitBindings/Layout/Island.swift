import AutoLayout
import DisplayList
import Interpreter
import ViewLayout

/// The views whose frames are solved together: a root, and all below it down to those that have frames of their own.
///
/// What lies inside such a view is an island apart, unless a constraint from above reaches into it.
struct Island {
  struct Member {
    let view: Instance
    let parent: Int?
    /// Whether its frame is given, as it is where autoresizing is translated or no constraint speaks of it.
    var isFramed: Bool
    /// Whether its subviews belong to the island too.
    var isOpen = false
    var constraints: [Constraint] = []
  }

  /// Each comes after its parent.
  private(set) var members: [Member] = []
  /// The views that constraints speak of.
  private var mentioned: Set<Int> = []
  /// The views that hold any of those.
  private var reached: Set<Int> = []

  init(root: Instance) throws {
    try Self.updateConstraints(below: root)
    try add(root, in: nil)
  }

  private static func updateConstraints(below view: Instance) throws {
    try view.easel.interpreter.budget.descend()
    for subview in try view.instances("_subviews") where try !subview.flag("_hasOwnFrame") {
      try updateConstraints(below: subview)
    }
    if try view.flag("_needsConstraints") { _ = try view.object.call("updateConstraintsIfNeeded()") }
  }

  private mutating func add(_ view: Instance, in parent: Int?) throws {
    try view.easel.interpreter.budget.descend()
    let position = members.count
    let hasOwnFrame = try view.flag("_hasOwnFrame")
    members.append(Member(view: view, parent: parent, isFramed: hasOwnFrame))
    guard parent == nil || !hasOwnFrame || reached.contains(view.identity) else { return }
    members[position].isOpen = true
    members[position].constraints = try view.instances("_constraints").compactMap(Constraint.init)
    for end in members[position].constraints.flatMap(\.ends) { try mention(end.view, by: view) }
    let arranged = try view.instances("_arranged")
    for member in arranged { try mention(member, by: view) }
    if !hasOwnFrame, arranged.isEmpty, !mentioned.contains(view.identity) {
      members[position].isFramed = try view.flag("_lacksNaturalSize")
    }
    for subview in try view.instances("_subviews") { try add(subview, in: position) }
  }

  private mutating func mention(_ view: Instance, by holder: Instance) throws {
    mentioned.insert(view.identity)
    var inner = view
    while inner.identity != holder.identity, let outer = try inner.instance("superview"),
      reached.insert(outer.identity).inserted
    {
      inner = outer
    }
  }
}
