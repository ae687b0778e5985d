"""Trains the picture reader's two networks. docs/pictures.md gives the method."""
