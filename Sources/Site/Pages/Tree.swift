import JSON

/// What `tree.json` holds.
func treeModel(_ reader: EditionReader) -> JSON { sidebarModel(reader) }
