{# The sheets' own files, page by page. `pages` gives each file's count of pages. #}
#set document(title: "All sheets", date: none)
#set page(paper: {{ quoted(paper) }}, margin: 0pt)
#for (file, count) in ({% for file, count in pages.items() %}({{ quoted(file) }}, {{ count }}),{% endfor %}) {
  pagebreak(to: "odd", weak: true)
  for at in range(count) {
    pagebreak(weak: true)
    image(file, page: at + 1, width: 100%, height: 100%)
  }
}
