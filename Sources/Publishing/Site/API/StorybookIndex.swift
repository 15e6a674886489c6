import Catalog
import Containers
import JSON

/// Storybook's `index.json`, version 5, under the catalog's ids.
func storybookIndexJSON(_ reader: EditionReader) -> JSON {
  let entries = reader.listing.all.flatMap { component in
    let trail = (component.holdsUnclaimedImages ? ["Unclaimed images"] : component.group) + [component.name]
    let title = trail.map(titlePart).joined(separator: "/")
    return component.stories.map { story -> (String, JSON) in
      let entry: JSON = [
        "type": "story", "subtype": "story", "id": story.id.string, "title": title, "name": story.name,
        // Without `dev`, Storybook hides the entry.
        "importPath": "./" + story.file.string, "tags": (["dev"] + component.tags + story.tags).distinct(by: \.self),
      ]
      return (story.id.string, entry)
    }
  }
  return ["v": 5, "entries": JSON.object(JSONObject(entries))]
}

/// Storybook splits a title at each slash, and refuses a part with nothing but punctuation.
private func titlePart(_ name: String) -> String {
  name.slug.allSatisfy(\.isPunctuation) ? "Unnamed" : name.replacing("/", with: " ")
}
