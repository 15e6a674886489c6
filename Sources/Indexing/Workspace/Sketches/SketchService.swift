import Catalog
import Containers
import Linking
import Synchronization

/// Draws sketches from frozen facts, so that no save waits for a drawing and no drawing sees half of a save.
final class SketchService: Sendable {
  private let index: SharedIndex
  private let studio: Studio
  private let isUsed = Atomic(false)

  init(_ index: SharedIndex, studio: Studio) {
    self.index = index
    self.studio = studio
  }

  /// Whether any sketch has been drawn, and so may be stale after a save that changes nothing else.
  var hasDrawn: Bool { isUsed.load(ordering: .sequentiallyConsistent) }

  /// Makes the function with which an edition of the index's present state draws.
  ///
  /// Frozen facts make the next save copy the tables that it changes. So until a sketch is first asked for, editions
  /// freeze nothing. One of those takes the facts of the moment of asking, and any later save publishes a new edition.
  func drawingFunction() -> @Sendable (Sketch.Source, Sketch.Options) -> Sketch {
    let frozen = hasDrawn ? index.borrow(\.frozen) : nil
    let frozenLater = LazyValue<FrozenRepository>()
    return { [self] source, options in
      isUsed.store(true, ordering: .sequentiallyConsistent)
      let repository = frozen ?? frozenLater.value { index.borrow(\.frozen) }
      return studio.sketch(source, options, from: studio.inputs(of: repository))
    }
  }
}
