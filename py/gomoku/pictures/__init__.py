"""A position from a screenshot or a photo. Importing this package does not import numpy."""
