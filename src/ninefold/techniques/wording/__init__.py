"""The English that explanations are made from."""
