import random
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from scipy import special, stats
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, squareform
from sklearn import metrics
from sklearn.linear_model import Lasso
from sklearn.tree import DecisionTreeClassifier

from surd.errors import Fault


def floats(value):
    return np.array(value, dtype=float)


def rows(array):
    return tuple(map(tuple, array.tolist()))


@pytest.fixture(params=range(12))
def chance(request):
    return random.Random(request.param)


def test_classifier_measures_agree_with_scikit_learn_on_scores_with_ties(value, chance):
    actual = (0, 1, *(chance.randint(0, 1) for _ in range(15)))
    scores = tuple(Fraction(chance.randint(1, 9), 10) for _ in actual)
    tn, fp, fn, tp = metrics.confusion_matrix(actual, floats(scores) >= 0.5).ravel()
    fpr, tpr, _ = metrics.roc_curve(actual, floats(scores), drop_intermediate=False)

    assert value("confusion(a, s, 0.5)", a=actual, s=scores) == (tp, fp, fn, tn)
    assert floats(value("roc(a, s)", a=actual, s=scores)) == approx(np.array([fpr, tpr]))
    assert float(value("auc(a, s)", a=actual, s=scores)) == approx(metrics.roc_auc_score(actual, floats(scores)))


def test_classes_may_be_conditions(value):
    assert value("auc([3, 0, 7, 0] > 0, [0.9, 0.2, 0.4, 0.6])") == Fraction(3, 4)


def test_impurities_agree_with_scikit_learn_and_scipy(value, chance):
    counts = (chance.randint(1, 30), chance.randint(0, 3), chance.randint(0, 30))
    root = DecisionTreeClassifier().fit(np.zeros((sum(counts), 1)), np.repeat(range(3), counts)).tree_

    assert float(value("gini(c)", c=counts)) == approx(root.impurity[0])
    assert float(value("entropy(c)", c=counts)) == approx(stats.entropy(counts, base=2))


def test_entropy_is_exact_where_it_is_rational(value):
    assert value("[entropy([5, 0]), entropy([3, 3]), entropy([2, 1, 1])]") == (0, 1, Fraction(3, 2))


def test_least_squares_agrees_with_scipy(value, chance):
    a, b = (tuple(chance.sample(range(-20, 40), 7)) for _ in "ab")
    line = stats.linregress(a, b)

    assert floats(value("least_squares(a, b)", a=a, b=b)) == approx([line.intercept, line.slope])
    assert float(value("sum_of_squares(b)", b=b)) == approx(7 * np.var(b))


def test_the_logit_and_its_inverse_agree_with_scipy(value):
    assert floats(value("logistic([-30, -1.5, 0, 2])")) == approx(special.expit([-30, -1.5, 0, 2]))
    assert floats(value("logit([0.01, 0.5, 0.8])")) == approx(special.logit([0.01, 0.5, 0.8]))


def test_soft_threshold_is_the_lasso_on_orthonormal_predictors(value, chance):
    estimates = tuple(Fraction(chance.randint(-30, 30), 10) for _ in range(5))
    lasso = Lasso(alpha=1.2 / 5, fit_intercept=False).fit(np.eye(5), floats(estimates))

    assert floats(value("soft_threshold(b, 1.2)", b=estimates)) == approx(lasso.coef_)


def test_squared_distances_agree_with_scipy(value, chance):
    points = np.reshape(chance.choices(range(-9, 10), k=21), (7, 3))
    found = value("squared_distances(p[:5], p[5:])", p=rows(points))

    assert floats(found) == approx(cdist(points[:5], points[5:], "sqeuclidean"))


@pytest.mark.parametrize("method", ["single", "complete", "average"])
def test_merge_heights_agree_with_scipy(value, chance, method):
    distances = chance.sample(range(1, 100_000), 21)
    found = value("merge_heights(d, method)", d=rows(squareform(distances)), method=method)

    assert floats(found) == approx(linkage(distances, method)[:, 2])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("auc([1, 1], [0.2, 0.4])", "both classes"),
        ("auc([1, 2], [0.2, 0.4])", "0s and 1s"),
        ("confusion([1, 0, 1], [0.2, 0.4], 0.5)", "3 outcomes but 2 scores"),
        ("roc([1, 0], [x, 0.4])", "decimals or fractions"),
        ("gini([0, 0])", "negative or all 0"),
        ("entropy([3, -1])", "negative or all 0"),
        ("entropy(range(1, 500))", "at most 20 classes"),
        ("least_squares([2, 2], [1, 5])", "two different values"),
        ("least_squares([1, 2], [1, 5, 7])", "can't be paired"),
        ("logit(1)", "strictly between"),
        ("soft_threshold(2, -1)", "0 or more"),
        ("squared_distances([[1, 2]], [[1, 2, 3]])", "different numbers of coordinates"),
        ("squared_distances([[1, 2], [3]], [[1, 2]])", "each with as many"),
        ("squared_distances(repeat([1, 2], 500), [[1, 2]])", "up to 20 points"),
        ('merge_heights([[0, 1], [2, 0]], "single")', "both sides of its diagonal"),
        ('merge_heights([[0, 1], [1, 0]], "ward")', "Choose one"),
    ],
)
def test_unsuitable_arguments_are_faults_that_name_the_cause(value, source, message):
    with pytest.raises(Fault, match=message):
        value(source)
