/// What a page tells of one of git's commits.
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
