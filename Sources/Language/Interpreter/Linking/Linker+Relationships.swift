import SwiftProgram
import TypeChecking

// These do what SwiftData's `@Model` macro makes a property do that holds other models.
extension Linker {
  /// Tells the library before each reading and after each change, so that it can keep the other side in step.
  func relating(_ plain: Accessor, of use: MemberUse, access: Call.Access) -> Accessor {
    let owner = type(use.member.owner?.selfType ?? .void, in: use)
    let isInitializing = access == .initializing
    return Accessor(
      get: { receiver, _ in
        if !isInitializing { _ = try owner.call("_relationshipWillBeRead()", on: receiver) }
        return try plain.get(&receiver, [])
      },
      set: { receiver, _, value in
        try plain.set(&receiver, [], value)
        _ = try owner.call(isInitializing ? "_relationshipWasInitialized()" : "_relationshipDidChange()", on: receiver)
      })
  }
}
