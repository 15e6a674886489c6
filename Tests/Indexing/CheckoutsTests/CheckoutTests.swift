import Checkouts
import Disk
import TestSupport
import Testing

@Suite struct CheckoutTests {
  private let repo: TemporaryRepository

  init() throws {
    repo = try TemporaryRepository(["Kit/Card.swift": "", "Kit/Cart.swift": ""])
    try repo.link("Link.swift", to: "Kit/Card.swift")
    try repo.commit()
  }

  private var index: GitIndex { GitIndex(in: GitFolder(ofCheckoutAt: repo.root)) }

  @Test(arguments: ["--index-version=2", "--index-version=4", "--split-index"])
  func everyFormOfTheIndexListsTheTrackedFiles(form: String) throws {
    try repo.git("update-index", form)
    #expect(index.entries.map(\.path).sorted() == ["Kit/Card.swift", "Kit/Cart.swift", "Link.swift"])
    #expect(index.entries.filter { $0.kind == .link }.map(\.path) == ["Link.swift"])
  }

  @Test func theIndexSaysWhatIsLeftOutOfTheWorktree() throws {
    try repo.git("update-index", "--skip-worktree", "Kit/Cart.swift")
    #expect(index.entries.filter(\.skipsWorktree).map(\.path) == ["Kit/Cart.swift"])
  }

  @Test func anIndexThatIsCutOffTracksNothing() throws {
    try repo.write(".git/index", Array(repo.bytes(of: ".git/index").prefix(100)))
    #expect(index.entries == [])
  }

  @Test func anAddedWorktreeSharesTheMainCheckoutsFolder() throws {
    try repo.git("worktree", "add", "--quiet", "../second")
    let folder = GitFolder(ofCheckoutAt: repo["../second"])
    #expect(folder.isAddedWorktree)
    let main = try #require(Disk.resolved(repo[".git"]))
    #expect(Disk.resolved(folder.shared) == main)
    #expect(!GitFolder(ofCheckoutAt: repo.root).isAddedWorktree)
  }

  @Test func settingsComeFromIncludedFilesToo() throws {
    #expect(GitSettings(ofCheckoutAt: repo.root).excludesFile == "/dev/null/git/ignore", "the user's own is hidden")
    try repo.write("../included", "[core]\nignorecase\nexcludesFile = ignored.txt\n")
    try repo.git("config", "include.path", repo["../included"])
    let settings = GitSettings(ofCheckoutAt: repo.root)
    #expect(settings.folding.folded("Kit/Äpfel") == "kit/Äpfel")
    #expect(settings.excludesFile == repo["ignored.txt"])
    #expect(settings.sources.contains(repo["../included"]))
  }
}
