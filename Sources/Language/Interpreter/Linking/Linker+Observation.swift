import SwiftProgram
import TypeChecking

/// Knows who is watching which properties of `@Observable` objects.
package final class Observation {
  private struct Property: Hashable {
    let object: Int
    let member: Member
  }

  /// The properties that have been read, for each `track` that is under way.
  private var readings: [Set<Property>] = []
  private var watchers: [(properties: Set<Property>, onChange: FunctionValue)] = []

  /// Does some work. Before the next change to any property that the work read, `onChange` is called, once.
  package func track(_ work: () throws -> Value, onChange: FunctionValue) rethrows -> Value {
    readings.append([])
    defer {
      let read = readings.popLast() ?? []
      if !readings.isEmpty { readings[readings.count - 1].formUnion(read) }
      if !read.isEmpty { watchers.append((read, onChange)) }
    }
    return try work()
  }

  fileprivate func noteReading(_ member: Member, of object: Object) {
    if !readings.isEmpty { readings[readings.count - 1].insert(Property(object: object.identity, member: member)) }
  }

  fileprivate func isWatched(_ member: Member, of object: Object, _ budget: Budget) throws -> Bool {
    try budget.charge(watchers.count)
    return watchers.contains { $0.properties.contains(Property(object: object.identity, member: member)) }
  }

  fileprivate func announceChange(to member: Member, of object: Object) throws {
    let property = Property(object: object.identity, member: member)
    let due = watchers.filter { $0.properties.contains(property) }
    watchers.removeAll { $0.properties.contains(property) }
    for watcher in due { _ = try watcher.onChange() }
  }

}

// These do what the `@Observable` macro makes a stored property do.
extension Linker {
  func isTracked(_ member: Member) -> Bool {
    member.owner?.hasAttribute("Observable") == true && member.isInstanceMember && !member.isLet
      && !member.hasAttribute("ObservationIgnored") && program.isStored(member)
  }

  func tracking(_ plain: Accessor, of use: MemberUse) -> Accessor {
    let member = use.member
    let type = type(program.signature(of: member).result, in: use)
    let budget = budget
    return Accessor(
      get: { [unowned interpreter] receiver, _ in
        interpreter.observation.noteReading(member, of: try receiver.asObject)
        return try plain.get(&receiver, [])
      },
      set: { [unowned interpreter] receiver, _, value in
        let object = try receiver.asObject
        // Assigning an equal value is no change.
        if try interpreter.observation.isWatched(member, of: object, budget),
          try !type.isSame(plain.get(&receiver, []), value)
        {
          try interpreter.observation.announceChange(to: member, of: object)
        }
        try plain.set(&receiver, [], value)
      },
      modify: { [unowned interpreter] receiver, _, change in
        let object = try receiver.asObject
        interpreter.observation.noteReading(member, of: object)
        if try interpreter.observation.isWatched(member, of: object, budget) {
          try interpreter.observation.announceChange(to: member, of: object)
        }
        try plain.modify(&receiver, [], change)
      })
  }
}

extension RuntimeType {
  fileprivate func isSame(_ old: Value, _ new: Value) throws -> Bool {
    if conforms(to: "Equatable") { return try areEqual(old, new) }
    return try nominal?.kind == .class && old.asObject === new.asObject
  }
}
