"""What PDF and Word files are made from. Authors' and learners' text reaches both only as quoted data."""
