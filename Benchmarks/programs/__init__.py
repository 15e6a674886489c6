"""Small programs of a view model's kind, each in Swift and in Python."""
