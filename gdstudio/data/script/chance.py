"""The script's random rows and noise, which are the very ones that the run had."""

from gdstudio.descent import draws
from gdstudio.descent.plan import Plan

_MIX = '''

def mix(key, number):
    """SplitMix64, so that what is drawn here is what gdstudio drew."""
    z = (key + (number + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31

'''
_BELOW = """
def below(n, key, number):
    return (mix(key, number) >> 24) * n >> 40

"""
_NORMAL = f'''
def normal(number):
    """A draw from the standard normal distribution, by Box and Muller's method."""
    first, second = (mix({draws.NOISE_STREAM} + seed, 2 * number + i) >> 11 for i in (0, 1))
    return np.sqrt(-2 * np.log((first + 1) / 2**53)) * np.cos(2 * np.pi * (second / 2**53))

'''
_SHUFFLED = '''

def shuffled(place, epoch):
    """The row at this place in this epoch's order."""
    key, side = mix(seed, epoch), int(m**0.5) + 1
    left, right = divmod(place, side)
    while True:
        for turn in range(4):
            left, right = right, (left + below(side, key, turn * side + right)) % side
        if left * side + right < m:
            return left * side + right
'''
_PLACES = ["epoch, batch = divmod(k, -(-m // b))", "places = range(batch * b, min(batch * b + b, m))"]
ROW_DRAWS = {
    draws.REPLACE: ["rows = [below(m, mix(seed, 0), k * b + i) for i in range(b)]"],
    draws.SHUFFLE: [*_PLACES, "rows = [shuffled(place, epoch) for place in places]"],
    draws.IN_ORDER: [*_PLACES, "rows = list(places)"],
}
NOISE = "g = g + noise * np.array([normal(k * len(g) + j) for j in range(len(g))])"


def chance_code(plan: Plan) -> list[str]:
    seed = f"seed = {plan.settings.seed}"
    if plan.settings.noise:
        return [f"noise = {plan.settings.noise!r}", seed, _MIX, _NORMAL]
    lines = [f"b = {plan.batch_size}  # rows in a step"] if plan.sampled else []
    if plan.sampling != draws.IN_ORDER:
        lines += [seed, _MIX, _BELOW]
    if plan.sampling == draws.SHUFFLE:
        lines.append(_SHUFFLED + "\n")
    return lines
