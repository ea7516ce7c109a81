"""The contest solver beside the textbook method and `cat -n`."""
import random
from pathlib import Path

from measure import BUILD, PROGRAM, best_seconds, median_seconds, output_of, peak_megabytes

CASES = 2_000_000
TEXTBOOK = str(BUILD / "bench/textbook_contest")
SHAPES = [(a, b, a + b - short) for a in (1, 2) for b in (1, 2) for short in (1, 0)]


def draw(count: int, shapes: list[tuple[int, int, int]], stars: int) -> list[str]:
    rng = random.Random(12107)
    lines: list[str] = []
    while len(lines) < count:
        line = " ".join(
            "".join(rng.choices("*" * stars + "0123456789", k=length))
            for length in rng.choice(shapes)
        )
        if line[0] != "0":
            lines.append(line)
    return lines


def needing_five(lines: list[str]) -> list[str]:
    answers = output_of(PROGRAM, text="\n".join(lines)).splitlines()
    return [
        line
        for line, answer in zip(lines, answers)
        if sum(x != y for x, y in zip(line, answer.split(": ")[1])) == 5
    ]


def save(name: str, lines: list[str], count: int) -> Path:
    path = BUILD / f"bench/{name}-{count}.txt"
    path.write_text("\n".join(lines[i % len(lines)] for i in range(count)) + "\n0\n")
    return path


def main() -> None:
    uniform, mixed = draw(CASES, [(2, 2, 4)], 1), draw(CASES, SHAPES, 10)
    print(
        "| workload | `cat -n` | 1 thread | × `cat -n` | 2 threads | speed-up | a case "
        "| textbook, a case | peak memory |\n" + "|---" * 9 + "|"
    )
    for name, lines, sample in [
        ("uniform", uniform, 2000),
        ("mixed", mixed, 10000),
        ("hard", needing_five(uniform), 50),
    ]:
        large, small = save(name, lines, CASES), save(name, lines, sample)
        if output_of(TEXTBOOK, text=small.read_text()) != output_of(PROGRAM, "contest", str(small)):
            raise SystemExit(f"the textbook method disagrees on {small}")
        cat, one, two = best_seconds(
            [f"cat -n {large}", *(f"{PROGRAM} contest --threads {n} {large}" for n in (1, 2))], 5
        )
        (textbook,) = median_seconds([TEXTBOOK], 1, stdin=str(small))
        print(
            f"| {name} | {cat * 1e3:.0f} ms | {one * 1e3:.0f} ms | {one / cat:.1f} "
            f"| {two * 1e3:.0f} ms | {one / two:.2f} | {one / CASES * 1e9:.0f} ns "
            f"| {textbook / sample * 1e3:.2f} ms "
            f"| {peak_megabytes(PROGRAM, 'contest', str(large)):.1f} MB |"
        )
    small = save("mixed", mixed, 100)
    cat, ours = median_seconds([f"cat -n {small}", f"{PROGRAM} contest {small}"], 10, 30)
    print(f"\nWhole process on 100 mixed cases: {ours * 1e3:.2f} ms, {ours / cat:.1f} × `cat -n`.")


if __name__ == "__main__":
    main()
