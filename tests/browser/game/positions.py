from ninefold import generate, hint


def position_where(level, wanted):
    """The first generated puzzle, and board on the way through it, whose hint is as wanted."""
    for seed in range(200):
        givens = board = generate(level, seed=seed)
        while not all(board):
            found = hint(board, givens=givens)
            if wanted(found):
                return givens, board, found
            board = board.with_digit(*found.placement)
    raise AssertionError("no such position")
