"""Mail: the subject, and a body of plain text that restarts wherever the speaker changes."""

import re

from foreword.text.formats.plain import plain_prose
from foreword.text.formats.reader import RESTART, Reader

_HEADER = re.compile(r"(?i)(from|to|b?cc|date|subject|(?:in-)?reply-to|references|message-id|x-[\w-]+):")


class MailReader(Reader[int | None]):
    """The state is how deeply the line above is quoted, or None before the body."""

    languages = ("mail",)
    start = None

    def read(self, above: int | None, line: str) -> tuple[int | None, str]:
        if above is None and (header := _HEADER.match(line)):
            return None, RESTART + (line[header.end() :] if header[1].lower() == "subject" else "")
        body = line.lstrip("> ")
        depth = line.removesuffix(body).count(">")
        return depth, ("" if depth == above else RESTART) + plain_prose(body)
