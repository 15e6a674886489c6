import Catalog
import JSON

/// The data for `frame`: one story with nothing around it.
func frameModel(_ id: StoryID?, _ context: PageContext) -> JSON {
  let story = id.flatMap { id in context.reader.component(id.component)?.stories.first { $0.id == id } }
  let picture = story?.cover.map { pictureModel($0.path, $0.image, scale: $0.scale, description: story?.name ?? "") }
  return ["title": story?.name, "picture": picture]
}
