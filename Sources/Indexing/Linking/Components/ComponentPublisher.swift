import Catalog
import Containers

/// Puts assembled components into the catalog, all those of one stage at once.
struct ComponentPublisher {
  private var published: [ComponentKey: Shared<Component>] = [:]
  private var changed: [(key: ComponentKey, component: Shared<Component>?)] = []

  /// - Parameter component: Nil stands for a component that is no longer listed.
  mutating func add(_ component: Shared<Component>?, for key: ComponentKey) {
    if published[key] != component { changed.append((key, component)) }
  }

  /// Takes every old component out before any new one goes in, since an id may pass from one to another.
  mutating func publish(to catalog: inout Catalog) {
    for (key, _) in changed {
      guard let old = published.removeValue(forKey: key)?.value else { continue }
      catalog.components[old.id] = nil
      catalog.symbols[key.name] = catalog.symbols[key.name]?.filter { $0 != old.id }.nonEmpty
    }
    for case (let key, let component?) in changed {
      published[key] = component
      catalog.components[component.value.id] = component
      catalog.symbols[key.name] = ((catalog.symbols[key.name] ?? []) + [component.value.id]).sorted()
    }
    changed = []
  }
}
