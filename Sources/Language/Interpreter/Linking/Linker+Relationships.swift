import SwiftProgram

// These do what SwiftData's `@Model` macro makes a property do that holds other models.
extension Linker {
  /// Tells the library after each change, so that it can change the other side.
  func relating(_ plain: Accessor, of use: MemberUse) -> Accessor {
    let owner = type(use.member.owner?.selfType ?? .void, in: use)
    return Accessor(get: plain.get) { receiver, _, value in
      try plain.set(&receiver, [], value)
      _ = try owner.call("_relationshipDidChange()", on: receiver)
    }
  }
}
