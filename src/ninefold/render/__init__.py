"""Drawings of grids: for terminals, pages and paper."""
