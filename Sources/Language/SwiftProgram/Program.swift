import Hashing
import SwiftExpressions
import SwiftOutline

/// The declarations of a repository and of the library, each read and resolved when it is first asked for.
///
/// What the library's own files say does not depend on any repository, so a program leaves that to a program of the
/// library alone. That one outlives it, and the next program finds the answers there.
///
/// A program belongs to one thread at a time. Its symbols point only outwards, from a member to its type, and all that
/// points the other way is kept here, so that dropping the program frees everything.
package final class Program {
  /// The types that only a look at bodies and initial values can give.
  package struct TypeInference {
    let variableType: (Member) -> SwiftType
    let underlyingType: (OpaqueResult) -> SwiftType

    package init(variableType: @escaping (Member) -> SwiftType, underlyingType: @escaping (OpaqueResult) -> SwiftType) {
      self.variableType = variableType
      self.underlyingType = underlyingType
    }
  }

  /// One declaration of one file.
  struct Site: QuickHashable {
    let file: SourceFile
    let index: Int

    var declaration: Declaration { file.outline.declarations[index] }
    var quickHash: UInt64 { file.quickHash &+ UInt64(index) << 48 }
  }

  /// A name that is looked up in a type or a file.
  struct Question<Subject: Identified>: QuickHashable {
    let subject: Subject
    let name: String
    let quickHash: UInt64

    init(_ name: String, in subject: Subject) {
      self.subject = subject
      self.name = name
      quickHash = StableHash(name).value &+ subject.quickHash
    }

    /// The hash tells apart names that differ only in their bytes, as the compiler does.
    static func == (left: Self, right: Self) -> Bool {
      left.subject === right.subject && left.quickHash == right.quickHash && left.name == right.name
    }
  }

  package let budget: Budget
  /// Whether it guesses where it cannot know. It then reads each `#if` as a preview does, where `DEBUG` is the only flag.
  package let isGuessing: Bool
  /// The type checker sets this before it asks anything.
  package var inference = TypeInference(variableType: { _ in .hole }, underlyingType: { _ in .hole })
  /// The context of code that has no generic parameters.
  package private(set) lazy var plainContext = GenericContext(self, requirements: [])
  /// The files that this program answers for.
  let sources: any SourceSet
  /// This is nil in the program of the library itself.
  let library: Program?

  let nominals = AnswerTable<Site, Nominal>()
  let containers = AnswerTable<Site, Container?>()
  let writtenMembers = AnswerTable<Site, Member?>()
  let aliases = AnswerTable<Site, TypeAlias>()
  let topLevelSites = AnswerTable<Question<SourceFile>, [(site: Site, reach: Reach)]>()
  let standIns = AnswerTable<String, Nominal>()
  let libraryTypes = AnswerTable<String, SwiftType>()
  let modules = AnswerTable<SourceFile, String?>()
  let extendedLibraryTypes = AnswerTable<Nominal, Bool>()
  let libraryContents = AnswerTable<Nominal, LibraryContents>()
  let namedContainers = AnswerTable<Question<Nominal>, [Container]>()
  let namedMembers = AnswerTable<Question<Nominal>, [Member]>()
  let derivedMembers = AnswerTable<Question<Member>, Member>()
  let memberwiseInitializers = AnswerTable<Nominal, Member>()
  let emptyInitializers = AnswerTable<Nominal, Member>()
  let synthesisedContainers = AnswerTable<Question<Nominal>, Container?>()
  let associatedTypes = AnswerTable<Question<Nominal>, SwiftType?>()
  let knownSupertypes = AnswerTable<Nominal, Supertypes>()
  let protocolRequirements = AnswerTable<Nominal, [Requirement]>()
  let containerConditions = AnswerTable<Container, [Requirement]>()
  let containerContexts = AnswerTable<Container, GenericContext>()
  let signatures = AnswerTable<Member, Signature>()
  let memberRequirements = AnswerTable<Member, [Requirement]>()
  let wrappers = AnswerTable<Member, Attribute?>()
  let layouts = AnswerTable<Nominal, [Member]>()
  let caseLists = AnswerTable<Nominal, [Member]>()
  let specificities = AnswerTable<[Container], Bool>()
  let precedences = AnswerTable<Question<SourceFile>, Precedence?>()
  let listedSpellings = AnswerTable<Nominal, [String]>()
  /// The type aliases that were found to name each type, though the sources do not list them.
  var aliasNames: [Nominal: [String]] = [:]

  package init(sources: any SourceSet, library: Program?, budget: Budget, isGuessing: Bool = false) {
    self.isGuessing = isGuessing
    self.sources = sources
    self.library = library
    self.budget = budget
  }

  /// The library's program, if the file is one of its own and this program is another.
  func library(holding file: SourceFile) -> Program? { file.isLibrary ? library : nil }

  /// One of the library's types, whatever the repository declares under that name.
  package func libraryType(_ name: String, _ arguments: SwiftType...) -> SwiftType {
    let bare = (library ?? self).ownType(name)
    guard let nominal = bare.nominal, !arguments.isEmpty else { return bare }
    return .nominal(nominal, arguments)
  }

  private func ownType(_ name: String) -> SwiftType {
    libraryTypes.value(for: name, ifCircular: .hole) {
      let sites = sources.files(declaring: name).flatMap { file in
        file.declarations(in: nil, named: name).map { Site(file: file, index: $0) }
      }
      return sites.lazy.compactMap { self.declaredType(at: $0, in: TypeScope(topOf: $0.file), arguments: []) }.first
        ?? .unknown(Unknown("the library has no `\(name)`"))
    }
  }

  package func libraryProtocol(_ name: String) -> Nominal? {
    guard case .existential(let bounds) = libraryType(name) else { return nil }
    return bounds.first?.nominal
  }

  package func optional(_ wrapped: SwiftType) -> SwiftType { libraryType("Optional", wrapped) }

  package func array(_ element: SwiftType) -> SwiftType { libraryType("Array", element) }

  package func module(of file: SourceFile) -> String? {
    file.libraryModule ?? modules.value(for: file.home) { sources.module(of: file.home) }
  }

  /// Whether a declaration is the one to take, where several of one name are compiled by different builds.
  func isPreferred(declarationAt index: Int, of file: SourceFile) -> Bool {
    !isGuessing || file.isCompiledInPreview(declarationAt: index)
  }

  /// Tells the sources that a result now depends on the code in a member's braces.
  package func note(readingBodyOf member: Member) {
    sources.note(readingDeclarationAt: member.index, of: member.file, isBody: true)
  }

  func syntax(at site: Site) -> DeclarationSyntax? {
    try? budget.charge(4)
    sources.note(readingDeclarationAt: site.index, of: site.file, isBody: false)
    return site.file.syntax(at: site.index, operators: operators(in: site.file))
  }
}
