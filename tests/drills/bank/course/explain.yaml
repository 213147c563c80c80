title: In your own words
topics: [reasons]
prompt: A mean is pulled by one large value.
parts:
  words:
    kind: text
    ask: What would you report?
    answer: The median, because it ignores how far the extremes are.
    rubric:
      - Names the median.
      - Says why.
      - Mentions the extremes.
