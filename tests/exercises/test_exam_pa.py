"""The Exam PA exercises against scikit-learn, SciPy and statsmodels.

Each test takes its data from the tables and output that the learner is shown, wherever the prompt has them.
"""

import re
from functools import cache

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import optimize, special, stats
from scipy.cluster import hierarchy
from scipy.spatial import distance
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import ParameterGrid, PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from statsmodels.tools import eval_measures

from surd.bank import Bank
from surd.solving import draw, draw_quiz, mark_variant

# Some fits are to one record for each coefficient, which statsmodels warns of.
pytestmark = pytest.mark.filterwarnings("ignore:Perfect separation", "ignore:divide by zero", "ignore:invalid value")

SEEDS = 40
FOLDERS = ["classification", "trees", "data-preparation", "regression", "model-selection", "unsupervised"]
NUMBER = r"(?<![\w.])-?\d+(?:\.\d+)?"
bank = cache(Bank)


class Sheet:
    """A variant, whose names read as floats, arrays or text."""

    def __init__(self, variant):
        self.variant = variant
        self.prompt = re.sub(r"(?<=\d),(?=\d{3})", "", variant.prompt).replace("−", "-")

    def __getattr__(self, name):
        value = self.variant.scope[name]
        if isinstance(value, str | int):
            return value
        if isinstance(value, tuple):
            return list(value) if isinstance(value[0], str) else np.array(value, dtype=float)
        return np.array([value.low, value.high], dtype=float) if hasattr(value, "low") else float(value)

    def cells(self):
        lines = [line for line in self.prompt.splitlines() if line.startswith("|") and "--" not in line]
        return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]

    def columns(self):
        """The numbers of the prompt's table, without its headings and first column."""
        return np.array([row[1:] for row in self.cells()[1:]], dtype=float).T

    def rows(self):
        return np.array([row[1:] for row in self.cells()], dtype=float)

    def output(self):
        """The numbers on each line of the R output that has any."""
        lines = self.prompt.split("```")[1].replace("<2e-16", "0").splitlines()
        return [np.array(found, dtype=float) for line in lines if (found := re.findall(NUMBER, line))]


def sheets(exercise_id):
    exercise = bank().exercise(exercise_id)
    return [Sheet(draw(exercise, 0, example="original")), *(Sheet(draw(exercise, seed)) for seed in range(SEEDS))]


def column(values):
    return np.reshape(values, (-1, 1))


def records(tn, fp, fn, tp):
    counts = np.round([tn, fp, fn, tp]).astype(int)
    return np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)


def rates(actual, predicted):
    """Sensitivity and specificity."""
    return metrics.recall_score(actual, predicted, average=None)[::-1]


def impurities(left, right, criterion):
    """The impurity of a node, of its two children, and of the children together."""
    classes = np.tile(range(len(left)), 2)
    sides = column(np.repeat([0, 1], len(left)))
    tree = DecisionTreeClassifier(criterion=criterion).fit(sides, classes, sample_weight=[*left, *right]).tree_
    return *tree.impurity, np.average(tree.impurity[1:], weights=tree.weighted_n_node_samples[1:])


def with_moments(n, mean, sum_of_squares):
    return mean + stats.zscore(np.arange(n)) * np.sqrt(sum_of_squares / n)


def assert_consistent(coefficients, tail=stats.norm.sf):
    """Each row's statistic and p-value follow from its estimate and standard error."""
    for estimate, error, statistic, p in coefficients:
        assert statistic == approx(estimate / error, abs=0.00501)
        assert 2 * tail(abs(estimate / error)) == approx(p, abs=0.0000501 if p else 2e-16)


def test_confusion_matrix():
    for s in sheets("classification/confusion-matrix"):
        counts = np.array(s.output()[1:])[:, 1:]
        actual_in_rows = s.prompt.index("Predicted") < s.prompt.index("Actual")
        actual, predicted = records(*(counts if actual_in_rows else counts.T).ravel())
        assert s.accuracy == approx(metrics.accuracy_score(actual, predicted))
        assert [s.sensitivity, s.specificity] == approx(rates(actual, predicted))
        assert s.precision == approx(metrics.precision_score(actual, predicted))
        assert s.baseline == approx(metrics.accuracy_score(actual, 0 * actual))
        assert s.sensitivity < 0.5 and s.accuracy > 0.85


def test_move_the_cutoff():
    for s in sheets("classification/move-the-cutoff"):
        scores, actual = s.columns()
        assert s.old not in scores and s.new not in scores
        assert set(s.missed) == set(np.flatnonzero((actual == 1) & (scores < s.old)) + 1)
        assert s.rates_before == approx(rates(actual, scores > s.old))
        assert s.rates_after == approx(rates(actual, scores > s.new))
        assert ("Sensitivity cannot fall." in s.always) == (s.rates_after[0] > s.rates_before[0])


def test_cutoff_by_cost():
    for s in sheets("classification/cutoff-by-cost"):
        costs = [s.fp_cost, s.fn_cost] @ s.columns()
        even = optimize.brentq(lambda p, s=s: s.fp_cost * (1 - p) - s.fn_cost * p, 0, 1)
        assert [s.usual_cost, s.saving, s.break_even] == approx([costs[3], costs[3] - costs.min(), even])
        assert s.best == s.cells()[1 + costs.argmin()][0]
        assert s.columns().sum(axis=0).argmin() == 3


def test_auc_from_pairs():
    for s in sheets("classification/auc-from-pairs"):
        scores, actual = np.array(re.findall(NUMBER, s.prompt), dtype=float), [1] * 4 + [0] * 5
        changed = {"halved": scores / 2, "squared": scores**2, "reversed": 1 - scores}[s.change]
        assert s.wins + 0.5 == stats.mannwhitneyu(scores[:4], scores[4:]).statistic
        assert s.area == approx(metrics.roc_auc_score(actual, scores))
        assert s.changed == approx(metrics.roc_auc_score(actual, changed))


def test_read_an_roc_curve():
    for s in sheets("classification/read-an-roc-curve"):
        counts = np.concatenate([s.positive_tenths * s.positives, s.negative_tenths * s.negatives]).astype(int) // 10
        actual, leaves = np.repeat([1] * 4 + [0] * 4, counts), column(np.repeat([0, 1, 2, 3] * 2, counts))
        scores = DecisionTreeClassifier().fit(leaves, actual).predict_proba(leaves)[:, 1]
        fpr, tpr, cutoffs = metrics.roc_curve(actual, scores, drop_intermediate=False)
        assert np.array([s.fpr, s.tpr]) == approx(np.array([fpr, tpr]))
        assert [s.specificity, s.flagged] == approx([1 - fpr[s.asked], sum(scores >= cutoffs[s.asked])])
        assert s.area == approx(metrics.roc_auc_score(actual, scores))


def test_gini_split():
    for s in sheets("trees/gini-split"):
        nodes = s.columns().T
        a, b = impurities(*nodes[:2], "gini"), impurities(*nodes[2:], "gini")
        assert [s.before, s.before, s.after_a, s.after_b] == approx([a[0], b[0], a[3], b[3]])
        assert s.chosen == ("Split A" if a[3] < b[3] else "Split B") == ("Split A" if s.a_is_purer else "Split B")
        assert nodes[:2].min(axis=1).sum() == nodes[2:].min(axis=1).sum() == s.wrong


def test_information_gain():
    for s in sheets("trees/information-gain"):
        parent, left, right, after = impurities(*s.columns(), "entropy")
        assert [s.before, s.left_entropy, s.right_entropy, s.gain] == approx([parent, left, right, parent - after])


def test_regression_split():
    for s in sheets("trees/regression-split"):
        x, y = s.rows()
        stump = DecisionTreeRegressor(max_depth=1).fit(column(x), y)
        assert s.cut == stump.tree_.threshold[0]
        assert [*s.leaves, s.outside] == approx(stump.predict(column([x[0], x[-1], s.beyond])))
        assert s.rss == approx(6 * metrics.mean_squared_error(y, stump.predict(column(x))))


def test_read_a_tree():
    for s in sheets("trees/read-a-tree"):
        nodes = {int(line[0]): line[-3:] for line in s.output()}
        leaves = {at: with_moments(int(nodes[at][0]), nodes[at][2], nodes[at][1]) for at in (4, 5, 6, 7)}
        for at, below in {1: (4, 5, 6, 7), 2: (4, 5), 3: (6, 7)}.items():
            y = np.concatenate([leaves[leaf] for leaf in below])
            assert nodes[at][:2] == approx([len(y), len(y) * y.var()], abs=0.501)
            assert nodes[at][2] == approx(y.mean(), abs=0.00501)
        fitted = np.concatenate([np.full(len(y), y.mean()) for y in leaves.values()])
        assert s.r_squared == approx(metrics.r2_score(np.concatenate([*leaves.values()]), fitted), abs=1e-5)
        assert s.fall == nodes[s.asked][1] - nodes[2 * s.asked][1] - nodes[2 * s.asked + 1][1]
        cuts = {int(line[0]): line[1] for line in s.output()}
        side = 2 + (s.record[0] >= cuts[2])
        assert s.prediction == nodes[2 * side + (s.record[side - 1] >= cuts[2 * side])][2]


def test_prune_a_tree():
    for s in sheets("trees/prune-a-tree"):
        (errors, n, _), *lines = s.output()
        _, cp, splits, train, xerror, xstd = np.array(lines).T
        best = xerror.argmin()
        assert cp[:-1] == approx(-np.diff(train) / np.diff(splits))
        assert all(np.diff(cp) < 0) and all(xerror >= train) and sum(xerror == xerror[best]) == 1
        assert xstd == approx(stats.binom.std(n, xerror * errors / n) / errors, abs=0.00006)
        assert [s.error_rate, s.limit] == approx([xerror[best] * errors / n, xerror[best] + xstd[best]])
        assert s.best_leaves == splits[best] + 1 > s.simple_leaves == splits[xerror <= s.limit][0] + 1


def test_random_forest():
    for s in sheets("trees/random-forest"):
        _, drawn, predictions = s.rows()
        covariance = s.variance * np.where(np.eye(s.trees), 1, s.rho)
        assert [s.forest, s.out_of_bag] == approx([predictions.mean(), predictions[drawn == 0].mean()])
        assert [s.left_out, s.spread] == approx([stats.hypergeom.pmf(0, s.p, 1, s.mtry), covariance.mean()])


def test_boosting_by_hand():
    for s in sheets("trees/boosting-by-hand"):
        table = np.array(s.cells()[1:])
        x, y = table[:, 1:3] == "Yes", table[:, 3].astype(float)
        model = GradientBoostingRegressor(n_estimators=2, max_depth=1, learning_rate=s.rate).fit(x, y)
        first, second = model.estimators_[:, 0]
        assert [first.tree_.feature[0], second.tree_.feature[0]] == [0, 0 if "so does the second" in s.prompt else 1]
        assert s.leaves == approx(first.predict([[0, 0], [1, 0]]))
        assert [s.round_one, s.round_two] == approx([stage[s.asked_id - 1] for stage in model.staged_predict(x)])


def test_tune_boosting():
    for s in sheets("trees/tune-boosting"):
        rounds, training, validation = s.rows()
        assert [s.stop] == list(rounds[validation == validation.min()])
        assert all(np.diff(training) < 0) and all(training < validation)
        assert s.fits == s.folds * len(ParameterGrid({"depth": range(s.depths), "rate": range(s.rates)}))


def test_explore_a_summary():
    for s in sheets("data-preparation/explore-a-summary"):
        (_, *x), *_, summary = s.output()
        low, high = np.percentile(x, [25, 75]) + 1.5 * stats.iqr(x) * np.array([-1, 1])
        valid = [value for value in x if value >= 0]
        assert summary == approx(np.insert(np.percentile(x, [0, 25, 50, 75, 100]), 3, np.mean(x)), abs=0.00501)
        assert [*s.fences, s.clean_mean, s.clean_median] == approx([low, high, np.mean(valid), np.median(valid)])
        assert {value for value in x if not low <= value <= high} == {s.code, s.large}


def test_log_transform():
    for s in sheets("data-preparation/log-transform"):
        cost, raised = (stats.lognorm(s.spread, scale=np.exp(s.fitted + shift)) for shift in (0, s.slope))
        assert [s.middle, s.average] == approx([cost.median(), cost.mean()])
        assert s.effect == approx(100 * (raised.mean() / cost.mean() - 1))
        assert stats.skew(s.costs) > 1


def test_rebalance_classes():
    for s in sheets("data-preparation/rebalance-classes"):
        negatives = s.n - s.positives
        assert (s.under - s.positives) / s.positives == negatives / (s.positives + s.copies) == s.wanted
        # Give each sampled negative the weight of those that it stands for.
        weights = [s.score, (1 - s.score) * negatives / (s.under - s.positives)]
        tree = DecisionTreeClassifier().fit([[0], [0]], [1, 0], sample_weight=weights)
        assert s.corrected == approx(tree.predict_proba([[0]])[0, 1])


def test_factor_levels():
    for s in sheets("data-preparation/factor-levels"):
        levels, (counts, means) = [row[0] for row in s.cells()[1:]], s.columns()
        coder = OneHotEncoder(drop=[levels[counts.argmax()]], sparse_output=False).fit(column(levels))
        model = LinearRegression().fit(coder.transform(column(levels)), means, sample_weight=counts)
        assert s.baseline == levels[counts.argmax()]
        assert s.coefficient == approx(model.coef_ @ coder.transform([[levels[s.asked]]])[0])
        grid = np.indices((5, s.other_levels)).reshape(2, -1)
        cells = OneHotEncoder(sparse_output=False).fit_transform(grid.T)
        assert s.size == s.numeric + np.linalg.matrix_rank(PolynomialFeatures(2).fit_transform(cells))


def test_missing_values_and_leaks():
    for s in sheets("data-preparation/missing-values-and-leaks"):
        filled = SimpleImputer().fit_transform(column([*s.seen, *[np.nan] * s.missing]))
        assert [s.before, s.after] == approx([stats.tvar(s.seen), filled.var(ddof=1)])


def test_least_squares_line():
    for s in sheets("regression/least-squares-line"):
        x, y = s.rows()
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        assert [s.intercept, s.slope, s.rss, s.r_squared] == approx([*fit.params, fit.ssr, fit.rsquared])


def test_read_a_linear_model():
    for s in sheets("regression/read-a-linear-model"):
        *coefficients, (sigma, df) = s.output()
        assert_consistent(coefficients, stats.t(df).sf)
        # Any data of this size with these sums of squares will do.
        noise = np.random.default_rng(0).normal(size=(s.records_used, 4))
        basis = np.linalg.qr(sm.add_constant(noise)).Q
        y = basis[:, 1] * np.sqrt(s.tss - s.rss) + basis[:, 4] * np.sqrt(s.rss)
        fit = sm.OLS(y, sm.add_constant(basis[:, 1:4])).fit()
        assert [df, s.r_squared, s.adjusted] == approx([fit.df_resid, fit.rsquared, fit.rsquared_adj])
        assert sigma == approx(np.sqrt(fit.scale), abs=0.0051)
        assert sum(row[2] ** 2 for row in coefficients[1:]) == approx(3 * fit.fvalue, rel=0.03)
        (estimate, error, _, _), *others = [row for row in coefficients if row[3] > 0.05]
        assert not others and s.interval == approx([estimate - 2 * error, estimate + 2 * error])


def test_log_link_coefficients():
    family = sm.families.Gamma(sm.families.links.Log())
    for s in sheets("regression/log-link-coefficients"):
        assert_consistent(s.output(), stats.t(2000).sf)
        x = np.array([[1, s.age, 0, 0], [1, s.age, 1, 0], [1, s.age, 0, 1], [1, s.age + s.years, 0, 0]])
        base, up, down, older = means = family.fitted(x @ np.array(s.output())[:, 0])
        assert [s.prediction, s.lower, s.older] == approx([up, 100 * (1 - down / base), older / base])
        x[:, 3] = 1 - x[:, 2] - x[:, 3]
        assert s.releveled == approx(sm.GLM(means, x, family).fit(scale=1.0).params[2])


def test_logistic_odds():
    for s in sheets("regression/logistic-odds"):
        assert_consistent(s.output())
        x = np.array([[1, s.x, 1], [1, s.x, 0], [1, s.boundary, 0]])
        flagged, other, at_boundary = special.expit(x @ np.array(s.output())[:, 0])
        table = sm.stats.Table2x2([[flagged, 1 - flagged], [other, 1 - other]])
        assert [s.chance, s.odds_ratio, s.cutoff] == approx([flagged, table.oddsratio, at_boundary])


def test_exposure_offset():
    for s in sheets("regression/exposure-offset"):
        _, exposure, claims = s.columns()
        x, poisson = [[1, 0], [1, 1]], sm.families.Poisson()
        fit = sm.GLM(claims, x, poisson, offset=np.log(exposure)).fit()
        weighted = sm.GLM(claims / exposure, x, poisson, var_weights=exposure).fit()
        assert [s.intercept, s.coefficient] == approx(fit.params) == weighted.params
        assert s.expected == approx(s.count * fit.predict([[1, 1]], offset=np.log(s.months / 12))[0])


def test_deviance_and_dispersion():
    for s in sheets("regression/deviance-and-dispersion"):
        coefficient, _, (null, _), (deviance, df) = s.output()
        assert_consistent([coefficient])
        # Two counts whose mean is the prediction, fitted with and without the estimated dispersion.
        fit = sm.GLM([s.observed, 0], [1, 1], sm.families.Poisson(), var_weights=[1, s.observed / s.fitted - 1])
        plain, quasi = fit.fit(), fit.fit(scale=s.pearson / df)
        assert [s.explained, s.dispersion] == approx([1 - deviance / null, s.pearson / df])
        assert s.residual == approx(plain.resid_pearson[0])
        assert s.adjusted == approx(coefficient[0] / coefficient[1] * plain.bse[0] / quasi.bse[0], rel=1e-3)
        assert s.adjusted < 1.96 < coefficient[2]


def test_choose_a_glm():
    families, links = sm.families, sm.families.links
    named = {"Poisson": families.Poisson, "binomial": families.Binomial, "normal": families.Gaussian}
    named |= {"quasi-Poisson": families.Poisson, "gamma": families.Gamma, "inverse Gaussian": families.InverseGaussian}
    for s in sheets("regression/choose-a-glm"):
        link = {"log": links.Log, "inverse": links.InversePower, "square root": links.Sqrt}[s.link]()
        low, high = named[s.spread_family]().variance(np.array([s.low_mean, s.high_mean]))
        assert s.default_link == type(named[s.family]().link).__name__.lower()
        assert [s.mu, s.spread] == approx([link.inverse(s.eta), s.low_variance * high / low])


def test_interaction_slopes():
    for s in sheets("regression/interaction-slopes"):
        ages, flags = np.array([s.x, s.x + 1, s.crossing, s.crossing]), np.array([1, 1, 1, 0])
        design = sm.add_constant(np.column_stack([ages, flags, ages * flags]))
        at, later, group, others = design @ s.output()[0]
        assert [s.prediction, s.group_slope, group] == approx([at, later - at, others])
        assert 18 <= s.crossing <= 70, "the lines cross within the data"


def test_aic_and_bic():
    for s in sheets("model-selection/aic-and-bic"):
        k, loglik = s.columns()
        aic, bic = eval_measures.aic(loglik, s.n, k), eval_measures.bic(loglik, s.n, k)
        assert [s.aic, s.bic] == approx([aic[0], bic[0]])
        assert s.by_aic == f"Model {'ABC'[aic.argmin()]}" != s.by_bic == f"Model {'ABC'[bic.argmin()]}"


def test_backward_selection():
    for s in sheets("model-selection/backward-selection"):
        full, *lines = s.output()
        df, deviance, printed = np.array([[0, *full], *lines]).T
        k = 1 + df.sum() - df
        aic, bic = eval_measures.aic(-deviance / 2, s.n, k), eval_measures.bic(-deviance / 2, s.n, k)
        actions = ["None of them", *(f"`{name}`" for name in s.names)]
        assert printed == approx(aic)
        assert [s.first_aic, s.first_bic] == [actions[aic.argmin()], actions[bic.argmin()]]
        assert [s.levels, s.change] == approx([df[4] + 1, bic[5] - bic[0]])


def test_ridge_and_lasso():
    for s in sheets("model-selection/ridge-and-lasso"):
        _, b = s.rows()
        ridge = Ridge(alpha=s.penalty, fit_intercept=False).fit(np.eye(5), b).coef_
        # scikit-learn's lasso divides the RSS by twice the number of records.
        lasso = Lasso(alpha=s.penalty / 10, fit_intercept=False).fit(np.eye(5), b).coef_
        assert [s.ridge, s.lasso] == approx([ridge[s.asked_id - 1], lasso[s.asked_id - 1]])
        assert set(s.kept) == set(np.flatnonzero(lasso) + 1)


def test_elastic_net():
    for s in sheets("model-selection/elastic-net"):
        beta = np.concatenate(s.output()[2:])
        norms = np.array([np.linalg.norm(beta) ** 2 / 2, np.linalg.norm(beta, 1)])
        assert s.penalty == approx(s.strength * norms @ [1 - s.alpha, s.alpha])
        z = np.array([-1, 1])
        assert s.per_unit == approx(stats.linregress(50 + s.deviation * z, beta.max() * z).slope)


def test_cross_validation():
    for s in sheets("model-selection/cross-validation"):
        x, y, folds = s.rows()
        arguments, split = (DummyRegressor(), column(x), y), PredefinedSplit(folds)
        errors = -cross_val_score(*arguments, cv=split, scoring="neg_mean_squared_error")
        assert s.fit == approx(cross_val_predict(*arguments, cv=split)[folds == s.asked][0])
        assert [s.fold_error, s.estimate] == approx([errors[s.asked - 1], errors.mean()])


def test_k_means_step():
    for s in sheets("unsupervised/k-means-step"):
        points = s.rows()[1:].T
        in_a = metrics.pairwise_distances_argmin(points, s.starts) == 0
        assert set(s.members) == set(np.flatnonzero(in_a) + 1)
        assert s.centre == approx(KMeans(2, init=s.starts, n_init=1, max_iter=1).fit(points).cluster_centers_[0])
        assert s.within == approx(KMeans(1, n_init=1, random_state=0).fit(points[in_a]).inertia_)


def test_how_many_clusters():
    for s in sheets("unsupervised/how-many-clusters"):
        gains = -np.diff(s.within)
        assert gains[: s.chosen - 1].min() > 4 * gains[s.chosen - 1 :].max() > 0
        assert s.explained == approx(gains[: s.chosen - 1].sum() / s.within[0])
        variances = [s.large_sd**2, s.small_sd**2]
        assert s.distance == approx(distance.seuclidean([0, 0], [s.large_gap, s.small_gap], variances))


def test_linkage():
    for s in sheets("unsupervised/linkage"):
        table = s.columns()
        single, complete = (hierarchy.linkage(distance.squareform(table), how) for how in ("single", "complete"))
        assert [*s.single, *s.complete] == [*single[:, 2], *complete[:, 2]]
        assert s.clusters == hierarchy.fcluster(complete, s.cut, "distance").max()
        assert s.average == approx(table[:2, 2:].mean())


def components_of(correlations):
    """A PCA of records that have exactly these correlations."""
    root = np.linalg.cholesky(correlations).T
    return PCA().fit(np.vstack([root, -root]))


def test_variance_explained():
    for s in sheets("unsupervised/variance-explained"):
        variances = s.output()[-1] ** 2
        assert variances.sum() == approx(5, abs=0.002) and all(np.diff(variances) < 0)
        correlations = stats.random_correlation.rvs(5 * variances / variances.sum(), random_state=0, tol=1e-9)
        running = components_of(correlations).explained_variance_ratio_.cumsum()
        assert [s.first_share, s.together] == approx([running[0], running[s.asked - 1]], abs=0.0004)
        assert s.needed == np.searchsorted(running, s.goal / 100) + 1


def test_component_scores():
    for s in sheets("unsupervised/component-scores"):
        loadings, (means, deviations, x) = np.array(s.output()).T, s.columns()
        # Two pairs of variables, correlated so that the printed loadings should be their first two components.
        correlations = loadings.T @ np.diag([2.2, 1.1]) @ loadings
        np.fill_diagonal(correlations, 0)
        for pair in (slice(0, 2), slice(2, 4)):
            correlations[pair, pair] = 2 * correlations[pair, pair].max() - 1
        np.fill_diagonal(correlations, 1)
        pca = components_of(correlations)
        signs = np.sign(pca.components_[:2, 0] * loadings[:, 0])
        z = (x - means) / deviations
        assert s.standardized == approx(z)
        assert [s.score_one, s.score_two] == approx(signs * pca.transform([z])[0, :2], abs=0.005)


def test_no_draw_makes_a_step_needless():
    for s in sheets("classification/cutoff-by-cost")[1:]:
        assert s.break_even != approx(float(s.best))
    for s in sheets("unsupervised/component-scores")[1:]:
        assert all(s.standardized.reshape(2, 2).sum(axis=1) != 0)
    for s in sheets("unsupervised/linkage")[1:]:
        single = hierarchy.linkage(distance.squareform(s.columns()), "single")
        assert s.clusters != hierarchy.fcluster(single, s.cut, "distance").max()


def test_every_exercise_is_compared_with_a_library():
    names = {f"test_{exercise.id.split('/')[1].replace('-', '_')}" for exercise in bank().exercises(FOLDERS)}
    assert names <= globals().keys()


def test_an_exercise_has_the_topic_written_if_it_has_a_part_with_a_rubric():
    for exercise in bank().exercises(FOLDERS):
        assert any(part.rubric for part in exercise.parts.values()) == ("written" in exercise.topics), exercise.id


@pytest.mark.parametrize("name", ["exam-pa-1", "exam-pa-2"])
def test_every_sheet_of_a_mock_exam_is_out_of_fifty_and_its_model_answers_earn_them(name):
    quiz = bank().quiz([f"mock-exams/{name}"])
    assert quiz.minutes == 105
    for sheet in range(10):
        earned = 0
        for variant in draw_quiz(quiz, "mock", sheet):
            marks = mark_variant(variant, {part.name: part.expected.model_answer() for part in variant.parts})
            earned += sum(marks[part.name].score * part.points for part in variant.parts)
        assert earned == 50


@pytest.mark.parametrize("response", ["[-0.4, 1.2]", "(-0.4, 1.2)", "-0.4 to 1.2"])
def test_a_confidence_interval_may_be_written_with_either_kind_of_bracket(response):
    variant = draw(bank().exercise("regression/read-a-linear-model"), 0, example="original")
    assert mark_variant(variant, {"interval": response})["interval"].verdict == "correct"
