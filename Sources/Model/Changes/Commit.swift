/// One git commit, with the details that a page shows.
package struct Commit: Hashable, Sendable {
  package let id: ObjectID
  package let author: String
  /// The date is in ISO 8601, in the author's time zone.
  package let date: String
  package let subject: String

  package init(id: ObjectID, author: String, date: String, subject: String) {
    self.id = id
    self.author = author
    self.date = date
    self.subject = subject
  }
}
