import Catalog
import Configuration
import Extraction
import PlainText

/// Runs the jobs that are due, stage by stage, and writes what they find into the catalog.
final class Stages {
  private(set) var catalog = Catalog()
  private(set) var work = Linker.Work()

  private let ledger = Ledger()
  private let index: FactIndex
  private let shelves: Shelves
  private var published: [ComponentKey: Shared<Component>] = [:]

  init(configuration: Configuration) {
    index = FactIndex(configuration: configuration, ledger: ledger)
    shelves = Shelves(ledger)
    ledger.schedule(.configuration)
  }

  func replace(_ old: FileFacts?, with new: FileFacts?, at path: RepoPath) {
    if (old == nil) != (new == nil) { index.count(new == nil ? -1 : 1, fileAt: path) }
    switch (old, new) {
    case (_, .source(let source)): set(source, at: path)
    case (.source, _): set(nil, at: path)
    case (_, .modules(let claims)): index.set(claims: claims, at: path)
    case (.modules, _): index.set(claims: [], at: path)
    case (_, .markdown(let document)): index.set(document: document, at: path)
    case (.markdown, _): index.set(document: nil, at: path)
    case (_, .image(let image)): if index.images.set(image, for: path) { ledger.schedule(.link(image: path)) }
    case (.image, _): if index.images.set(nil, for: path) { link(path) }
    case (.skipped, _), (nil, _): break
    }
    switch new {
    case .source(let source): report(source.diagnostics, in: path)
    case .skipped(let diagnostic): report([diagnostic], in: path)
    case .image: break
    default: report([], in: path)
    }
  }

  func settle() {
    work = Linker.Work()
    while let jobs = ledger.nextJobs() {
      var assembled: [(key: ComponentKey, component: Component?)] = []
      for job in jobs {
        ledger.run(job) {
          switch job {
          case .link(let image): return link(image)
          case .place(let source): return place(source)
          case .locate(let key): return locate(key)
          case .assemble(let key):
            assembled.append((key, assemble(key)))
            return assembled.last?.component != nil
          case .configuration:
            applyConfiguration()
            return true
          }
        }
      }
      publish(assembled)
    }
  }

  private func set(_ source: SourceFacts?, at path: RepoPath) {
    index.set(source: source, at: path)
    ledger.schedule(.place(source: path))
  }

  private func report(_ diagnostics: [Diagnostic], in file: RepoPath) {
    let sorted = diagnostics.sorted().nonEmpty
    if catalog.diagnostics[file] != sorted { catalog.diagnostics[file] = sorted }
  }

  @discardableResult
  private func link(_ path: RepoPath) -> Bool {
    let image = index.images.untracked[path]
    let link = image.flatMap { ImageLink(path, image: $0, index: index) }
    let snapshot = link.map { Shared($0.snapshot) }
    let owned = link?.story.flatMap { story in snapshot.map { [(story, $0)] } } ?? []
    shelves.snapshots.replaceRows(of: path, with: owned)
    shelves.pictured.replaceRows(of: path, with: owned.map { story, _ in (story.host?.file ?? story.file, story) })
    for folder in shelves.orphans.replaceRows(
      of: path, with: owned.isEmpty ? snapshot.map { [(path.parent, $0)] } ?? [] : [])
    {
      ledger.schedule(.locate(ComponentKey(orphansIn: folder)))
    }
    let served = link != nil || !shelves.illustrations[path].isEmpty ? image : nil
    if catalog.images[path] != served { catalog.images[path] = served }
    guard image != nil else { return false }
    report(link?.diagnostics ?? [], in: path)
    work.imagesLinked += 1
    return true
  }

  private func place(_ path: RepoPath) -> Bool {
    work.filesPlaced += 1
    let source = index.sources.untracked[path]
    let members = source.map { Placement(index: index, shelves: shelves).members(in: $0) } ?? []
    for key in shelves.members.replaceRows(of: path, with: members) { ledger.schedule(.locate(key)) }
    return source != nil
  }

  private func locate(_ key: ComponentKey) -> Bool {
    let old = shelves.locations.untracked[key]
    let (new, exists) = Placement(index: index, shelves: shelves).location(of: key)
    guard shelves.locations.set(new, for: key) else { return exists }
    if let old, old.hasStories { shelves.folders.count(-1, at: old.trail) }
    if let new, new.hasStories { shelves.folders.count(1, at: new.trail) }
    shelves.slugs.replaceRows(of: key, with: new == nil ? [] : [(key.title.slug, true)])
    ledger.schedule(.assemble(key))
    return exists
  }

  private func assemble(_ key: ComponentKey) -> Component? {
    work.componentsAssembled += 1
    let component = Assembly(index: index, shelves: shelves).component(key)
    let comment = component.flatMap { found in
      found.reference.documentation.map { Document(path: found.file, markdown: $0) }
    }
    show((component?.notes ?? []) + (comment.map { [$0] } ?? []), for: .assemble(key))
    return component
  }

  private func applyConfiguration() {
    catalog.guides = index.configuredGuides
    show(catalog.guides.map(\.document), for: .configuration)
    if let file = index.configuration.file { report(index.missingPaths, in: file) }
  }

  /// Lets the images in these documents be served.
  private func show(_ documents: [Document], for job: Job) {
    shelves.illustrations.replaceRows(of: job, with: Set(documents.flatMap(\.linkTargets)).map { ($0, true) })
  }

  /// Takes every old component out before any new one goes in, since an id may pass from one to another.
  private func publish(_ assembled: [(key: ComponentKey, component: Component?)]) {
    let changed = assembled.filter { published[$0.key]?.value != $0.component }
    for (key, _) in changed {
      guard let old = published.removeValue(forKey: key)?.value else { continue }
      catalog.components[old.id] = nil
      catalog.symbols[key.name] = catalog.symbols[key.name]?.filter { $0 != old.id }.nonEmpty
    }
    for case (let key, let component?) in changed {
      published[key] = Shared(component)
      catalog.components[component.id] = published[key]
      catalog.symbols[key.name] = ((catalog.symbols[key.name] ?? []) + [component.id]).sorted()
    }
  }
}
