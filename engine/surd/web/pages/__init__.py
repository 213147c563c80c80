"""The pages. Each change is a posted form that redirects, so a reload repeats nothing."""
