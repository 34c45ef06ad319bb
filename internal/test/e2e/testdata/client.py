"""Drives a UCI engine through python-chess, as lichess-bot and analysis scripts do.

Usage: client.py COMMAND...   It exits with an error if anything fails or python-chess complains.
"""

import logging
import sys

import chess
import chess.engine


class Complaints(logging.Handler):
    """Gathers what python-chess only logs, such as an illegal move in a line."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def play_while_pondering(engine: chess.engine.SimpleEngine, board: chess.Board) -> None:
    """The opponent makes the expected reply two times in three."""
    game = object()
    clocks = chess.engine.Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01)
    expected = 0
    for turn in range(9):
        result = engine.play(board, clocks, game=game, ponder=True, info=chess.engine.INFO_ALL)
        assert result.move is not None and "score" in result.info, result
        board.push(result.move)
        if board.is_game_over():
            break
        expected += result.ponder is not None
        board.push(result.ponder if result.ponder and turn % 3 else next(iter(board.legal_moves)))
        if board.is_game_over():
            break
    assert expected > 0, "no move came with one to ponder on"


def analyse_three_lines(engine: chess.engine.SimpleEngine, board: chess.Board) -> None:
    lines = engine.analyse(board, chess.engine.Limit(depth=6), multipv=3)
    assert len({line["pv"][0] for line in lines}) == 3, lines
    with engine.analysis(board, multipv=2) as endless:
        assert any(info.get("depth", 0) >= 4 and info.get("multipv") == 2 for info in endless)


def castle(engine: chess.engine.SimpleEngine, board: chess.Board) -> None:
    castlings = list(board.generate_castling_moves())
    assert len(castlings) == 2, castlings
    for move in castlings:
        assert engine.play(board, chess.engine.Limit(nodes=500), root_moves=[move]).move == move


def mate(engine: chess.engine.SimpleEngine) -> None:
    board = chess.Board("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1")
    info = engine.analyse(board, chess.engine.Limit(mate=1))
    assert info["score"].white() == chess.engine.Mate(1), info
    board.push(info["pv"][0])
    assert engine.analyse(board, chess.engine.Limit(time=0.01))["score"].white() == chess.engine.MateGiven


def main(command: list[str]) -> None:
    complaints = Complaints()
    chess.engine.LOGGER.addHandler(complaints)
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60) as engine:
        engine.configure({"Hash": 2, "Threads": 2, "Move Overhead": 20})
        for board in (chess.Board(), chess.Board.from_chess960_pos(294)):
            analyse_three_lines(engine, board)
            play_while_pondering(engine, board)
        castle(engine, chess.Board("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"))
        castle(engine, chess.Board("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", chess960=True))
        castle(engine, chess.Board("k7/8/8/8/8/8/8/1R3KR1 w GB - 0 1", chess960=True))
        mate(engine)
        engine.ping()
    assert not complaints.messages, complaints.messages


if __name__ == "__main__":
    main(sys.argv[1:])
