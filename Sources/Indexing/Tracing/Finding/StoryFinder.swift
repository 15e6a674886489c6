import Catalog
import Containers
import Extraction
import Linking
import Paths
import PlainText

/// Finds the stories that may read some parts of the repository, without drawing any.
///
/// It works backwards through `Leads`: from a declaration to a clue that leads to it, from there to the declarations
/// that hold the clue, and so on until it comes to stories. It goes by names alone, so it finds too many, and it takes
/// a drawing to be of one screen that nobody touches. Where one way spreads through the whole app, it goes back and takes another.
package struct StoryFinder {
  /// A search that finds stories of more components than this is worth making again with other clues.
  private static let fewComponents = 1
  /// The first search takes a member's name over a type's unless it is in this many times more files, since those that
  /// name a type mostly have no use for the one member. The second search takes the type's name where it can.
  private static let favoursOfMembers = [8, 0]
  private static let deepest = 400
  private static let foresight = 6

  private let leads: Leads
  /// The leads from which every way spreads too far.
  private var hopeless: Set<Lead> = []
  /// How far ahead of each lead the search has looked.
  private var openDistances: [Lead: Int] = [:]
  private var visited: Set<Lead> = []
  private var found: Set<StoryID> = []
  private var favourOfMembers = 0

  package static func stories(
    thatMayRead parts: Set<SourcePart>, in repository: FrozenRepository, catalog: Catalog,
    library: @autoclosure () -> LibraryWords
  ) -> Set<StoryID> {
    guard !parts.isEmpty else { return [] }
    let stories = catalog.components.values.flatMap(\.value.stories)
    var found = Set(stories.map(\.id))
    // Code can work out the name of an asset or a text in any way, so only a drawing tells who reads one.
    guard parts.allSatisfy(\.hasClues) else { return found }
    var finder = StoryFinder(leads: Leads(in: repository, stories: stories, library: library()))
    let starts = finder.leads.starts(for: parts)
    for (round, favour) in favoursOfMembers.enumerated() {
      if round > 0, Set(found.map(\.component)).count <= fewComponents { break }
      guard let reached = finder.search(from: starts, favouringMembers: favour) else { break }
      found.formIntersection(reached)
    }
    return found
  }

  private init(leads: Leads) { self.leads = leads }

  /// Returns nil if any story may be reached. What was found on a way that is then given up does not count, so the
  /// search starts again until it gives up none.
  private mutating func search(from starts: [Lead], favouringMembers favour: Int) -> Set<StoryID>? {
    favourOfMembers = favour
    while true {
      let known = hopeless.count
      visited = []
      found = []
      guard starts.allSatisfy({ follow($0, depth: 0) }) else { return nil }
      if hopeless.count == known { return found }
    }
  }

  private mutating func follow(_ lead: Lead, depth: Int) -> Bool {
    guard !hopeless.contains(lead) else { return false }
    guard visited.insert(lead).inserted else { return true }
    let step = depth < Self.deepest ? leads.step(from: lead) : Leads.Step()
    for way in cheapestFirst(step.ways) {
      guard isOpen(way, for: Self.foresight), way.allSatisfy({ follow($0, depth: depth + 1) }) else { continue }
      found.formUnion(step.stories)
      return true
    }
    hopeless.insert(lead)
    return false
  }

  /// Looks some steps ahead along each lead of a way. Without that, the search could spend all its steps behind one lead
  /// before it finds that the next is hopeless.
  private mutating func isOpen(_ way: [Lead], for distance: Int) -> Bool {
    guard hopeless.isDisjoint(with: way) else { return false }
    for lead in way where openDistances[lead, default: 0] < distance {
      openDistances[lead] = distance
      if cheapestFirst(leads.step(from: lead).ways).contains(where: { isOpen($0, for: distance - 1) }) { continue }
      hopeless.insert(lead)
      return false
    }
    return true
  }

  private func cheapestFirst(_ ways: [[Lead]]) -> [[Lead]] { ways.sorted { cost(of: $0) < cost(of: $1) } }

  private func cost(of way: [Lead]) -> Int {
    guard let clue = way.first?.clue else { return 0 }
    // The first search goes by what opens a gate, and the second by what is behind it.
    if clue.kind == .gate { return favourOfMembers > 0 ? -1 : .max }
    // Hardly any code calls what is meant for a touch, however many files have its label.
    if case .touchLabel = clue.kind { return 0 }
    let count = leads.fileCount(of: clue)
    return clue.namesType && count > 1 ? count * favourOfMembers : count
  }
}

extension SourcePart {
  fileprivate var hasClues: Bool {
    guard let path else { return false }
    switch FileKind(path) {
    case .swift, .interfaceBuilder, .markdown, .settings, .payload: return true
    case .resource(.fixture): return !path.fileExtension.isEmpty && !path.name.begins(with: ".")
    default: return false
    }
  }
}
