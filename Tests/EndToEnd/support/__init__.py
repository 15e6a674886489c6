"""What the end-to-end tests stand on; `conftest.py` offers these as fixtures."""
