/// Counts of the work that has gone into the editions so far.
package struct Activity: Sendable {
  /// The progress through the files that are being read now, or through the last batch.
  package var progress = (done: 0, total: 0)
  package var filesRead = 0
  package var imagesLinked = 0
  package var componentsAssembled = 0

  package init() {}
}
