"""Make maths.woff2 from STIX Two Math: `python subset.py STIXTwoMath-Regular.otf`, with fonttools and brotli.

Every sheet carries this font inline, so it holds only what must stretch or match. The subset has a name of its own,
as the font's licence asks of changed versions.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ITALIC = "".join(map(chr, range(0x1D44E, 0x1D468))) + "ℎ"
CHARACTERS = "√()[]{}|∑∫0123456789.,+−×=≈¯ˆ" + ITALIC

font = TTFont(sys.argv[1])
subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13]))
subsetter.populate(text=CHARACTERS)
subsetter.subset(font)
font["name"].setName("Surd Math", 1, 3, 1, 0x409)
font.flavor = "woff2"
font.save(Path(__file__).with_name("maths.woff2"))
