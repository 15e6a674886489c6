import Foundation
import PackagePlugin

/// Compiles the site's files into the target, so that the binary runs from anywhere.
@main
struct EmbedAssets: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let root = context.package.directoryURL
    let paths =
      files(under: "Public", in: root) + files(under: "Templates", in: root)
      + files(under: "Config", in: root).filter { $0.hasSuffix(".json") }
    let output = context.pluginWorkDirectoryURL.appendingPathComponent("EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding \(paths.count) assets",
        executable: try context.tool(named: "AssetEmbedder").url,
        arguments: [output.path, root.path] + paths,
        inputFiles: paths.map { root.appendingPathComponent($0) },
        outputFiles: [output])
    ]
  }

  /// Sorted, so that builds are repeatable, and without the hidden files that editors and the Finder leave.
  private func files(under folder: String, in root: URL) -> [String] {
    let entries = FileManager.default.subpaths(atPath: root.appendingPathComponent(folder).path) ?? []
    return entries.map { "\(folder)/\($0)" }.sorted().filter { path in
      var isFolder: ObjCBool = false
      let exists = FileManager.default.fileExists(
        atPath: root.appendingPathComponent(path).path, isDirectory: &isFolder)
      return exists && !isFolder.boolValue && !path.contains("/.")
    }
  }
}
