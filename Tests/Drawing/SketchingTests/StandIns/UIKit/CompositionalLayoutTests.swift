import Testing

/// Each collection is 300 by 400 points, and has one section of five items.
struct CompositionalLayoutTests {
  private static let source = #"""
    typealias Size = NSCollectionLayoutSize
    final class Tile: UICollectionViewCell {
      func ask(width: CGFloat, height: CGFloat) {
        contentView.widthAnchor.constraint(equalToConstant: width).isActive = true
        contentView.heightAnchor.constraint(equalToConstant: height).isActive = true
      }
    }
    func frames<Cell: UICollectionViewCell>(
      _ layout: UICollectionViewLayout, fill: @escaping (Cell, Int) -> Void = { (_: Tile, _) in }
    ) -> String {
      let view = UICollectionView(frame: CGRect(x: 0, y: 0, width: 300, height: 400), collectionViewLayout: layout)
      view.contentInsetAdjustmentBehavior = .never
      let cells = UICollectionView.CellRegistration<Cell, Int> { cell, _, item in fill(cell, item) }
      let titles = UICollectionView.SupplementaryRegistration<UICollectionReusableView>(elementKind: "title") { _, _, _ in }
      let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: view) { view, path, item in
        view.dequeueConfiguredReusableCell(using: cells, for: path, item: item)
      }
      source.supplementaryViewProvider = { view, _, path in
        view.dequeueConfiguredReusableSupplementary(using: titles, for: path)
      }
      var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
      snapshot.appendSections([0])
      snapshot.appendItems(Array(0..<5))
      source.apply(snapshot)
      view.layoutIfNeeded()
      let frames = view.visibleCells.prefix(3).map(\.frame)
      return frames.map { "\(Int($0.minX)),\(Int($0.minY)) \(Int($0.width))x\(Int($0.height))" }.joined(separator: "; ")
    }
    """#

  private static let halves = """
    let item = NSCollectionLayoutItem(
      layoutSize: Size(widthDimension: .fractionalWidth(0.5), heightDimension: .fractionalHeight(1)))
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: Size(widthDimension: .fractionalWidth(1), heightDimension: .absolute(50)), subitems: [item])
    let section = NSCollectionLayoutSection(group: group)
    """

  @Test(arguments: [
    ("", "0,0 150x50; 150,0 150x50; 0,50 150x50"),
    ("group.interItemSpacing = .fixed(20); section.interGroupSpacing = 5", "0,0 140x50; 160,0 140x50; 0,55 140x50"),
    ("item.contentInsets = .init(top: 1, leading: 2, bottom: 3, trailing: 4)", "2,1 144x46; 152,1 144x46; 2,51 144x46"),
    (
      "section.contentInsets = .init(top: 8, leading: 50, bottom: 0, trailing: 50); "
        + "section.orthogonalScrollingBehavior = .continuous",
      "50,8 100x50; 150,8 100x50; 250,8 100x50"
    ),
    (
      #"section.boundarySupplementaryItems = [.init(layoutSize: group.layoutSize, elementKind: "title", alignment: .top)]"#,
      "0,50 150x50; 150,50 150x50; 0,100 150x50"
    ),
  ])
  func itemsShareTheirGroup(change: String, frames: String) {
    let code = "\(Self.halves)\n\(change)\nreturn frames(UICollectionViewCompositionalLayout(section: section))"
    expectAnswer(frames, from: code, below: Self.source)
  }

  @Test func itemsOfEstimatedSizeFillEachLine() {
    let code = """
      let item = NSCollectionLayoutItem(layoutSize: Size(widthDimension: .estimated(9), heightDimension: .estimated(9)))
      let group = NSCollectionLayoutGroup.horizontal(
        layoutSize: Size(widthDimension: .fractionalWidth(1), heightDimension: .estimated(9)), subitems: [item])
      return frames(UICollectionViewCompositionalLayout(section: .init(group: group))) { (tile: Tile, item) in
        tile.ask(width: CGFloat(100 + 10 * item), height: CGFloat(30 + item))
      }
      """
    expectAnswer("0,0 100x30; 100,0 110x31; 0,31 120x32", from: code, below: Self.source)
  }

  @Test func aListHasRowsThatSizeThemselves() {
    let code = """
      let layout = UICollectionViewCompositionalLayout.list(using: .init(appearance: .insetGrouped))
      return frames(layout) { (row: UICollectionViewListCell, _) in
        var content = row.defaultContentConfiguration()
        content.text = "Row"
        row.contentConfiguration = content
        row.accessories = [.disclosureIndicator()]
      }
      """
    expectAnswer("16,35 268x44; 16,79 268x44; 16,123 268x44", from: code, below: Self.source)
  }
}
