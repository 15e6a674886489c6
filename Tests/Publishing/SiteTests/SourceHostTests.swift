import Catalog
import Edition
import Paths
import Testing

@Test(arguments: [
  ("git@github.com:team/app.git", "https://github.com/team/app/blob/fix/a%231/ios/A%20B.swift#L7"),
  ("git@github.com-work:team/app", "https://github.com/team/app/blob/fix/a%231/ios/A%20B.swift#L7"),
  ("ssh://git@ssh.github.com:443/team/app.git", "https://github.com/team/app/blob/fix/a%231/ios/A%20B.swift#L7"),
  ("https://me:secret@gitlab.com/a/b/app.git/", "https://gitlab.com/a/b/app/-/blob/fix/a%231/ios/A%20B.swift#L7"),
  ("https://gitlab.example.com:8443/a/b", "https://gitlab.example.com:8443/a/b/-/blob/fix/a%231/ios/A%20B.swift#L7"),
  ("https://me@bitbucket.org/team/app.git", "https://bitbucket.org/team/app/src/fix/a%231/ios/A%20B.swift#lines-7"),
])
func aRemoteLeadsToTheLineOnItsHost(remote: String, url: String) {
  let host = SourceHost(remote: remote, revision: "fix/a#1", folder: RepoPath("ios"))
  #expect(host?.url(of: RepoPath("A B.swift"), line: 7) == url)
}

@Test(arguments: ["/srv/git/app.git", "../app", "https://example.com/app.git", "https://github.com/", ""])
func otherRemotesGiveNoLinks(remote: String) {
  #expect(SourceHost(remote: remote, revision: "main", folder: .root) == nil)
}

@Test func aPatternMustBeAWebAddress() {
  #expect(SourceHost(pattern: "javascript:{path}") == nil)
}
