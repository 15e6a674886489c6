/// The SDK's base classes whose outlets are known. A chain of superclasses that ends elsewhere may have any.
struct SystemClass {
  /// The names of the class and its superclasses, the class first.
  private(set) var lineage: [String] = []
  private(set) var properties: Set<String> = []
  /// The actions that it has. This is nil for AppKit's views and windows, which have too many to list.
  private(set) var selectors: Set<String>? = []

  init?(named name: String) {
    guard Self.table[name] != nil else { return nil }
    for name in sequence(first: name, next: { Self.table[$0]?.superclass }) {
      lineage.append(name)
      properties.formUnion(Self.table[name]?.properties.split(separator: " ").map(String.init) ?? [])
      selectors = name == "NSView" || name == "NSWindow" ? nil : selectors?.union(Self.actions[name] ?? [])
    }
  }

  /// Each class's superclass, and the outlets that it adds, with spaces between them.
  private static let table: [String: (superclass: String?, properties: String)] = [
    "NSObject": (nil, "accessibilityElements"),
    "UIResponder": ("NSObject", "preferredFocusedView"),
    "UIViewController": (
      "UIResponder", "view navigationItem tabBarItem toolbarItems searchDisplayController transitioningDelegate"
    ),
    "UIHostingController": ("UIViewController", ""),
    "UITableViewController": ("UIViewController", "tableView refreshControl"),
    "UICollectionViewController": ("UIViewController", "collectionView"),
    "UINavigationController": ("UIViewController", "delegate navigationBar toolbar viewControllers"),
    "UITabBarController": ("UIViewController", "delegate tabBar viewControllers"),
    "UISplitViewController": ("UIViewController", "delegate viewControllers"),
    "UIPageViewController": ("UIViewController", "delegate dataSource"),
    "UIView": ("UIResponder", "gestureRecognizers maskView"),
    "UILabel": ("UIView", ""), "UIImageView": ("UIView", ""), "UIStackView": ("UIView", ""),
    "UIControl": ("UIView", ""),
    "UIButton": ("UIControl", "menu titleLabel imageView"),
    "UITextField": ("UIControl", "delegate inputView inputAccessoryView leftView rightView"),
    "UIScrollView": ("UIView", "delegate refreshControl"),
    "UITextView": ("UIScrollView", "inputView inputAccessoryView"),
    "UITableView": (
      "UIScrollView",
      "dataSource prefetchDataSource dragDelegate dropDelegate backgroundView tableHeaderView tableFooterView"
    ),
    "UICollectionView": (
      "UIScrollView", "dataSource prefetchDataSource dragDelegate dropDelegate backgroundView collectionViewLayout"
    ),
    "UITableViewCell": (
      "UIView",
      "contentView backgroundView selectedBackgroundView multipleSelectionBackgroundView accessoryView "
        + "editingAccessoryView textLabel detailTextLabel imageView"
    ),
    "UITableViewHeaderFooterView": ("UIView", "contentView backgroundView textLabel detailTextLabel"),
    "UICollectionReusableView": ("UIView", ""),
    "UICollectionViewCell": ("UICollectionReusableView", "contentView backgroundView selectedBackgroundView"),
    "NSResponder": ("NSObject", "menu nextResponder touchBar"),
    "NSViewController": ("NSResponder", "view sourceItemView representedObject"),
    "NSCollectionViewItem": ("NSViewController", "imageView textField"),
    "NSSplitViewController": ("NSViewController", "splitView"),
    "NSTabViewController": ("NSViewController", "tabView"),
    "NSWindowController": ("NSResponder", "window contentViewController document"),
    "NSWindow": (
      "NSResponder",
      "delegate initialFirstResponder contentView contentViewController toolbar windowController defaultButtonCell"
    ),
    "NSView": ("NSResponder", "nextKeyView gestureRecognizers"),
    "NSTableCellView": ("NSView", "imageView textField objectValue"),
    "WKInterfaceController": ("NSObject", ""),
    "WKUserNotificationInterfaceController": ("WKInterfaceController", ""),
  ]

  private static let actions: [String: Set<String>] = [
    "UIResponder": [
      "becomeFirstResponder", "reloadInputViews", "resignFirstResponder", "cut:", "copy:", "paste:", "select:",
      "selectAll:", "delete:",
    ],
    "UIViewController": ["dismissModalViewControllerAnimated:"],
    "UIView": ["endEditing:", "removeFromSuperview"],
    "NSResponder": ["cancelOperation:", "showContextHelp:", "selectAll:", "newWindowForTab:"],
    "NSViewController": ["dismissController:"],
    "NSSplitViewController": ["toggleSidebar:", "toggleInspector:"],
    "NSWindowController": ["showWindow:", "dismissController:", "close"],
    "WKInterfaceController": ["dismissController", "popController", "popToRootController"],
  ]
}
