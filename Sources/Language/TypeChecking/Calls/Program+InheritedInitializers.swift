import SwiftProgram

extension Program {
  /// The initialisers that a class declares, and then those that it inherits.
  ///
  /// A class with no designated initialiser inherits all of its superclass's. One that implements each designated
  /// initialiser of its superclass inherits the convenience ones. Any other inherits none.
  func usableInitializers(of nominal: Nominal) -> [Member] {
    context(of: nil).lineage(of: nominal.selfType).compactMap(\.nominal).reversed().reduce([]) { above, ancestor in
      let own = members(of: ancestor, named: "init")
      guard own.contains(where: \.isDesignatedInitializer) else { return own + above }
      let labels = own.map { signature(of: $0).labels }
      let implementsAll = above.allSatisfy { !$0.isDesignatedInitializer || labels.contains(signature(of: $0).labels) }
      return implementsAll ? own + above.filter { !$0.isDesignatedInitializer } : own
    }
  }
}
