"""From bytes to text, JSON values or XML elements. Nothing here knows what a puzzle is."""
