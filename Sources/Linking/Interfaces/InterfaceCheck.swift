import Catalog
import Extraction
import InterfaceBuilder
import PlainText

/// Finds what a storyboard or xib expects of other files and does not get.
///
/// A false alarm is worse than a miss, so each check is silent where the answer may lie outside what was read.
struct InterfaceCheck {
  let file: InterfaceFile
  let index: FactIndex

  var diagnostics: [Diagnostic] {
    let join = ClassJoin(file.path, index: index)
    let uses = file.mentions.classes
    let classes = uses.distinct { [$0.name, $0.object["customModule"], $0.object.isFilesOwner ? "" : nil] }
    return uses.flatMap { staleConnections(of: $0, join) } + classes.compactMap { missingClass($0, join) }
      + brokenReferences
      + missingAssets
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

  /// A class with no module is Objective-C's, and may come from any library.
  private func missingClass(_ use: ClassUse, _ join: ClassJoin) -> Diagnostic? {
    guard use.object.customClass != nil, let module = use.object["customModule"]?.nonEmpty else { return nil }
    let inherits = use.object.has("customModuleProvider", "target")
    guard inherits || !index.interfaces[.module(module)].isEmpty else { return nil }
    let declarations = join.runtimeClass(of: use).declarations
    guard !declarations.isEmpty else {
      guard index.seesEverything, index.interfaces.has(.swiftClass), index.interfaces[.damaged(use.name)].isEmpty,
        SystemClass(named: use.name) == nil
      else { return nil }
      return finding(
        .missingClass, use.object.line,
        "the module `\(module)` has no class `\(use.name)`; correct the custom class, or restore it")
    }
    // The nib does not make its owner, so that one's module is never looked at.
    guard !use.object.isFilesOwner,
      let wanted = inherits ? index.soleModule(of: file.path)?.module.asModuleName : module
    else { return nil }
    let homes = declarations.map {
      $0.row.part == .swiftClass && $0.row.otherName == nil ? index.soleModule(of: $0.owner) : nil
    }
    guard homes.allSatisfy({ $0.map { $0.rank <= .library && $0.module.asModuleName != wanted } == true }),
      let home = homes.first??.module.asModuleName
    else { return nil }
    return finding(
      .missingClass, use.object.line,
      "`\(use.name)` is in the module `\(home)`, not in `\(module)`; set the class's Module to `\(home)`")
  }

  private var brokenReferences: [Diagnostic] {
    file.scenes.map(\.object).filter(\.isStoryboardReference).compactMap { reference in
      guard case .broken(let message) = index.target(ofReference: reference, in: file.path) else { return nil }
      return finding(.brokenReference, reference.line, message)
    }
  }

  private var missingAssets: [Diagnostic] {
    guard index.seesEverything, index.interfaces.has(.asset) else { return [] }
    let images = file.mentions.images.filter { index.image(named: $0.name, near: file.path) == nil }.map {
      finding(.missingImage, $0.line, "no asset catalog or file has the image `\($0.name)`; add it, or choose another")
    }
    return images
      + file.mentions.colours.filter { index.colour(named: $0.name, near: file.path) == nil }.map {
        finding(.missingColor, $0.line, "no asset catalog has the colour `\($0.name)`; add it, or choose another")
      }
  }

  private func finding(_ rule: Diagnostic.Rule, _ line: Int, _ message: String) -> Diagnostic {
    Diagnostic(rule, file: file.path, line: line, message: message)
  }
}
