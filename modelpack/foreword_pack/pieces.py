from collections.abc import Callable


class PieceCache(dict[str, bytes]):
    """Each piece's tokens, packed. So a text costs one look-up a piece, in a loop that runs in C."""

    def __init__(self, pack_piece: Callable[[str], bytes], most_pieces: int) -> None:
        self._pack_piece, self._most_pieces = pack_piece, most_pieces

    def read(self, prose: str) -> bytes:
        return b"".join(map(self.__getitem__, prose.split()))

    def __missing__(self, piece: str) -> bytes:
        if len(self) >= self._most_pieces:
            self.clear()
        packed = self[piece] = self._pack_piece(piece)
        return packed
