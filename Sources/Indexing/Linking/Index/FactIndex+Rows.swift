import Catalog
import Extraction

/// The parts of a declaration or a use that other files depend on.
extension FactIndex {
  /// This is a class because every look-up of a type copies one.
  final class TypeRow: Equatable {
    let name: String
    let form: TypeFacts.Form
    let supertypes: [String]
    let isPrivate: Bool
    let isPublic: Bool
    let isTest: Bool
    let title: String?
    let cases: [String]

    init(_ type: TypeFacts, isTest: Bool) {
      name = type.name
      form = type.form
      supertypes = type.supertypes
      title = type.doc.title
      cases = type.cases
      isPrivate = type.isPrivate
      isPublic = type.isPublic
      self.isTest = isTest
    }

    static func == (left: TypeRow, right: TypeRow) -> Bool {
      left.name == right.name
        && left.form == right.form
        && left.supertypes == right.supertypes
        && left.title == right.title
        && left.cases == right.cases
        && left.isPrivate == right.isPrivate
        && left.isPublic == right.isPublic
        && left.isTest == right.isTest
    }
  }

  struct AccessorRow: Equatable {
    let name: String
    let makes: [String]
    let parameters: [Input]
    let isPublic: Bool
    let title: String?
  }

  struct UseRow: Equatable {
    let call: CallShape
    let counts: [SymbolUse.Count]
    let isCalled: Bool
  }
}
