extension Catalog {
  /// Whether the catalog has a contract that JSON files could be payloads of. Only then are they read.
  package var acceptsPayloads: Bool { contracts.contains { $0.value.typeKey != nil } }
}
