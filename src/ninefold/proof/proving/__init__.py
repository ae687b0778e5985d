"""Finding proofs."""
