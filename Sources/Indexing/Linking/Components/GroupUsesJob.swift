import Extraction
import Paths

/// Groups the uses of one type name by the component that each of them means.
///
/// A component finds its users by going through every use of its name. When hundreds of modules each declare and use
/// a `Row`, that is quadratic, so for such a name this job goes through them once for all. The result is the same.
struct GroupUsesJob {
  /// How one file uses the name.
  struct FileUse: Equatable {
    let file: RepoPath
    let row: FactIndex.UseRow
  }

  /// Up to this many namesakes, each can go through all the uses at little cost.
  private static let mostNamesakesUngrouped = 16

  private let name: String
  private let uses: [(ComponentKey, FileUse)]

  /// Schedules the job for a component that has just been listed, if many others share its name.
  static func schedule(for key: ComponentKey, among namesakes: Int, in ledger: Ledger) {
    guard key.form == .type, namesakes > mostNamesakesUngrouped else { return }
    for spelling in FactIndex.spellings(ofType: key.name) { ledger.schedule(.groupUses(ofType: spelling)) }
  }

  init(_ name: String, index: FactIndex) {
    self.name = name
    uses = index.uses[.type(name)].compactMap { entry in
      index.component(usedIn: SymbolUse.Manner(symbol: .type(name)), by: entry.owner).map {
        ($0, FileUse(file: entry.owner, row: entry.row))
      }
    }
  }

  func write(to stageOutputs: StageOutputs) -> Job.Fate {
    stageOutputs.groupedUses.replaceRows(of: name, with: uses)
    stageOutputs.groupedTypeNames.replaceKeys(of: name, with: [name])
    return .keep
  }
}
