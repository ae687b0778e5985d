"""Proofs and exercises as LEGUP's XML, as links and as outlines."""
