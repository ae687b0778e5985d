"""Reads a classic puzzle from a picture. docs/pictures.md gives the method."""
