"""Judging proofs. Nothing here uses the prover or the solver."""
