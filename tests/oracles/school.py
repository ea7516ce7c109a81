"""Numbers and long working as a pupil would write them, in any base."""
DIGITS = "0123456789ABCDEFGHIJKLMNOP"


def in_base(number, radix):
    return (in_base(number // radix, radix) if number >= radix else "") + DIGITS[number % radix]


def with_point(digits, places):
    digits = digits.zfill(places + 1)
    return digits[:-places] + "." + digits[-places:] if places else digits


def school_division(dividend, divisor, zeros, radix):
    """The working, as a pupil would write it, and the digits of the quotient."""
    held, entries, quotient = 0, [], ""
    for digit in in_base(dividend, radix) + "0" * zeros:
        held = held * radix + int(digit, radix)
        times = held // divisor
        if times:
            entries += [in_base(held, radix)] * bool(quotient) + [in_base(times * divisor, radix)]
        elif quotient:
            entries.append("-")
        quotient += DIGITS[times] * bool(times or quotient)
        held -= times * divisor
    return entries, quotient, held


def partial_products(a, b, radix):
    return ", ".join(in_base(a * int(digit, radix), radix) if digit != "0" else "-"
                     for digit in reversed(in_base(b, radix)))


def long_product(a, b, radix=10):
    first, second, product = (in_base(number, radix) for number in (a, b, a * b))
    return f"{first} x {second} [{partial_products(a, b, radix)}] = {product}"


def long_quotient(dividend, divisor, radix=10):
    entries, quotient, left = school_division(dividend, divisor, 0, radix)
    line = f"{in_base(dividend, radix)} / {in_base(divisor, radix)} [{', '.join(entries)}]"
    return f"{line} = {quotient}" + f" r {in_base(left, radix)}" * bool(left)
