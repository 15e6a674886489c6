import Disk
import Edition
import Foundation
import HTTP
import JSON
import Review
import Site
import TestSupport

@testable import Serving

/// Asks the server's own gate and router, with no socket between.
struct Client {
  /// A response whose body has been read.
  struct Answer {
    let status: Int
    let headers: [String: String]
    var contentType: String?
    var bytes: [UInt8] = []

    var text: String { String(decoding: bytes, as: UTF8.self) }
  }

  private let gate: Gate
  /// Keeps the files on disk for as long as they may be asked for.
  private var repository: TemporaryRepository?

  /// Serves one scan of a repository, or of a folder of it.
  init(_ repository: TemporaryRepository, folder: String = "", allowedHosts: [String] = []) throws {
    let worktree = try repository.worktree(of: folder)
    var options = SiteServer.Options(root: repository[folder], version: "1")
    options.allowedHosts = allowedHosts
    options.reviewer = Reviewer(root: options.root)
    options.reviewer?.update(to: worktree)
    try self.init(options, edition: worktree.edition)
    self.repository = repository
  }

  /// With no edition, the server is still making its first scan.
  init(_ options: SiteServer.Options, edition: Edition?, activity: Activity = Activity()) throws {
    let site = Site(theme: try Theme(), files: RepoFiles(root: options.root), isShared: options.isShared)
    let feed = EditionFeed()
    if let edition { feed.publish(edition, theme: site.theme(for: edition.look).version) }
    gate = Gate(try Router(site: site, feed: feed, options: options) { activity }, options: options)
  }

  func get(_ target: String) throws -> Answer { try send(Request(target: target)) }

  /// The JSON at an address that must answer 200.
  func json(_ target: String) throws -> JSON {
    let answer = try get(target)
    guard answer.status == 200 else { throw TestFailure("\(target) answers \(answer.status): \(answer.text)") }
    return try JSON.parsing(answer.bytes)
  }

  func send(_ request: Request) throws -> Answer {
    let response =
      switch gate.reply(to: request) {
      case .now(let response): response
      case .later(let work), .muchLater(let work): work()
      }
    var answer = Answer(status: response.status, headers: Dictionary(response.headers) { $0 + ", " + $1 })
    switch response.body {
    case .content(let content):
      answer.contentType = content.contentType
      answer.bytes = content.bytes
    case .file(let descriptor, let size, let contentType, _):
      defer { close(descriptor) }
      answer.contentType = contentType
      answer.bytes = try Disk.bytes(of: descriptor, size: size)
    case .empty, .events: break
    }
    return answer
  }
}
