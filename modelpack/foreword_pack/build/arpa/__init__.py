"""The ARPA text format, which KenLM, SRILM and most other toolkits read and write."""

from foreword_pack.build.arpa.adopt import import_arpa
from foreword_pack.build.arpa.export import export_arpa

__all__ = ["export_arpa", "import_arpa"]
