"""Proofs as LEGUP's XML and as outlines."""
