"""The formats that belong to other programs."""
