# yaml-language-server: $schema=./quiz.schema.json
#
# Test it:   surd check FILE
# Issue it:  surd worksheet FILE --out DIR --copies 30
# Sit it:    surd exam FILE

title: Measuring error
minutes: 30
# present: choice  # turns numbers into five-option questions

questions:
  # An id from "surd list", or the path of a file from this folder.
  - error-objectives/zero-payments

  # Picked afresh for each sheet. Each is scaled to 4 points, so that all sheets have one total.
  # Narrow a pick with topic: or difficulty: too.
  - {pick: 2, from: error-analysis, points: 4}
