import Containers
import PlainText

// A class and its own xib, such as `ChipView` and `ChipView.xib`, are two components in the catalog and one on the site.

extension Component {
  /// The other half of a class and its own xib.
  package var partner: ComponentID? { ownXib ?? ownClass }

  /// Gives the component as the site shows it. For a class and for its own xib, that is the class with the xib's scenes
  /// after its own stories. The scenes keep their ids, which start with the xib's.
  package func asShown(lookUp: (ComponentID) -> Component?) -> Component {
    guard let other = partner.flatMap(lookUp), other.partner == id else { return self }
    return ownXib == nil ? other.including(xib: self) : including(xib: other)
  }

  private func including(xib: Component) -> Component {
    var joined = self
    joined.stories += xib.stories
    joined.scenes.removeAll { $0.component == xib.id }
    let usedByEither = (uses + xib.uses).filter { $0.id != id }.distinct(by: \.id)
    joined.uses = usedByEither.sorted { $0.name.naturallyPrecedes($1.name) }
    return joined
  }
}

extension Catalog {
  /// The component that the site shows for an id. See `Component.asShown`.
  package func shownComponent(_ id: ComponentID) -> Component? { self[id]?.asShown { self[$0] } }
}
