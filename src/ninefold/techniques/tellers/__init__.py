"""The tellers, which put each family's steps into inferences and into the forums' notation."""
