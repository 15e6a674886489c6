import Catalog
import Containers
import Extraction
import InterfaceBuilder
import PlainText

/// Finds what a storyboard or xib expects of other files and does not get.
///
/// A false alarm is worse than a miss, so each check is silent where the answer may lie outside what was read.
struct InterfaceBuilderCheck {
  let file: InterfaceBuilderFile
  let index: FactIndex

  /// A missing class is reported once for each of these, and not for every object.
  private struct ClassSetting: Hashable {
    let name: String
    let module: String?
    let isFilesOwner: Bool
  }

  private var defined: FileSetTable<InterfaceBuilderKey> { index.interfaceBuilder.defined }

  var diagnostics: [Diagnostic] {
    let join = ClassJoin(file.path, index: index)
    let uses = file.mentions.classes
    let classes = uses.distinct {
      ClassSetting(name: $0.name, module: $0.object["customModule"], isFilesOwner: $0.object.isFilesOwner)
    }
    return uses.flatMap { staleConnections(of: $0, join) } + classes.compactMap { missingClass($0, join) }
      + staleSegueActions + brokenReferences + missingResources
  }

  private func staleConnections(of use: ClassUse, _ join: ClassJoin) -> [Diagnostic] {
    guard !use.connections.isEmpty else { return [] }
    return join.joined(use).connections.filter(\.isStale).map { connection in
      let cause = "`\(use.name)` has no \(connection.kind.rawValue) `\(connection.name)`"
      let effect = effect(ofStale: connection, on: use)
      let wayOut = wayOut(ofStale: connection, on: use, join.class(of: use))
      let rule: Diagnostic.Rule = connection.kind == .outlet ? .staleOutlet : .staleAction
      return finding(rule, connection.line, "\(cause)\(effect); \(wayOut), or delete the connection")
    }
  }

  private func effect(ofStale connection: ClassUse.Connection, on use: ClassUse) -> String {
    guard use.object.platform == .iOS else { return "" }
    if connection.kind == .outlet { return ", so loading this file crashes" }
    return ", so the app crashes when \(connection.peer) sends it"
  }

  private func wayOut(ofStale connection: ClassUse.Connection, on use: ClassUse, _ found: InterfaceBuilderClass)
    -> String
  {
    guard use.object.customClass != nil else { return "give the object its custom class" }
    if found.hasUnmarkedMember(for: connection) {
      return "mark the member \(connection.kind == .outlet ? "`@IBOutlet`" : "`@IBAction`")"
    }
    let likely = found.likelyName(for: connection, besides: Set(use.connections.map(\.name)))
    return likely.map { "connect `\($0)` in its place" } ?? "declare it again"
  }

  /// UIKit makes a plain object in place of one whose class it cannot find, and crashes on that one's first connection.
  private func missingClass(_ use: ClassUse, _ join: ClassJoin) -> Diagnostic? {
    guard use.object.customClass != nil else { return nil }
    let declarations = join.class(of: use).declarations
    guard let message = declarations.isEmpty ? absence(of: use) : wrongModule(of: use, declarations) else { return nil }
    var found = finding(.missingClass, use.object.line, message)
    if use.object.isFilesOwner || use.connections.isEmpty { found.severity = .warning }
    return found
  }

  /// Whether every source that could declare something for this file was read.
  private var seesAllSources: Bool { index.seesEverything && !index.hasUnopenedSource(inModuleOf: file.path) }

  /// Gives the message for a class that nothing declares, if the repository is where it should be.
  private func absence(of use: ClassUse) -> String? {
    guard seesAllSources, !defined.contains(.damaged(use.name)), SystemClass(named: use.name) == nil,
      !index.hides(.class(use.name))
    else { return nil }
    guard let module = use.customModule else {
      // A class with no module is Objective-C's, and may come from any library, unless its file is still here.
      return defined[.formerClass(use.name)].first.map {
        "`\($0.name)` no longer has the class `\(use.name)`; correct the custom class"
      }
    }
    let isOwnModule = use.inheritsModule || defined.contains(.module(module))
    guard isOwnModule, index.interfaceBuilder.anySwiftClass.exists else { return nil }
    return "the module `\(module)` has no class `\(use.name)`; correct the custom class, or restore it"
  }

  /// Gives the message for a Swift class that is certainly not in the module where UIKit will look for it.
  private func wrongModule(of use: ClassUse, _ declarations: [InterfaceBuilderClass.Entry]) -> String? {
    // A xib does not make its owner, so the owner's module is never looked at.
    guard !use.object.isFilesOwner else { return nil }
    let isFoundByModule = declarations.allSatisfy { $0.row.part == .swiftClass && $0.row.otherName == nil }
    guard isFoundByModule, !index.hides(.class(use.name)) else { return nil }
    guard let module = use.customModule else {
      // Only in a file that Xcode wrote does a missing module mean that there is none.
      let root = use.object.tree.root
      let isWrittenByXcode = root["toolsVersion"] != nil && root["propertyAccessControl"] != nil
      guard isWrittenByXcode, !use.inheritsModule else { return nil }
      return "`\(use.name)` is a Swift class, and is given no module; tick Inherit Module From Target"
    }
    guard let searched = searchedModule(of: use, written: module) else { return nil }
    let homes = declarations.compactMap { index.soleModule(of: $0.owner) }
    let areAllElsewhere = homes.allSatisfy { $0.rank <= .library && $0.module.asModuleName != searched }
    guard homes.count == declarations.count, areAllElsewhere, let home = homes.first?.module.asModuleName else {
      return nil
    }
    return "`\(use.name)` is in the module `\(home)`, not in `\(module)`; set the class's Module to `\(home)`"
  }

  /// The module in which UIKit looks for the class, or nil if that is not a known module of the repository.
  private func searchedModule(of use: ClassUse, written module: String) -> String? {
    if use.inheritsModule { return index.soleModule(of: file.path)?.module.asModuleName }
    return defined.contains(.module(module)) ? module : nil
  }

  /// UIKit looks for a segue's action in many controllers, so any class of the repository will do.
  private var staleSegueActions: [Diagnostic] {
    file.scenes.flatMap(\.segues).compactMap { segue in
      guard let selector = segue["unwindAction"] ?? segue["destinationCreationSelector"],
        isSurelyMissing(segueAction: selector)
      else { return nil }
      return finding(
        .staleAction, segue.line,
        "no class has the action `\(selector)` that this segue calls; declare it again, or choose another")
    }
  }

  private func isSurelyMissing(segueAction selector: String) -> Bool {
    guard !defined.contains(.segueAction(selector)), !index.hides(.segueAction(selector)) else { return false }
    return seesAllSources && index.interfaceBuilder.anySwiftClass.exists
      && !index.interfaceBuilder.anyDamagedSource.exists
  }

  private var brokenReferences: [Diagnostic] {
    file.scenes.map(\.object).filter(\.isStoryboardReference).compactMap { reference in
      guard case .broken(let message) = index.target(ofReference: reference, in: file.path) else { return nil }
      return finding(.brokenReference, reference.line, message)
    }
  }

  private var missingResources: [Diagnostic] {
    guard index.seesEverything, index.interfaceBuilder.anyAssetCatalog.exists else { return [] }
    var found: [Diagnostic] = []
    for image in file.mentions.images {
      guard index.image(named: image.name, near: file.path) == nil, !index.hides(resource: image.name) else { continue }
      let message = "no asset catalog or file has the image `\(image.name)`; add it, or choose another"
      found.append(finding(.missingImage, image.line, message))
    }
    for colour in file.mentions.colours {
      guard index.colourSet(named: colour.name, near: file.path) == nil, !index.hides(resource: colour.name) else {
        continue
      }
      let message = "no asset catalog has the colour `\(colour.name)`; add it, or choose another"
      found.append(finding(.missingColor, colour.line, message))
    }
    return found
  }

  private func finding(_ rule: Diagnostic.Rule, _ line: Int, _ message: String) -> Diagnostic {
    Diagnostic(rule, file: file.path, line: line, message: message)
  }
}

extension ClassUse {
  fileprivate var customModule: String? { object["customModule"]?.nonEmpty }

  /// Whether Inherit Module From Target is ticked.
  fileprivate var inheritsModule: Bool { object.has("customModuleProvider", "target") }
}
