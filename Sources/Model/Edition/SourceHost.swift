import Catalog
import Paths

/// Where the repository's files can be read on the web.
package struct SourceHost: Hashable, Sendable {
  /// Such as `GitHub`.
  package let name: String
  /// An address with `{path}` and `{line}`.
  private let pattern: String

  /// Nil unless the pattern is a web address.
  package init?(pattern: String) {
    guard pattern.hasPrefix("https://") || pattern.hasPrefix("http://") else { return nil }
    name = pattern.split(separator: "/").dropFirst().first.map(String.init) ?? pattern
    self.pattern = pattern
  }

  /// Nil unless `remote`, in any form that git takes, is on GitHub, GitLab or Bitbucket. Credentials are dropped.
  ///
  /// - Parameters:
  ///   - remote: The address of `origin`.
  ///   - revision: A branch or a commit.
  ///   - folder: Where the catalog's root lies in the checkout.
  package init?(remote: String, revision: String, folder: RepoPath) {
    guard let (host, project) = Self.hostAndProject(of: remote) else { return nil }
    let base = "https://\(host)/\(project.percentEncodedPath)"
    let file = "\(revision.percentEncodedPath)/\(folder.isRoot ? "" : folder.string.percentEncodedPath + "/"){path}"
    let labels = host.split { $0 == "." || $0 == ":" }
    if labels.contains("github") {
      name = "GitHub"
      pattern = "\(base)/blob/\(file)#L{line}"
    } else if labels.contains("gitlab") {
      name = "GitLab"
      pattern = "\(base)/-/blob/\(file)#L{line}"
    } else if host == "bitbucket.org" {
      name = "Bitbucket"
      pattern = "\(base)/src/\(file)#lines-{line}"
    } else {
      return nil
    }
  }

  package func url(of file: RepoPath, line: Int) -> String {
    pattern.replacing("{line}", with: String(line)).replacing("{path}", with: file.string.percentEncodedPath)
  }

  private static func hostAndProject(of remote: String) -> (String, String)? {
    let schemeEnd = remote.firstRange(of: "://")?.upperBound
    let address = remote[(schemeEnd ?? remote.startIndex)...]
    guard let cut = address.firstIndex(of: schemeEnd == nil ? ":" : "/"),
      var host = address[..<cut].split(separator: "@").last?.lowercased()
    else { return nil }
    if !remote.hasPrefix("http") {
      // The SSH port, the hosts that offer SSH on port 443 and aliases like `github.com-work` are not the website's.
      host = String(host.prefix { $0 != ":" })
      host =
        ["github.com", "gitlab.com", "bitbucket.org"].first { host.hasSuffix("." + $0) || host.hasPrefix($0 + "-") }
        ?? host
    }
    let project = address[cut...].dropFirst().split(separator: "/").joined(separator: "/")
    guard !project.isEmpty, host.allSatisfy({ $0.isLetter || $0.isNumber || ".-:".contains($0) }) else { return nil }
    return (host, project.hasSuffix(".git") ? String(project.dropLast(4)) : project)
  }
}

extension String {
  /// With every byte escaped but slashes and the characters that URLs never reserve.
  package var percentEncodedPath: String {
    var encoded: [UInt8] = []
    encoded.reserveCapacity(utf8.count)
    for byte in utf8 {
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "/", "-", ".", "_", "~": encoded.append(byte)
      default: encoded += ((byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)).utf8
      }
    }
    return String(decoding: encoded, as: UTF8.self)
  }
}
