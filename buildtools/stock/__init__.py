"""Search generated puzzles for what the lessons show: python -m buildtools.stock [LESSON...]

All of it takes some minutes, and gives the same stock every time.
"""
