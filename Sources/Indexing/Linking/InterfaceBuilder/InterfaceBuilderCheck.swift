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

  var diagnostics: [Diagnostic] {
    let join = ClassJoin(file.path, index: index)
    let uses = file.mentions.classes
    let classes = uses.distinct { [$0.name, $0.object["customModule"], $0.object.isFilesOwner ? "" : nil] }
    return uses.flatMap { staleConnections(of: $0, join) } + classes.compactMap { missingClass($0, join) }
      + staleSegueActions + brokenReferences + missingAssets
  }

  private func staleConnections(of use: ClassUse, _ join: ClassJoin) -> [Diagnostic] {
    guard !use.connections.isEmpty else { return [] }
    let runtime = join.runtimeClass(of: use)
    return join.joined(use).connections.filter(\.isStale).map { connection in
      let isOutlet = connection.kind == .outlet
      let likely = runtime.likelyName(for: connection, besides: Set(use.connections.map(\.name)))
      let wayOut =
        use.object.customClass == nil
        ? "give the object its custom class"
        : runtime.hasUnmarkedMember(for: connection)
          ? "mark the member \(isOutlet ? "`@IBOutlet`" : "`@IBAction`")"
          : likely.map { "connect `\($0)` in its place" } ?? "declare it again"
      let effect =
        use.object.platform != .iOS
        ? "" : isOutlet ? ", so loading this file crashes" : ", so the app crashes when \(connection.peer) sends it"
      return finding(
        isOutlet ? .staleOutlet : .staleAction, connection.line,
        "`\(use.name)` has no \(connection.kind.rawValue) `\(connection.name)`\(effect); \(wayOut), or delete the connection"
      )
    }
  }

  /// UIKit makes a plain object in place of one whose class it cannot find, and crashes on that one's first connection.
  private func missingClass(_ use: ClassUse, _ join: ClassJoin) -> Diagnostic? {
    guard use.object.customClass != nil else { return nil }
    let declarations = join.runtimeClass(of: use).declarations
    // The nib does not make its owner, so that one's module is never looked at.
    let message =
      declarations.isEmpty ? absence(of: use) : use.object.isFilesOwner ? nil : wrongModule(of: use, declarations)
    guard var found = message.map({ finding(.missingClass, use.object.line, $0) }) else { return nil }
    if use.object.isFilesOwner || use.connections.isEmpty { found.severity = .warning }
    return found
  }

  private func absence(of use: ClassUse) -> String? {
    let names = index.interfaces
    guard index.seesEverything, names[.damaged(use.name)].isEmpty, SystemClass(named: use.name) == nil,
      !index.hides(.class(use.name)), !index.hasUnopenedSource(inModuleOf: file.path)
    else { return nil }
    guard let module = use.object["customModule"]?.nonEmpty else {
      // A class with no module is Objective-C's, and may come from any library, unless its file is still here.
      return names[.formerClass(use.name)].first.map {
        "`\($0.name)` no longer has the class `\(use.name)`; correct the custom class"
      }
    }
    guard names.has(.swiftClass), use.object.has("customModuleProvider", "target") || !names[.module(module)].isEmpty
    else { return nil }
    return "the module `\(module)` has no class `\(use.name)`; correct the custom class, or restore it"
  }

  private func wrongModule(of use: ClassUse, _ declarations: [RuntimeClass.Entry]) -> String? {
    guard declarations.allSatisfy({ $0.row.part == .swiftClass && $0.row.otherName == nil }),
      !index.hides(.class(use.name))
    else { return nil }
    let inherits = use.object.has("customModuleProvider", "target")
    guard let module = use.object["customModule"]?.nonEmpty else {
      // Only Xcode's own files say so by leaving the module out.
      let isSure =
        !inherits && use.object.tree.root["toolsVersion"] != nil && use.object.tree.root["propertyAccessControl"] != nil
      return isSure ? "`\(use.name)` is a Swift class, and is given no module; tick Inherit Module From Target" : nil
    }
    let homes = declarations.compactMap { index.soleModule(of: $0.owner) }
    guard let wanted = inherits ? index.soleModule(of: file.path)?.module.asModuleName : module,
      inherits || !index.interfaces[.module(module)].isEmpty, homes.count == declarations.count,
      homes.allSatisfy({ $0.rank <= .library && $0.module.asModuleName != wanted }),
      let home = homes.first?.module.asModuleName
    else { return nil }
    return "`\(use.name)` is in the module `\(home)`, not in `\(module)`; set the class's Module to `\(home)`"
  }

  /// UIKit looks for these in many controllers, so any class of the repository will do.
  private var staleSegueActions: [Diagnostic] {
    file.scenes.flatMap(\.segues).compactMap { segue in
      guard let selector = segue["unwindAction"] ?? segue["destinationCreationSelector"], index.seesEverything,
        index.interfaces[.segueAction(selector)].isEmpty, index.interfaces.has(.swiftClass),
        !index.interfaces.has(.damagedClass), !index.hides(.segueAction(selector)),
        !index.hasUnopenedSource(inModuleOf: file.path)
      else { return nil }
      return finding(
        .staleAction, segue.line,
        "no class has the action `\(selector)` that this segue calls; declare it again, or choose another")
    }
  }

  private var brokenReferences: [Diagnostic] {
    file.scenes.map(\.object).filter(\.isStoryboardReference).compactMap { reference in
      guard case .broken(let message) = index.target(ofReference: reference, in: file.path) else { return nil }
      return finding(.brokenReference, reference.line, message)
    }
  }

  private var missingAssets: [Diagnostic] {
    guard index.seesEverything, index.interfaces.has(.asset) else { return [] }
    let images = file.mentions.images.filter {
      index.image(named: $0.name, near: file.path) == nil && !index.hides(resource: $0.name)
    }.map {
      finding(.missingImage, $0.line, "no asset catalog or file has the image `\($0.name)`; add it, or choose another")
    }
    return images
      + file.mentions.colours.filter {
        index.colour(named: $0.name, near: file.path) == nil && !index.hides(resource: $0.name)
      }.map {
        finding(.missingColor, $0.line, "no asset catalog has the colour `\($0.name)`; add it, or choose another")
      }
  }

  private func finding(_ rule: Diagnostic.Rule, _ line: Int, _ message: String) -> Diagnostic {
    Diagnostic(rule, file: file.path, line: line, message: message)
  }
}
