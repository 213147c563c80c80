"""Probabilities and quantiles that have no closed form. Each takes x or p, and then its degrees of freedom."""

from typing import Any

from surd.exact.held import Held


class Cdf(Held):
    is_positive = True
    is_symmetric = False

    @classmethod
    def density(cls, mp: Any, x: Any, *degrees: Any) -> Any:
        raise NotImplementedError


class Quantile(Held):
    cdf: type[Cdf]

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        """Newton's method, kept inside a bracket that it halves whenever a step would leave it."""
        p, *degrees = arguments
        if cls.cdf.is_symmetric and p < 0.5:
            return -cls.digits(mp, 1 - p, *degrees)
        low, high = mp.zero, mp.one
        while cls.cdf.digits(mp, high, *degrees) < p:
            low, high = high, 2 * high
        x = (low + high) / 2
        for _ in range(mp.prec + 200):
            miss = cls.cdf.digits(mp, x, *degrees) - p
            step = miss / cls.cdf.density(mp, x, *degrees)
            if abs(step) <= mp.ldexp(x, -mp.prec * 2 // 3):  # the next step would be its square
                return x - step
            low, high = (x, high) if miss < 0 else (low, x)
            x = x - step if low < x - step < high else (low + high) / 2
        return x


class NormalCdf(Cdf):
    notation = r"\Phi\left(%(0)s\right)"
    is_symmetric = True

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        return mp.ncdf(*arguments)

    @classmethod
    def density(cls, mp: Any, x: Any, *degrees: Any) -> Any:
        return mp.npdf(x)


class TCdf(Cdf):
    notation = r"P\left(t_{%(1)s} \le %(0)s\right)"
    is_symmetric = True

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        x, n = arguments
        tail = _beta(mp, n / 2, mp.mpf(0.5), n, x * x) / 2
        return tail if x < 0 else 1 - tail

    @classmethod
    def density(cls, mp: Any, x: Any, *degrees: Any) -> Any:
        (n,) = degrees
        return (1 + x * x / n) ** (-(n + 1) / 2) / (mp.sqrt(n) * mp.beta(0.5, n / 2))


class ChisqCdf(Cdf):
    notation = r"P\left(\chi^2_{%(1)s} \le %(0)s\right)"

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        x, n = arguments
        return mp.gammainc(n / 2, 0, x / 2, regularized=True)

    @classmethod
    def density(cls, mp: Any, x: Any, *degrees: Any) -> Any:
        half = degrees[0] / 2
        return (x / 2) ** (half - 1) * mp.exp(-x / 2) / (2 * mp.gamma(half))


class FCdf(Cdf):
    notation = r"P\left(F_{%(1)s,\,%(2)s} \le %(0)s\right)"

    @classmethod
    def digits(cls, mp: Any, *arguments: Any) -> Any:
        x, m, n = arguments
        return _beta(mp, m / 2, n / 2, m * x, n)

    @classmethod
    def density(cls, mp: Any, x: Any, *degrees: Any) -> Any:
        m, n = degrees
        share = m * x / (m * x + n)
        return share ** (m / 2) * (1 - share) ** (n / 2) / (x * mp.beta(m / 2, n / 2))


class NormalQuantile(Quantile):
    notation = r"z_{%(0)s}"
    cdf = NormalCdf


class TQuantile(Quantile):
    notation = r"t_{%(0)s;\,%(1)s}"
    cdf = TCdf


class ChisqQuantile(Quantile):
    notation = r"\chi^2_{%(0)s;\,%(1)s}"
    cdf = ChisqCdf


class FQuantile(Quantile):
    notation = r"F_{%(0)s;\,%(1)s,\,%(2)s}"
    cdf = FCdf


def _beta(mp: Any, a: Any, b: Any, part: Any, rest: Any) -> Any:
    """The regularized incomplete beta function at part / (part + rest), by a series of positive terms."""
    x, y = part / (part + rest), rest / (part + rest)
    if x > 0.9 and x > (a + 1) / (a + b + 2):  # the series is slow near 1
        return 1 - _beta(mp, b, a, rest, part)
    series = mp.hyper([a + b, 1], [a + 1], x, maxterms=10**6, force_series=True)
    return x**a * y**b * series / (a * mp.beta(a, b))
