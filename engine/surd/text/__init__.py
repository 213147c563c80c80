"""The authors' templates, filled in to Markdown."""

from surd.text.markdown import Markdown, escaped, mathml
from surd.text.printing import in_sentence
from surd.text.template import Template, read_template

__all__ = ["Markdown", "Template", "escaped", "in_sentence", "mathml", "read_template"]
