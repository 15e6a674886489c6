"""HTML look-alikes of the views in Examples/, for draw-example-images.py."""
