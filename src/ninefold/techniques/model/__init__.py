"""What a technique is made of: a position, a step, and an entry in the catalogue."""
