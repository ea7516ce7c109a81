"""Missing signs by brute force: write out every line, and work it out."""
import ast
import itertools
import random
import re
from fractions import Fraction

LEVELS = {"+": 0, "-": 0, "x": 1, "/": 1}
NUMBER = r"[\dA-Z*.]+"


def calculate(left, sign, right, exact):
    if sign == "/":
        if exact and (left / right).denominator > 1:
            raise ZeroDivisionError
        return left / right
    return left * right if sign == "x" else left + right if sign == "+" else left - right


def value_of(text, exact):
    signs = {ast.Add: "+", ast.Sub: "-", ast.Mult: "x", ast.Div: "/"}

    def walk(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        if isinstance(node, ast.UnaryOp):
            return -walk(node.operand)
        if isinstance(node.op, ast.Pow):
            return walk(node.left) ** walk(node.right)
        return calculate(walk(node.left), signs[type(node.op)], walk(node.right), exact)

    text = re.sub(NUMBER, r"'\g<0>'", text.strip()).replace("x", "*").replace("^", "**")
    return walk(ast.parse(text, mode="eval").body)


def is_true(line, exact):
    try:
        for equation in line.split("; "):
            relation = "<" if "<" in equation else "="
            sides = [value_of(side, exact) for side in equation.split(relation)]
            if (sides[0] >= sides[1]) if relation == "<" else len(set(sides)) > 1:
                return False
        return True
    except ZeroDivisionError:
        return False


def split_rules(line):
    body, _, braces = line.partition(" {")
    return body, dict((rule + "=").split("=")[:2] for rule in braces.rstrip("}").split(", "))


def with_digits(body, rules):
    """Each way to fill the blanks and letters."""
    letters = sorted(set(re.findall("[A-Z]", body)))
    later = re.findall(r"(?<=[\w*.])[A-Z]", body)
    for values in itertools.permutations("0123456789", len(letters)):
        lettered = body.translate(dict(zip(map(ord, letters), values)))
        for blanks in itertools.product("0123456789", repeat=body.count("*")):
            if "distinct" in rules and len(set(blanks)) < len(blanks):
                continue
            line = lettered.replace("*", "{}").format(*blanks)
            if all(line[n.start()] != "0" or n[0] == "0" or n[0][1:2] == "."
                   or (len(n[0]) == 1 and ("lone-zero" in rules or "<" in body
                                           or n[0] in later))
                   for n in re.finditer(NUMBER, body)):
                yield line


def with_signs(line, rules):
    choices = [f" {sign} " for sign in rules.get("signs", "+-x/")] + [""] * ("join" in rules)
    for signs in itertools.product(choices, repeat=line.count("@")):
        filled = line.replace(" @ ", "{}").format(*signs)
        if not re.search(r"(?<![\d.])0\d|[\d)]\(|\)\d", filled):
            yield filled


def solutions(line):
    body, rules = split_rules(line)
    exact = "fractions" not in rules and not set(".<") & set(body)
    return sorted(filled for digits in with_digits(body, rules)
                  for filled in with_signs(digits, rules) if is_true(filled, exact))


def trees(leaves, rules):
    """(text, level, value, tree), where a leaf is a run of indices with its text."""
    indices = tuple(index for index, _ in leaves)
    if len(leaves) == 1 or ("join" in rules and leaves[0][1] != "0"):
        text = "".join(text for _, text in leaves)
        yield text, 2, Fraction(text), indices
    exact = "fractions" not in rules
    for cut in range(1, len(leaves)):
        for left, right in itertools.product(trees(leaves[:cut], rules),
                                             trees(leaves[cut:], rules)):
            for sign in rules.get("signs", "+-x/"):
                try:
                    value = calculate(left[2], sign, right[2], exact)
                except ZeroDivisionError:
                    continue
                level = LEVELS[sign]
                text = (f"({left[0]})" if left[1] < level else left[0]) + f" {sign} " + (
                    f"({right[0]})" if right[1] <= level else right[0])
                yield text, level, value, [left[3], sign, right[3]]


def bracketings(line):
    """For each function of the numbers that is a solution, the set of its lines."""
    body, rules = split_rules(line)
    row, target = body.split(" = ")
    numbers = row.split(" @ ")
    rng, points = random.Random(0), {}

    def at_random_point(tree, names):
        if isinstance(tree, tuple):
            return points.setdefault(names[tree], Fraction(rng.getrandbits(60) + 1))
        return calculate(at_random_point(tree[0], names), tree[1], at_random_point(tree[2], names),
                         False)

    def runs_of(tree):
        return [tree] if isinstance(tree, tuple) else runs_of(tree[0]) + runs_of(tree[2])

    def function_of(tree):
        runs = runs_of(tree)
        if "any-order" not in rules:
            return at_random_point(tree, {run: run for run in runs})
        texts = ["".join(numbers[i] for i in run) for run in runs]
        namings = ([(text, [texts[j] for j in order[:order.index(i)]].count(text))
                    for i, text in enumerate(texts)]
                   for order in itertools.permutations(range(len(runs))))
        return frozenset(at_random_point(tree, dict(zip(runs, names)))
                         for names in set(map(tuple, namings)))

    leaves, classes = list(enumerate(numbers)), {}
    for order in itertools.permutations(leaves) if "any-order" in rules else [leaves]:
        for text, _, value, tree in trees(order, rules):
            if value == int(target):
                classes.setdefault(function_of(tree), set()).add(f"{text} = {target}")
    return list(classes.values())
