import Serving
import Workspace

extension Command {
  static let serve = Command(
    name: "serve",
    summary: "Serve the component site, and update it on every save",
    ownFlags: [.host, .port, .open, .poll, .allowHost],
    examples: [
      ("serve path/to/repo --open", "Browse a repository's stories"),
      ("serve --port 0 --poll", "Use any free port, on a network mount"),
      ("serve --host 0.0.0.0 --allow-host stories.example.com", "Share the site with a team"),
    ],
    run: runServer
  )
}

private let defaultHost = "127.0.0.1"
private let defaultPort = 6006

extension Flag {
  fileprivate static let host = Flag("--host", "HOST", summary: "Listen on this address (default \(defaultHost))")
  fileprivate static let port = Flag(
    "--port", "N", summary: "Listen on this port; 0 picks one (default \(defaultPort))")
  fileprivate static let open = Flag("--open", summary: "Open the site in a browser")
  fileprivate static let poll = Flag("--poll", summary: "Poll for changes, on mounts that send no events")
  fileprivate static let allowHost = Flag("--allow-host", "NAME", summary: "Also answer to this host name; repeatable")
}

private func runServer(_ arguments: Arguments) throws -> ExitStatus {
  let termination = try Termination()
  let host = arguments.value(of: .host) ?? defaultHost
  let port = try arguments.number(of: .port, in: 0...65535) ?? defaultPort
  let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
  let server = try SiteServer(
    .init(host: host, port: port, allowedHosts: arguments.values(of: .allowHost), root: workspace.root),
    progress: { workspace.progress })
  let url = "http://\(host.contains(":") && !host.hasPrefix("[") ? "[\(host)]" : host):\(server.port)/"
  // The site is worth serving even if nobody can be told where.
  try? Console.print("Storyshelf is at \(url)")

  let journal = Journal()
  workspace.watch(polling: arguments.has(.poll), warn: Console.log) { edition in
    server.publish(edition)
    journal.lines(for: edition, filesRead: workspace.filesRead).forEach(Console.log)
  }
  if arguments.has(.open) { openInBrowser(url) }
  termination.wait()
  workspace.stop()
  server.stop()
  return .done
}
