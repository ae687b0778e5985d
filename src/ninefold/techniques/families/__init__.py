"""The finders, a file for each family of techniques."""
