import Interpreter

/// The tables of all sequences and collections.
enum CollectionTables {
  static let all: [LibraryTable] = [
    SequenceProtocols.tables, SequenceAlgorithms.tables, CollectionAlgorithms.tables, ChangingCollections.tables,
    Slices.tables, Positions.tables, Ranges.tables, SequenceAdapters.tables, GeneratedSequences.tables,
    Arrays.tables, ArraySlices.tables, Dictionaries.tables, Sets.tables, SetProtocols.tables, Results.tables,
    LazySequences.tables, Randomness.tables, Mirrors.tables,
  ].flatMap(\.self)
}
