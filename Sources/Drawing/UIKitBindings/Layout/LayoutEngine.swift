import AutoLayout
import DisplayList
import Interpreter
import SwiftUIBindings
import ViewLayout

/// Solves the constraints of one island, for its frames or for the size that it would like.
struct LayoutEngine {
  /// These are members of `UIView`.
  static let natives: [LibraryTable.Entry] = [
    .native("func _solve(in size: CGSize, priority: Float)") { call in
      let root = try Instance(call)
      let wish = Wish(size: try call[0].asSize, across: try call[1].asDouble, down: try call[1].asDouble)
      let (_, remarks) = try root.easel.settingAside { try LayoutEngine(root, wish).writeFrames() }
      try root.set("_remarks", to: .wrapping(remarks))
      return .void
    },
    .native("func _size(fitting size: CGSize, across: Float, down: Float) -> CGSize") { call in
      let root = try Instance(call)
      let wish = Wish(size: try call[0].asSize, across: try call[1].asDouble, down: try call[2].asDouble)
      return Value(try root.easel.settingAside { try LayoutEngine(root, wish).rootSize }.result)
    },
    .native("static func _resized(_ frame: CGRect, mask: UInt, from old: CGSize, to new: CGSize) -> CGRect") { call in
      Value(try Autoresizing(mask: call[1].asInt, parentSize: call[2].asSize).frame(call[0].asRect, in: call[3].asSize))
    },
  ]

  /// The size that the root is to have, and how much that counts along each axis.
  private struct Wish {
    let size: Size
    let across: Double
    let down: Double

    var fixedSize: Size? { min(across, down) >= Rule.required ? size : nil }
  }

  private let island: Island
  private let parts: IslandProblem
  private let solution: LayoutProblem.Solution
  private let context: LayoutContext

  /// Text wraps at the width that it is given, so an island with such views is solved twice.
  private init(_ root: Instance, _ wish: Wish) throws {
    let island = try Island(root: root)
    let parts = try IslandProblem(island, rootSize: wish.fixedSize)
    let budget = root.easel.interpreter.budget
    let sized = island.members.indices.filter { $0 == 0 ? wish.fixedSize == nil : !island.members[$0].isFramed }
    func solve(with sizes: [Size?]) throws -> LayoutProblem.Solution {
      var problem = parts.problem
      if wish.fixedSize == nil {
        problem.add(Rule(parts.boxes[0][.width], .equal, plus: wish.size.width, priority: wish.across))
        problem.add(Rule(parts.boxes[0][.height], .equal, plus: wish.size.height, priority: wish.down))
      }
      for (position, size) in zip(sized, sizes) {
        for rule in try Self.rules(for: size, of: island.members[position].view, parts.boxes[position]) {
          problem.add(rule)
        }
      }
      return try problem.solve { try budget.charge($0) }
    }

    let natural = try sized.map { try island.members[$0].view.naturalSize(atWidth: 0) }
    let first = try solve(with: natural)
    let wrapped = try zip(sized, natural).map { position, size -> Size? in
      let view = island.members[position].view
      guard try view.flag("_wraps") else { return size }
      return try view.naturalSize(atWidth: max(first[parts.boxes[position]].width, 0.1))
    }
    let hasWrapped = zip(natural, wrapped).contains { $0?.height != $1?.height }
    solution = hasWrapped ? try solve(with: wrapped) : first
    self.island = island
    self.parts = parts
    context = root.easel.makeLayoutContext()
  }

  /// A negative length says that the view has none of its own.
  private static func rules(for size: Size?, of view: Instance, _ box: Box) throws -> [Rule] {
    guard let size, size.width >= 0 || size.height >= 0 else { return [] }
    let priorities = try view.read("_priorities") { list in try list.value.asArray.map { try $0.number(0) } }
    guard let priorities, priorities.count == 4 else { return [] }
    return [(Anchor.Attribute.width, size.width), (.height, size.height)].enumerated().flatMap { axis, wish -> [Rule] in
      guard wish.1 >= 0 else { return [] }
      // UIKit logs no conflict for a required size of content, and lets it give way.
      return [
        Rule(box[wish.0], .atMost, plus: wish.1, priority: min(priorities[axis], 999.5)),
        Rule(box[wish.0], .atLeast, plus: wish.1, priority: min(priorities[axis + 2], 999.5)),
      ]
    }
  }

  private var rootSize: Size {
    let size = solution[parts.boxes[0]].size
    return Size(width: context.roundedUp(size.width), height: context.roundedUp(size.height))
  }

  private func writeFrames() throws {
    for (member, box) in zip(island.members, parts.boxes) {
      if member.parent != nil {
        try member.view.set("_isOpened", to: .bool(member.isOpen))
        // What it noted as the root of an island of its own no longer holds.
        if member.isOpen { try member.view.set("_remarks", to: .optional(nil)) }
      }
      guard member.parent == nil || !member.isFramed else { continue }
      _ = try member.view.object.call("_takeSolution(_:)", Value(context.rounded(solution[box])))
    }
    for (guide, box) in parts.guides { _ = try guide.object.call("_takeSolution(_:)", Value(solution[box])) }
    solution.conflicts.forEach(report)
  }

  private func report(_ conflict: LayoutProblem.Conflict) {
    let constraints = ((conflict.broken.map { [$0] } ?? []) + conflict.others).map { parts.constraints[$0] }
    guard let first = constraints.first else { return }
    let framed = zip(island.members, parts.boxes).filter { conflict.framed.contains($1) }.map { member, _ in
      let isPlacedByRules =
        member.parent != nil && constraints.contains { $0.first.view.identity == member.view.identity }
      let advice = isPlacedByRules ? ", whose `translatesAutoresizingMaskIntoConstraints` is true" : ""
      return "the frame of `\(member.view.className)`" + advice
    }
    let causes = constraints.map(\.description) + framed
    let list = causes.count > 1 ? causes.joined(separator: ", ") : causes[0] + " and what holds its view"
    let fault = first.source.easel.fault("these cannot all hold: " + list, at: first.location)
    first.source.easel.note(fault.kind, fault.message, at: fault.location)
  }
}

extension Instance {
  /// The view's intrinsic size. A width of zero sets no limit.
  fileprivate func naturalSize(atWidth width: Double) throws -> Size? {
    try easel.attempt { try object.call("_naturalSize(atWidth:)", .double(width)).value.asSize }
  }
}
