"""Seeded puzzles of every kind for test_reasons.py. Many have no solution, or several."""
import random
import re

from command import output
from oracles.school import long_product, long_quotient

GENERATED = [("add", "3,3", 2), ("subtract", "4,3", 2), ("multiply", "3,1", 2),
             ("multiply", "3,2", 5), ("divide", "3,1", 2), ("divide", "4,2", 4),
             ("long-multiply", "3,2", 4), ("long-divide", "4,2", 4)]
LONESOME_8 = "******** / *** [***, -, ****, ***, -, ****, ****] = **8**"
CLASSICS = [
    "SEND + MORE = MONEY", "DONALD + GERALD = ROBERT", "CROSS + ROADS = DANGER",
    "FORTY + TEN + TEN = SIXTY", "COUNT - COIN = SNUB", "ABCDE x 4 = EDCBA",
    "PPP x PP [PPPP, PPPP] = PPPPP {P=2357}", "***** x ***** = 1000267129",
    LONESOME_8, "******** / *** [****, ***, ***, ****, ***, -, ****, ****] = *7***",
]
# These bring out sentences that the seeded puzzles seldom need.
RARITIES = [
    "0 / * = 0 {lone-zero}", "0*7 x 3 = 2*7", "O1E / OO [O1, -] = 1E r 8 {E=02468, O=13579}",
    "GEHJG + GFHF = JCEBEA", "DGGJA - CGGCG = GDDEG", "54 x * = 498 {base=16}",
    "1.23* + 2.1*1 = 3.345", "12 x 3 = AA", "18 / 4 [16, 2*, **] = *.*",
    "** x 55 [***, **5] = 4***", "12*45678 + *1111111 = 234567*9", "1*45678 + *111111 = 22567*9",
    "A* + 12 = 4* {exclusive}", "500 + 400 + ** = 300", "111111 + " * 9 + "****** = 1222221",
    "11 + " * 9 + "** = 111; 1 + * = 2",
    "123456789012345678901234567890 x 2 + * = 246913578024691357802469135781",
]


# Each needs one of the arguments that books use.
ARGUMENTS = [
    "*5* x * = 2624", "AB ^ 2 = CAB", "* / 8 + 1 / 4 = 5 / 8 {fractions}",
    "AB + BA = 143; A - B = 5", "** x *** = 4396 {cards=123456789}", "5*95 / 2 = *897 r 1",
    "** + ** = 149; find blanks", "*8* + *7* = 1052; find blanks", "1* + *5 = 62; find blanks",
    "AB + BA = 132; find A + B", "AB + BA = 132; find 2 x A + 2 x B + 1", "AB + 9 = 54; find A x B",
    "**** x 9 = 5*432", "**** x 33 = 7*3*7", "*** x 11 = 5*32", "4*32 % 18 = 0",
    "* / 4 = 23 r 3 {whole}",
    "2 / 5 - 1 / * = 1 / 15 {fractions}", "(* + 5) x 3 - 2 x 4 = 28 {whole}", "* + 5 = 5 {whole}",
    "* - 5 = 50 {whole=1-20}", "△ x △ = 37 {whole}", "△ + △ = 7 {whole}", "sqrt(**) + 2 = 9",
    "△ + ○ = 12; ○ + ☆ = 15; △ + ☆ = 13 {whole}", "△ x ○ = 21; △ + ○ = 10; △ < ○ {whole}",
    "△ + ○ = 12; ○ + ☆ = 15; △ + ☆ = 13; find △ + ○ + ☆ {whole}", "9 @ 3 @ 2 = 6",
    "1 @ 2 @ 3 @ 4 @ 5 @ 6 @ 7 @ 8 @ 9 = 100 {join}", "3 @ 3 @ 8 @ 8 = 24 {any-order, brackets}",
    "1*3 x 45 [615, 492] = 5535; * + 1 = 3", "ABA x CD = CDCD", "BASE + BALL = GAMES",
    "ABC + AB + A = 300", "KAN - GA = ROO; find largest KAN", "AB + CD = EFG; find smallest EFG",
    "find largest *** x ** {cards=12345}", "find smallest *** x ** {cards=01234}",
    "find largest *** - ** {cards=01357}", "find smallest ** + ** {cards=2468}",
]


def other_forms(count):
    return output("generate", "signs,shapes,letters,fractions", "--seed", "1", "--count",
                  str(4 * count)).splitlines()[1:]


def generated(count, most_level=5):
    return [line for kind, digits, levels in GENERATED
            for level in range(1, min(levels, most_level) + 1)
            for line in output("generate", kind, "--digits", digits, "--level", str(level),
                               "--seed", "1", "--count", str(count if level < 4 else count // 5),
                               "--threads", "1").splitlines()[1:]]


def some_number(rng, most_digits):
    return rng.randrange(2, 10 ** rng.randint(1, most_digits))


def operation(rng):
    a, b, c = some_number(rng, 3) + 8, some_number(rng, 2), some_number(rng, 3)
    rest = rng.randrange(1, b)
    return rng.choice([
        f"{a} + {c} = {a + c}", f"{a + c} - {c} = {a}", f"{a} + {b} + {c} = {a + b + c}",
        f"{a} x {b} = {a * b}", f"{b} x {a} = {a * b}", f"{a * b} / {b} = {a}",
        f"{a * b + rest} / {b} = {a} r {rest}"])


def working(rng):
    a, b = some_number(rng, 3) + 8, some_number(rng, 3) + 8
    return rng.choice([long_product(a, b), long_quotient(a * b, a),
                       long_quotient(a * b + rng.randrange(a), a)])


def other_sum(rng):
    a, b, c = (some_number(rng, 3) for _ in range(3))
    many = [some_number(rng, 2) for _ in range(rng.choice([5, 9, 15]))]
    return rng.choice([
        f"{a + b} = {a} + {b}", f"{a + b} + {c} = {a} + {b + c}", f"{a + b + c} - {a} - {b} = {c}",
        f"{a + b} - {a} + {c} = {b + c}", f"{a} = {a + b} - {b}",
        f"{a} + {b} = {a + b}; {a + c} - {c} = {a}", f"{' + '.join(map(str, many))} = {sum(many)}"])


def expression(rng):
    a, b, c = rng.randint(2, 30), rng.randint(2, 9), rng.randint(2, 9)
    return rng.choice([
        f"{a} x {b} + {c} = {a * b + c}", f"({a} + {b}) x {c} = {(a + b) * c}",
        f"{a * b} / {b} + {c} = {a + c}", f"{a} x {b * c} = {a * b} x {c}", f"{a} ^ 2 = {a * a}",
        f"sqrt({a * a}) = {a}", f"{a} x {b} = {a * b - c} + {c} = {a * b}"])


def decimal(rng):
    def point(value, places):
        return f"{value / 10 ** places:.{places}f}"
    a, b, digit = some_number(rng, 3), some_number(rng, 2), rng.randint(2, 9)
    first, second, product = point(a, 1), point(b, 1), point(a * b, 2)
    rows = re.search(r"\[.*\]", long_product(a, b))[0]
    steps = re.search(r"\[.*\]", long_quotient((a + 10) * b * 10, b))[0]
    return rng.choice([
        f"{point(a, 2)} + {second} = {point(a + 10 * b, 2)}",
        f"{point(a + 10 * b, 2)} - {second} = {point(a, 2)}", f"{first} x {b} = {point(a * b, 1)}",
        f"{first} x {second} = {product}", f"{product} / {second} = {first}",
        f"{first} x {second} {rows} = {product}",
        f"{(a + 10) * b} / {b} {steps} = {a + 10}.0",
        f"{point(digit * b, 1)} / {b} [-, {digit * b}, {digit * b}] = 0.{digit}"])


def in_base(rng):
    radix = rng.choice([2, 3, 5, 7, 8, 12, 16])

    def written(value):
        digit = value % radix
        return (written(value // radix) if value >= radix else "") + "0123456789******"[digit]
    a, b = rng.randrange(radix, radix ** 3), rng.randrange(2, radix ** 2)
    x, y = rng.randrange(radix, radix ** 2), rng.randrange(1, radix)
    form, *values = rng.choice([("{} + {} = {}", a, b, a + b), ("{} - {} = {}", a + b, b, a),
                                ("{} x {} = {}", x, y, x * y), ("{} / {} = {}", x * y, y, x)])
    return form.format(*map(written, values)), f"base={radix}"


def with_cards(rng):
    line = operation(rng)
    return line, "cards=" + "".join(sorted(re.findall(r"\d", line) + ["5"] * rng.randrange(2)))


def with_rule(rng):
    return rng.choice([operation, working])(rng), rng.choice(
        ["exclusive", "distinct", "lone-zero", "*=13579", "*=0123456", "E=02468, O=13579",
         "from=123456", "leading-zeros"])


def in_letters(rng, line):
    letters = rng.sample("ABCDEFGHJK", 10)
    kept = rng.sample(range(10), rng.choice([0, 0, 3, 6]))
    return re.sub(r"\d", lambda digit: digit[0] if int(digit[0]) in kept
                  else letters[int(digit[0])], line)


def letter_sum(rng):
    """Few digits, so that letters come back in other columns."""
    digits = rng.sample("123456789", 5)
    a, b = (int("".join(rng.choices(digits, k=rng.randint(3, 5)))) for _ in range(2))
    return in_letters(rng, rng.choice([f"{a} + {b} = {a + b}", f"{a + b} - {b} = {a}"]))


def with_condition(rng):
    line = f"AB + {rng.choice(['BA', 'C', 'AC'])} = {rng.randint(30, 130)}"
    return f"{line}; " + rng.choice(["A < B", "A >= B", "A = 4", "AB % 4 = 0", "prime(AB)",
                                     "odd(B)", "square(AB)", "A + 1 != B"])


def system(rng, names):
    """Two or three equations, whose totals are now and then spoiled."""
    names = names[:rng.randint(2, 3)]
    values = dict(zip(names, rng.sample(range(1, 10), 3)))
    lines = []
    for _ in names:
        terms = [(rng.choice([1, 1, 1, 2, 3]), rng.choice([1, 1, -1]) if index else 1, name)
                 for index, name in enumerate(rng.sample(names, rng.randint(2, len(names))))]
        total = sum(times * sign * values[name] for times, sign, name in terms)
        left = "".join(f" {'-+'[sign > 0]} {f'{times} x ' * (times > 1)}{name}"
                       for times, sign, name in terms)
        lines.append(f"{left[3:]} = {abs(total) + (rng.random() < 0.1)}")
    return "; ".join(lines)


def hidden(rng, line, rules=""):
    """Hides some digits, and now and then spoils others."""
    share, spoiled = rng.uniform(0.15, 0.55), rng.choice([0, 0, 0.15])
    radix = int(rules[5:]) if rules.startswith("base") else 10

    def disguise(match):
        if rng.random() < share:
            return "EO"[int(match[0]) % 2] if rules.startswith("E=") else "*"
        return str(rng.randrange(1, min(radix, 10))) if rng.random() < spoiled else match[0]
    return re.sub(r"\d", disguise, line) + (f" {{{rules}}}" if rules else "")


RECIPES = [
    (800, lambda rng: hidden(rng, operation(rng))),
    (400, lambda rng: hidden(rng, working(rng))),
    (200, lambda rng: hidden(rng, other_sum(rng))),
    (150, lambda rng: hidden(rng, expression(rng))),
    (200, lambda rng: hidden(rng, decimal(rng))),
    (200, lambda rng: hidden(rng, *in_base(rng))),
    (150, lambda rng: hidden(rng, *with_cards(rng))),
    (200, lambda rng: hidden(rng, *with_rule(rng))),
    (150, letter_sum),
    (40, lambda rng: letter_sum(rng) + " {equal-letters}"),
    (100, lambda rng: in_letters(rng, rng.choice([operation, working])(rng))),
    (30, with_condition),
    (60, lambda rng: system(rng, "ABC")),
    (60, lambda rng: system(rng, "△○☆") + " {whole}"),
    (60, lambda rng: in_letters(rng, expression(rng))),
    (60, lambda rng: " @ ".join(map(str, rng.choices(range(10), k=rng.randint(2, 5))))
     + f" = {rng.randint(0, 20)}" + rng.choice(["", " {join}", " {fractions}"])),
]


def seeded(seed):
    rng = random.Random(seed)
    return [make(rng) for count, make in RECIPES for _ in range(count)]
