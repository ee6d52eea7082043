"""Makes each row of a look-up table something that a link can open and the search can find."""

import copy
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.toc import slugify, unique
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

KEY_SEPARATOR = " · "  # theme/scripts/search/ranking.ts splits a title at this.


def text_of(cell: Element) -> str:
    return HTML_PLACEHOLDER_RE.sub("", "".join(cell.itertext())).strip()


class Entries(Treeprocessor):
    """`<div data-keys="2" markdown>` holds a table whose first two columns are looked up.

    The search indexes sections, so each row is repeated as one, in a template that no reader sees.
    """

    def run(self, root: Element) -> None:
        taken = {element.attrib["id"] for element in root.iterfind(".//*[@id]")}
        for box in root.findall(".//div[@data-keys]"):
            keys = int(box.attrib.pop("data-keys"))
            box.set("class", f"ww-entries ww-keys-{keys}")
            for table in box.findall("table"):
                table.set("data-search-exclude", "true")
            sections = SubElement(box, "template")
            for row in box.findall("table/tbody/tr"):
                row.set("id", unique(slugify(text_of(row[0]), "-"), taken))
                title = SubElement(sections, "h6", id=row.attrib["id"])
                title.text = KEY_SEPARATOR.join(filter(None, map(text_of, row[:keys])))
                for cell in map(copy.deepcopy, row[keys:]):
                    cell.tag = "p"
                    sections.append(cell)
