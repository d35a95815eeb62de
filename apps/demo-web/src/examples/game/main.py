# Tic-tac-toe. The page only draws what the loop at the end emits.
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def has_won(board, mark):
    return any(all(board[int(i)] == mark for i in line) for line in LINES)


def best_move(board):
    free = [i for i in (4, 0, 2, 6, 8, 1, 3, 5, 7) if not board[i]]
    for mark in "OX":  # Win if possible, or else block.
        for i in free:
            if has_won(board[:i] + [mark] + board[i + 1 :], mark):
                return i
    return free[0]


def outcome(board):
    if has_won(board, "X"):
        return "You win!"
    if has_won(board, "O"):
        return "Python wins."
    return "A draw." if all(board) else None


board = [""] * 9
while True:
    el_emit({"cells": board, "message": outcome(board) or "Your move."})
    event = await el_recv()  # Sleeps until you click.
    if event["type"] == "restart":
        board = [""] * 9
    elif not outcome(board) and not board[event["cell"]]:
        board[event["cell"]] = "X"
        if not outcome(board):
            board[best_move(board)] = "O"
