"""digitpuzzle beside OR-Tools CP-SAT and Gecode: all solutions, one thread, the solve alone."""
import random
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from ortools.sat.python import cp_model  # type: ignore[import]

from figures import MAGIC, TILED, crosswords
from measure import Timing, duration, row, table, time_task
from peer_figure import FigureModel
from peer_formula import FormulaModel
from peer_model import Model, Sum
from puzzles import blur, classics, equation

LIMIT_SECONDS = 60


class Counter(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
    found = 0

    def on_solution_callback(self) -> None:
        self.found += 1


def cp_sat(model: Model) -> Timing:
    built = cp_model.CpModel()
    variables = [
        built.NewIntVar(domain.start, domain.stop - 1, "")
        if isinstance(domain, range)
        else built.NewIntVarFromDomain(cp_model.Domain.FromValues(domain), "")
        for domain in model.domains
    ]
    for terms in model.zero_sums:
        built.Add(sum(weight * variables[i] for weight, i in terms) == 0)
    for terms in model.positive_sums:
        built.Add(sum(weight * variables[i] for weight, i in terms) > 0)
    for x, y, z in model.products:
        built.AddMultiplicationEquality(variables[z], [variables[x], variables[y]])
    for columns, rows in model.tables:
        built.AddAllowedAssignments([variables[i] for i in columns], rows)
    for group in model.different:
        built.AddAllDifferent(variables[i] for i in group)
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = LIMIT_SECONDS
    status = solver.Solve(built, counter)
    return Timing(
        solver.WallTime(), status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), counter.found
    )


def minizinc_text(model: Model) -> str:
    def total(terms: Sum) -> str:
        return " + ".join(f"({weight}) * v{i}" for weight, i in terms)

    constraints = [f"{total(terms)} = 0" for terms in model.zero_sums]
    constraints += [f"{total(terms)} > 0" for terms in model.positive_sums]
    constraints += [f"v{x} * v{y} = v{z}" for x, y, z in model.products]
    constraints += [
        f"all_different([{', '.join(f'v{i}' for i in group)}])"
        for group in model.different
        if len(group) > 1
    ]
    constraints += [
        f"table([v{x}, v{y}, v{z}], [|{'|'.join(', '.join(map(str, line)) for line in rows)}|])"
        for (x, y, z), rows in model.tables
    ]
    domains = [
        f"{domain.start}..{domain.stop - 1}" if isinstance(domain, range) else set(domain)
        for domain in model.domains
    ]
    cells = ", ".join(f"v{i}" for i in model.cells)
    return (
        'include "all_different.mzn";\ninclude "table.mzn";\n'
        + "".join(f"var {domain}: v{i};\n" for i, domain in enumerate(domains))
        + "".join(f"constraint {constraint};\n" for constraint in constraints)
        + f"solve :: int_search([{cells}], dom_w_deg, indomain_min) satisfy;\noutput [];\n"
    )


def gecode(model: Model) -> Timing:
    with tempfile.NamedTemporaryFile("w", suffix=".mzn") as file:
        file.write(minizinc_text(model))
        file.flush()
        out = subprocess.run(
            [
                "minizinc",
                "--solver",
                "gecode",
                "--all-solutions",
                "--statistics",
                "--non-unique",
                "--time-limit",
                str(LIMIT_SECONDS * 1000),
                file.name,
            ],
            check=True,
            capture_output=True,
            text=True,
        ).stdout
    seconds = re.findall(r"solveTime=(\S+)", out)
    return Timing(
        float(seconds[-1]) if seconds else LIMIT_SECONDS, "=====" in out, out.count("----------")
    )


def seeded() -> dict[str, str]:
    """Of each kind, the first draw that has from 1 to 100 solutions."""
    rng = random.Random(3)
    found = {}
    for kind, first, second, hidden in [
        ("sum", 12, 12, 0.3),
        ("product", 4, 4, 0.6),
        ("product", 6, 6, 0.5),
        ("long multiplication", 4, 3, 0.8),
        ("long multiplication", 8, 6, 0.8),
        ("long division", 6, 3, 0.85),
        ("long division", 10, 5, 0.85),
    ]:
        draws = (blur(equation(kind, first, second, rng), hidden, 0, rng) for _ in range(1000))
        found[f"seeded {kind}, {first} and {second} digits"] = next(
            draw for draw in draws if 1 <= time_task("count", [draw])[0].found <= 100
        )
    return found


def best_of(name: str, ours: Timing, timings: list[Timing]) -> float:
    if any(timing.complete and timing.found != ours.found for timing in timings):
        raise SystemExit(f"{name}: we found {ours.found}, and a peer {timings}")
    return min(timing.seconds for timing in timings)


def compare(puzzles: dict[str, str], models: Callable[[str], list[Model]],
            task: str = "solve") -> None:
    """CP-SAT gets the best of the models, and Gecode the last."""
    ratios: list[tuple[float, float]] = []
    table("puzzle", "solutions", "digitpuzzle", "CP-SAT", "Gecode")
    for (name, puzzle), ours in zip(puzzles.items(), time_task(task, [*puzzles.values()], 0.3)):
        sat = best_of(name, ours, [cp_sat(model) for model in models(puzzle) * 2])
        propagating = best_of(name, ours, [gecode(models(puzzle)[-1]) for _ in range(2)])
        ratios.append((sat / ours.seconds, propagating / ours.seconds))
        row(name, ours.found, *map(duration, (ours.seconds, sat, propagating)))
    print()
    for peer, column in zip(("CP-SAT", "Gecode"), zip(*ratios)):
        print(
            f"Against {peer}: {statistics.geometric_mean(column):.0f} × faster in geometric "
            f"mean, and {min(column):.1f} × at the least."
        )


def main() -> None:
    formulas = (Path(__file__).parent / "formulas.txt").read_text().splitlines()
    compare({f"`{line}`": line for line in formulas}, lambda line: [FormulaModel(line, True)])
    compare(classics() | seeded(), lambda line: [Model(line, True), Model(line, False)])
    figures = {"a crossword of 20 equations": crosswords(1)[0], "a 3 × 3 crossword": TILED,
               "the magic squares of side 4": MAGIC}
    compare(figures, lambda line: [FigureModel(line, True)], "count")


if __name__ == "__main__":
    main()
