import base64
import io
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from hashlib import sha256
from itertools import combinations
from xml.etree.ElementTree import fromstring

import matplotlib
import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from surd.errors import Fault
from surd.rendering import to_html, to_terminal
from surd.rendering.plots import picture
from surd.solving import draw
from surd.text import plots
from surd.text.plot_data import read_plot

SVG = "{http://www.w3.org/2000/svg}"
GALLERY = [
    plots.scatter([1, 2, 3], [4, 6, 5], groups=["a", "b", "a"], labels=["P", "Q", "R"], line=[4, 5, 6], title="Fit"),
    plots.scatter([10, 2000], [-1, 1]),
    plots.residual([1, 2, 3], [-1, 0, 2]),
    plots.calibration([1, 2], [2, 3]),
    plots.loss([1, 2, 3], {"Training": [3, 2, 1], "Test": [4, 3, 5]}),
    plots.histogram([1, 2, 2, 7], numbered=True),
    plots.bars(["A", "B"], {"One": [1, -2], "Two": [2, 3]}, numbered=True),
    plots.bars(["A name that is too long to stand beside another", "B"], [1, 2]),
    plots.roc([0, 0, 1], [0, 0.5, 1]),
]


def address(markdown):
    return re.search(r"\((plot:[^)]*)\)", markdown)[1]


def drawn(markdown, format="svg"):
    return picture.__wrapped__(address(markdown), format)


def texts(markdown):
    return [text.text for text in fromstring(drawn(markdown)).iter(f"{SVG}text")]


def rows(markdown):
    return [
        re.split(r" {2,}", line.strip())
        for line in to_terminal(markdown).split("\n\n")[1].split("\n")
        if "─" not in line
    ]


@pytest.fixture
def prompt(exercise):
    return lambda text: (
        draw(exercise(f"values: {{x: '[1, 2, 3]', y: 'x / 3', r: sqrt(x)}}\nprompt: '{text}'"), 1).prompt
    )


def test_points_lie_where_the_ticks_say():
    svg = fromstring(drawn(plots.scatter([10, 30, 50], [200, 600, 400])))
    ticks = {text.text: (float(text.get("x")), float(text.get("y"))) for text in svg.iter(f"{SVG}text")}
    points = [(float(use.get("x")), float(use.get("y"))) for use in svg.iter(f"{SVG}use")]
    assert [x for x, _ in points] == pytest.approx([ticks[label][0] for label in ("10", "30", "50")], abs=0.01)
    assert [y for _, y in points] == pytest.approx([ticks[label][1] for label in ("200", "600", "400")], abs=4)


@pytest.mark.parametrize("format", ["svg", "png"])
def test_a_picture_is_the_same_whatever_was_drawn_before_or_beside_it(format):
    first = [drawn(plot, format) for plot in GALLERY]
    drawn(GALLERY[1], "png" if format == "svg" else "svg")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda plot: drawn(plot, format), GALLERY[::-1])) == first[::-1]
    assert len(set(first)) == len(GALLERY)


def test_another_process_with_its_own_settings_draws_the_same_bytes_without_pyplot(tmp_path):
    (tmp_path / "matplotlibrc").write_text("font.family: serif\nfigure.facecolor: red\ntext.usetex: True\n", "utf-8")
    script = (
        "import sys, hashlib; from surd.rendering.plots import picture; "
        "print(hashlib.sha256(picture(sys.argv[1], 'svg')).hexdigest(), 'matplotlib.pyplot' in sys.modules)"
    )
    command, environment = [sys.executable, "-c", script, address(GALLERY[0])], {**os.environ, "PYTHONHASHSEED": "7"}
    output = subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")
    assert output.split() == [sha256(drawn(GALLERY[0])).hexdigest(), "False"]


def test_the_callers_settings_are_left_alone():
    with matplotlib.rc_context({"font.size": 31}):
        drawn(GALLERY[2])
        assert (matplotlib.rcParams["font.size"], matplotlib.rcParams["svg.fonttype"]) == (31, "path")


@pytest.mark.parametrize("label", [r"$5 to $\frac{1", "$x^2$", "<script>&amp;</script>", "_a](b) *c* | d", "损失"])
def test_a_label_stays_text(label):
    plot = plots.bars([label, "B"], {label: [1, 2], "Other": [2, 1]}, x_label=label, title=label)
    assert texts(plot).count(label) == 4
    assert re.fullmatch(r'<p><img class="plot" src="[^"]+" alt="[^"<]+" /></p>', to_html(plot))
    assert rows(plot)[:2] == [[label, label, "Other"], [label, "1", "2"]]


def test_the_alternative_text_does_not_depend_on_the_data():
    for helper in (plots.scatter, plots.residual, plots.calibration, plots.loss, plots.roc, plots.bars):
        rising, falling = (helper([0, 1], y, y_label="Cost").split("](")[0] for y in ([0, 1], [1, 0]))
        assert rising == falling
        assert "Cost" in rising
    assert 'alt="Two humps"' in to_html(plots.histogram([1, 2], alt="Two humps"))


def test_a_template_plots_exact_values_as_they_are_shown(prompt):
    assert rows(prompt("{{ plot.scatter(x, y | places(1)) }}"))[1:] == [["1", "0.3"], ["2", "0.7"], ["3", "1"]]
    assert rows(prompt('{{ plot.loss(x, {"Third": y, "Root": r}, x_label="k") }}')) == [
        ["k", "Third", "Root"],
        ["1", "0.33333", "1"],
        ["2", "0.66667", "1.4142"],
        ["3", "1", "1.7321"],
    ]


def test_the_table_keeps_groups_and_labels_with_their_points():
    plot = plots.scatter([3, 2, 1], [30, 20, 10], groups=["b", "a", "b"], labels=["P", "Q", "R"])
    assert rows(plot)[1:] == [["a", "Q", "2", "20"], ["b", "R", "1", "10"], ["b", "P", "3", "30"]]


@given(st.lists(st.integers(0, 100), min_size=1), st.sampled_from([5, 10, 25]))
def test_a_histogram_counts_as_numpy_does(values, width):
    (bins,) = read_plot(address(plots.histogram(values, width=width, start=0, end=100))).series
    counts, edges = numpy.histogram(values, range(0, 101, width))
    assert (list(bins.y), list(bins.x)) == (list(counts), list(edges))


def test_a_value_on_an_edge_is_in_the_bin_that_starts_there():
    plot = plots.histogram([Fraction(1, 10), Fraction(3, 10)], width=Fraction(1, 10))
    assert rows(plot)[1:] == [["0.1 to 0.2", "1"], ["0.2 to 0.3", "0"], ["0.3 to 0.4", "1"]]


numbers = st.one_of(st.integers(-3, 3), st.floats(-1e15, 1e15), st.fractions(-1, 1))


@settings(max_examples=40)
@given(st.lists(st.tuples(numbers, numbers), min_size=1, max_size=4), st.sampled_from(list(plots.PLOTS)))
def test_any_numbers_give_a_picture_or_a_fault(points, kind):
    try:
        plot = plots.PLOTS[kind](*list(zip(*points, strict=True))[: 1 if kind == "histogram" else 2])
    except Fault:
        return
    assert b"nan" not in drawn(plot)


@pytest.mark.parametrize(
    "plot",
    [
        *GALLERY,
        plots.bars(["W" * 40, "M"], [1234567, -1234567], numbered=True, x_label="Region", title="WIDE " * 16),
        plots.loss([0, 1e6], {"A long name " * 6: [0, 1], "B": [1, 0]}, y_label="A long label " * 6),
        plots.roc([0, 1], [0, 1], labels=["", "MAXIMUM WIDTH"]),
    ],
    ids=lambda plot: plot[4:20],
)
def test_nothing_is_cut_off_at_the_edge(plot):
    grey = numpy.asarray(Image.open(io.BytesIO(drawn(plot, "png"))).convert("L"))
    assert min(edge.min() for edge in (grey[0], grey[-1], grey[:, 0], grey[:, -1])) == 255


def test_labels_of_close_points_do_not_cover_each_other():
    plot = plots.scatter([0, 50, 51, 50, 100], [0, 50, 50, 51, 100], labels=["", "Ab", "Bb", "Cb", ""])
    labels = [text for text in fromstring(drawn(plot)).iter(f"{SVG}text") if text.text.endswith("b")]
    places = [(float(text.get("x")), float(text.get("y"))) for text in labels]
    assert len(places) == 3
    assert all(abs(a[0] - b[0]) > 11 or abs(a[1] - b[1]) > 8 for a, b in combinations(places, 2))


def test_a_scatter_plot_with_one_range_for_both_axes_shows_distances_truly():
    svg = fromstring(drawn(plots.scatter([0, 4], [0, 4], x_range=[0, 9], y_range=[0, 9])))
    (left, low), (right, high) = [(float(use.get("x")), float(use.get("y"))) for use in svg.iter(f"{SVG}use")]
    assert right - left == pytest.approx(low - high)


def test_series_differ_without_colour():
    svg = drawn(plots.loss([1, 2], {str(at): [at, at] for at in range(6)}, points=True)).decode()
    assert len(set(re.findall(r"stroke-dasharray: ([^;]*)", svg))) == 5  # the first is solid
    assert len(set(re.findall(r'<path id="m\w+" d="([^"]*)"', svg))) == 6


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("plot.scatter(x, [1, 2])", "3 and 2 items"),
        ("plot.scatter([], [])", "none empty"),
        ("plot.scatter(x, y, labels=[1])", "3 and 1 items"),
        ("plot.scatter(x, 5)", "takes lists"),
        ('plot.scatter(x, ["a", "b", "c"])', "needs a number"),
        ("plot.scatter(x, y, x_range=[0, 2])", "leaves out the value 3"),
        ("plot.scatter(x, y, x_range=[5])", "two ends"),
        ("plot.scatter(x, y, colour=1)", "colour"),
        ('plot.loss({"a": x}, {"b": y})', "different names"),
        ("plot.roc(x, y)", "between 0 and 1"),
        ("plot.bars(x, y, y_range=[0.2, 1])", "leaves out the value 0"),
        ("plot.bars(x, [1])", "3 and 1 items"),
        ("plot.histogram(x, width=0)", "more than 0"),
        ("plot.histogram(x, width=0.000001)", "60 bins"),
        ("plot.histogram(x, start=2)", "leaves out a value"),
        ("plot.scatter([1e16], [1])", "1e15"),
        (f'plot.scatter(x, y, title="{"long " * 20}")', "80 characters"),
        ("plot.pie(x)", "unknown helper"),
    ],
)
def test_a_misused_helper_is_a_fault_with_its_line(prompt, call, words):
    with pytest.raises(Fault, match=rf"^test\.yaml:2: .*{words}"):
        prompt("{{ " + call + " }}")


def test_sizes_are_bounded():
    with pytest.raises(Fault, match="2,000 points"):
        plots.scatter([1] * 2001, [1] * 2001)
    with pytest.raises(Fault, match="6 series"):
        plots.scatter([1] * 7, [1] * 7, groups=list("abcdefg"))


@pytest.mark.parametrize(
    ("plot", "old", "new"),
    [
        (1, "scatter", "pie"),
        (1, "2000.0", "1e999"),
        (1, "2000.0", "NaN"),
        (1, ",2000.0", ""),
        (1, "points", "bars"),
        (1, '"names":[]', '"names":["a"]'),
        (5, '"x":[1.0', '"x":[99.0'),
    ],
)
def test_an_address_that_was_altered_is_a_fault(plot, old, new):
    data = base64.urlsafe_b64decode(address(GALLERY[plot])[5:]).decode()
    assert old in data
    with pytest.raises(Fault):
        picture("plot:" + base64.urlsafe_b64encode(data.replace(old, new).encode()).decode(), "svg")


def test_a_count_axis_has_no_tick_below_zero():
    from surd.rendering.plots.scales import scales
    from surd.text.plot_data import read_plot

    address = plots.bars(("a", "b"), (9, 1), numbered=True).partition("](")[2].partition(")")[0]
    assert min(scales(read_plot(address))[1].ticks) == 0
