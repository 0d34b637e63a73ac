"""The recipe for the English pack. It is not part of the wheel."""
