#include "base/primes.h"
#include "base/memory.h"

static uint64_t times_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    if (modulus <= UINT32_MAX)
        return a * b % modulus;
    uint64_t product = 0;
    for (; b; b /= 2, a = 2 * a % modulus)
        product = (product + b % 2 * a) % modulus;
    return product;
}

static bool passes_miller_rabin(uint64_t number, uint64_t base) {
    int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t odd = (number - 1) >> twos; odd;
         odd /= 2, base = times_modulo(base, base, number))
        power = odd % 2 ? times_modulo(power, base, number) : power;
    if (power == 1)
        return true;
    while (power != number - 1 && --twos)
        power = times_modulo(power, power, number);
    return power == number - 1;
}

/* No composite number below 3 x 10^23 passes for all of the first twelve primes (Sorenson and
 * Webster, 2017). */
bool is_prime(uint64_t number) {
    static const unsigned primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (int i = 0; i < COUNT_OF(primes); i++)
        if (number % primes[i] == 0)
            return number == primes[i];
    for (int i = 0; i < COUNT_OF(primes) && number > 37 * 37; i++)
        if (!passes_miller_rabin(number, primes[i]))
            return false;
    return number > 1;
}
