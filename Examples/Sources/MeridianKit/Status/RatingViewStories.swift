#if canImport(NativeBook)
  import NativeBook
  import UIKit

  // swift-format-ignore: AlwaysUseLowerCamelCase
  @MainActor final class RatingViewStories: DynamicComponentStories {
    /// Show the count wherever there is room: it tells the reader how far to trust the score.
    @objc static func story_WithReviews() -> UIView {
      let rating = RatingView()
      rating.stars = 4
      rating.reviewCount = 128
      return rating
    }

    @objc static func story_StarsOnly() -> UIView {
      let rating = RatingView()
      rating.stars = 5
      return rating
    }
  }
#endif
