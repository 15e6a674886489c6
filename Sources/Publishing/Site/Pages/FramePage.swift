import Catalog
import JSON

/// The data for `frame`: one story with nothing around it.
func frameModel(_ id: StoryID?, _ context: PageContext) -> JSON {
  guard let id, let component = context.reader.component(id.component),
    let story = component.stories.first(where: { $0.id == id })
  else { return ["title": JSON.null, "story": JSON.null] }
  return [
    "title": component.title(of: story), "pageURL": id.url, "story": storyModel(story, of: component, context),
  ]
}
